"""Lessons, hints and reviews."""

from __future__ import annotations

from collections.abc import Iterator

from game.registry import GAMES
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
        driver.press("l", "n")
        yield f"review-{game}-open"
        driver.press("t")
        yield f"retry-{game}"
