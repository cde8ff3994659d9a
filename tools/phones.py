"""Chromium as a phone: for tests, screenshots and benchmarks. It can reach nothing but loopback."""

from __future__ import annotations

import os
import re
import shutil
import subprocess
import sys
import tempfile
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from playwright.sync_api import Browser, Locator, sync_playwright

from game.text.language import catalogue

ROOT = Path(__file__).parents[1]
NAME = "table.test"  # `localhost` would count as secure, and give a page more than a home network does
PATIENCE_MS = 60_000
_FLAGS = (
    f"--host-resolver-rules=MAP {NAME} 127.0.0.1, MAP * ~NOTFOUND",
    *("--no-proxy-server", "--disable-gpu", "--disable-quic", "--disable-sync"),
)
# Phones have Korean fonts, and a build machine may not, so it is lent the window's.
_FONTS = f"""<fontconfig><include ignore_missing="yes">/etc/fonts/fonts.conf</include>
<dir>{ROOT / "render" / "graphics" / "fonts"}</dir></fontconfig>"""


@contextmanager
def chromium() -> Iterator[Browser]:
    with tempfile.TemporaryDirectory() as folder, sync_playwright() as playwright:
        fonts = Path(folder, "fonts.conf")
        fonts.write_text(_FONTS, encoding="utf-8")
        path = shutil.which("chromium") or "chromium"
        variables: dict[str, str | float | bool] = {**os.environ, "FONTCONFIG_FILE": str(fonts)}
        with playwright.chromium.launch(executable_path=path, args=_FLAGS, env=variables) as browser:
            yield browser


@contextmanager
def hosting(folder: Path, *flags: str) -> Iterator[int]:
    """A real `serve` on loopback. Gives its port."""
    command = [sys.executable, "main.py", "serve", "--port", "0", "--data-dir", str(folder), *flags]
    with subprocess.Popen(command, cwd=ROOT, stdout=subprocess.PIPE, stderr=subprocess.DEVNULL) as host:
        try:
            assert host.stdout is not None
            yield int(host.stdout.readline().rpartition(b":")[2])
        finally:
            host.terminate()


class Phone:
    """A browser of its own, with touch. It finds controls by role and name, as a screen reader does."""

    def __init__(
        self,
        browser: Browser,
        language: str = "en",
        size: tuple[int, int] = (390, 844),
        is_still: bool = True,
        density: int = 1,
    ) -> None:
        self.context = browser.new_context(
            viewport={"width": size[0], "height": size[1]},
            locale=language,
            has_touch=True,
            is_mobile=True,
            device_scale_factor=density,
            reduced_motion="reduce" if is_still else "no-preference",
        )
        self.context.set_default_timeout(PATIENCE_MS)
        self.words = catalogue(language)
        self.errors: list[str] = []
        self.new_tab()

    def new_tab(self) -> None:
        self.page = self.context.new_page()
        self.page.on("console", lambda line: self.errors.append(line.text) if line.type == "error" else None)
        self.page.on("pageerror", lambda error: self.errors.append(str(error)))

    def close(self) -> None:
        self.context.close()

    def open(self, port: int, code: str = "", token: str = "") -> None:
        """With a token, as a browser that has sat in that room before."""
        if token:
            self.page.add_init_script(f"localStorage.setItem('token {code}', '{token}')")
        self.page.goto(f"http://{NAME}:{port}/{code and f'r/{code}'}", wait_until="commit")

    def button(self, key: str, **values: object) -> Locator:
        return self.page.get_by_role("button", name=self.words(key, **values), exact=True)

    @property
    def hand(self) -> Locator:
        return self.page.get_by_role("group", name=self.words("web.page.hand")).get_by_role("button")

    @property
    def playable(self) -> Locator:
        return self.page.get_by_role("button", name=re.compile(f", {self.words('web.playable')}"))

    def tap_card(self, card: Locator) -> None:
        """On the corner that shows."""
        card.tap(position={"x": 20, "y": 24}, force=True)

    def swipe_card(self, card: Locator, distance: int = 90) -> None:
        box = card.bounding_box()
        assert box is not None
        touch = self.context.new_cdp_session(self.page)
        for kind, up in (("touchStart", 0), ("touchMove", distance / 2), ("touchMove", distance)):
            point = {"x": box["x"] + 20, "y": box["y"] + 24 - up}
            touch.send("Input.dispatchTouchEvent", {"type": kind, "touchPoints": [point]})
        touch.send("Input.dispatchTouchEvent", {"type": "touchEnd", "touchPoints": []})
        touch.detach()

    def resize(self, size: tuple[int, int]) -> None:
        self.page.set_viewport_size({"width": size[0], "height": size[1]})
        self.settle()

    def settle(self) -> None:
        """Until what has changed is drawn, with its pictures."""
        self.page.evaluate(
            """async () => {
              for (const _ of [1, 2]) await new Promise(requestAnimationFrame);
              await Promise.all([...document.images].map((image) => image.decode()));
            }"""
        )
