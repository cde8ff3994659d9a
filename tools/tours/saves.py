"""What is said about stored games, help and leaving."""

from __future__ import annotations

from collections.abc import Iterator

from tools.driver import WindowDriver, played
from tools.tours.staging import turn_in


def saves(driver: WindowDriver) -> Iterator[str]:
    router, store = driver.app.router, driver.app.store
    driver.sit(turn_in("hula", lambda view: True))
    driver.press("esc")
    driver.click("give_up")
    yield "leave-unbegun"
    driver.sit(turn_in("hula", lambda view: view.begun).with_info(id="helped"))
    driver.press("u")
    yield "first-help"
    driver.click("help")
    yield "assisted-hula"
    driver.sit(turn_in("hearts", lambda view: view.points[0] > 0).with_info(assisted_from=0))
    yield "assisted-hearts"
    driver.ui.stack.unwind()
    store.keep_daily(played("hula", lambda match: match.turn is None), store.today())
    store.note_daily("hula", store.today(), 0, 0)
    router.daily("hula")
    yield "daily-with-review"
