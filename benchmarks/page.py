"""From opening a room's link to its lobby, on a slow phone: `python -m benchmarks.page`."""

from __future__ import annotations

import argparse
import tempfile
from pathlib import Path
from statistics import median

from playwright.sync_api import Browser

from game.net.links import LETTERS
from tools.page_scenes import Scene, write_room
from tools.phones import Phone, chromium, hosting

BITS_A_SECOND, ROUND_TRIP_MS, SLOWER = 10_000_000, 20, 4
# Resolves, with the time since the link was opened, once a frame with the lobby's list of seats is painted.
_WATCH = """window.lobbyAt = new Promise((resolve) => {
  const painted = () => requestAnimationFrame(() => setTimeout(() => resolve(performance.now())));
  new MutationObserver(() => document.querySelector(".people") && painted())
    .observe(document, { childList: true, subtree: true });
})"""
_PICTURES_AT = """Math.max(...performance.getEntriesByType("resource")
  .filter((each) => /room-|logo-|faces/.test(each.name)).map((each) => each.responseEnd))"""


def visit(browser: Browser, port: int, code: str) -> tuple[float, float, float]:
    """With an empty cache. The seconds to the lobby, to its pictures, and to the whole deck."""
    phone = Phone(browser, is_still=False, density=2)
    tools, speed = phone.context.new_cdp_session(phone.page), BITS_A_SECOND / 8
    tools.send("Network.enable")
    conditions = {"latency": ROUND_TRIP_MS, "downloadThroughput": speed, "uploadThroughput": speed}
    tools.send("Network.emulateNetworkConditions", {"offline": False, **conditions})
    tools.send("Emulation.setCPUThrottlingRate", {"rate": SLOWER})
    phone.page.add_init_script(_WATCH)
    with phone.page.expect_response("**/cards/X2.png"):
        phone.open(port, code)
        lobby = phone.page.evaluate("lobbyAt")
    deck, pictures = phone.page.evaluate("performance.now()"), phone.page.evaluate(_PICTURES_AT)
    phone.close()
    return lobby / 1000, max(lobby, pictures) / 1000, deck / 1000


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--visits", type=int, choices=range(1, len(LETTERS)), default=7, metavar="N")
    codes = [f"KTBMR{letter}" for letter in LETTERS[: 1 + parser.parse_args().visits]]
    with tempfile.TemporaryDirectory() as data, chromium() as browser:
        Path(data, "rooms").mkdir()
        for code in codes:
            write_room(Path(data), code, None, Scene(None))
        with hosting(Path(data)) as port:
            other = Phone(browser)
            other.page.set_content("<h1>The browser has been used before</h1>")
            first = visit(browser, port, codes[0])
            other.context.request.get(f"http://127.0.0.1:{port}/web/-/art/none")  # until all is drawn
            other.close()
            later = [visit(browser, port, code) for code in codes[1:]]
    for name, cold, *warm in zip(("lobby", "its pictures", "the deck"), first, *later, strict=True):
        print(f"{name:12} median {median(warm):.2f} s, slowest {max(warm):.2f} s; host drawing {cold:.2f} s")


if __name__ == "__main__":
    main()
