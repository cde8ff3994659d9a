"""From opening a room's link to its lobby, on a slow phone: `python -m benchmarks.page`."""

from __future__ import annotations

import argparse
import tempfile
from pathlib import Path
from statistics import median

from playwright.sync_api import Browser

from tools.page_scenes import Scene, write_room
from tools.phones import Phone, chromium, hosting

Times = tuple[float, float, float]
BITS_A_SECOND, ROUND_TRIP_MS, SLOWER = 10_000_000, 20, 4
# Resolves, with the time since the link was opened, once a frame with the lobby's list of seats is painted.
_WATCH = """window.lobbyAt = new Promise((resolve) => {
  const painted = () => requestAnimationFrame(() => setTimeout(() => resolve(performance.now())));
  new MutationObserver(() => document.querySelector(".people") && painted())
    .observe(document, { childList: true, subtree: true });
})"""
_PICTURES_AT = """Math.max(...performance.getEntriesByType("resource")
  .filter((each) => /room-|logo-|faces/.test(each.name)).map((each) => each.responseEnd))"""


def visit(browser: Browser, port: int, code: str) -> Times:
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


def two_visits(browser: Browser) -> list[Times]:
    """To a new `serve`: while it draws its pictures, and once it has."""
    codes = ("KTBMRA", "KTBMRB")
    with tempfile.TemporaryDirectory() as data:
        Path(data, "rooms").mkdir()
        for code in codes:
            write_room(Path(data), code, None, Scene(None))
        with hosting(Path(data)) as port, browser.new_context() as other:
            first = visit(browser, port, codes[0])
            other.request.get(f"http://127.0.0.1:{port}/web/-/art/none")  # until all is drawn
            return [first, visit(browser, port, codes[1])]


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--hosts", type=int, choices=range(1, 100), default=7, metavar="N")
    hosts = parser.parse_args().hosts
    with chromium() as browser:
        (coldest, _), *pairs = (two_visits(browser) for _ in range(1 + hosts))
    print(f"a host's first visitor, in a browser that has only just started: lobby {coldest[0]:.2f} s")
    for who, visits in zip(("a host's first visitor", "a later one"), zip(*pairs, strict=True), strict=True):
        for name, times in zip(("lobby", "its pictures", "the deck"), zip(*visits, strict=True), strict=True):
            print(f"{who}, {name}: median {median(times):.2f} s, slowest {max(times):.2f} s")


if __name__ == "__main__":
    main()
