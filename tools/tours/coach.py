"""Lessons, hints and reviews."""

from __future__ import annotations

from collections.abc import Iterator

from game.hula.rules import Room
from game.registry import GAMES
from render.coach.review_panel import TABS
from render.ui.question import Question
from tools.driver import WindowDriver, played
from tools.tours.staging import turn_in


def coach(driver: WindowDriver) -> Iterator[str]:
    for game in GAMES:
        driver.ui.stack.unwind()
        driver.app.router.lesson(game)
        driver.until(lambda: driver.scene.table.can_move)
        yield f"lesson-{game}"
        for name, least, most in (("many", 8, 999), ("few", 4, 7)):
            driver.sit(turn_in(game, lambda view: least <= len(view.legal) <= most))  # noqa: B023
            driver.press("h")
            if isinstance(driver.scene, Question):  # what help costs the purse
                driver.click("help")
            driver.until(lambda: driver.scene.adviser.hint)
            yield f"hint-{game}-{name}"
        driver.ui.stack.unwind()
        match = played(game, lambda match: match.turn is None, level="easy")
        driver.app.router.review(match)
        driver.until(lambda: driver.scene.analysis.is_done)
        driver.press("n")
        yield f"review-{game}"
        driver.ui.notices.show(driver.ui.words("hula.purse_untouched"))
        yield f"review-{game}-notice"
        driver.ui.notices.clear()
        driver.press("l", "n")
        yield f"review-{game}-open"
        driver.press("l", "c", "down", "down")
        yield f"review-{game}-counter"
        driver.press("l")
        for driver.scene.panel.tab in TABS[1:]:
            yield f"review-{game}-{driver.scene.panel.tab}"
        driver.press("n", "end")
        yield f"review-{game}-result"
        driver.press("t")
        yield f"retry-{game}"
    driver.ui.stack.unwind()
    driver.app.router.review(
        played("hula", lambda match: match.turn is None, Room(players=2, hula_only=True))
    )
    driver.until(lambda: driver.scene.analysis.is_done)
    driver.press("end", "left")
    driver.scene.panel.tab = "list"
    yield "review-longest-turn"
