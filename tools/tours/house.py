"""House rules: the player's own sets, and the tables and results that the rules change."""

from __future__ import annotations

from collections.abc import Iterator
from typing import Any

from game.hearts.rules import HouseRules
from game.storage.saved_sets import LONGEST_SET_NAME
from tools.driver import WindowDriver, played
from tools.tours.staging import HOME, show_results, swept_by, turn_in, unplayed

# A sun less the clean bonus is 47, so it brings all three losers exactly to the target.
SUNNY = HouseRules(47, True, True, False, "best", "none", False, True, True, True, True)
_NAMES = {"en": "Sundays at Grandma's", "ko": "할머니 댁에서 명절마다 치는 규칙이다"}


def _own_sets(driver: WindowDriver) -> Iterator[str]:
    name = _NAMES[driver.ui.words.language][:LONGEST_SET_NAME]
    sets = {name: HOME.write(), "3": {"players": 3}, "?": {"players": 9}}
    driver.ui.change_settings(rule_sets={"hula": sets}, options={"hula": HOME.write()})
    driver.click("play:hula")
    yield "house-new-five"
    driver.click("own")
    yield "house-own-sets"
    driver.ui.stack.unwind()


def _hula(driver: WindowDriver) -> Iterator[str]:
    def is_crowded(view: Any) -> bool:
        return bool(view.begun and view.upcard is not None and len(view.melds) > 4 and len(view.discards) > 9)

    driver.sit(turn_in("hula", is_crowded, HOME))
    yield "house-five-seats"
    driver.app.router.rules("hula", HOME)
    driver.scene.page = [page.name for page in driver.scene.game.pages["rules"]].index("thank")
    yield "house-page-in-play"
    ended = played(
        "hula", lambda match: match.over and match.position.settlement.penalty, HOME.changed(rounds=2)
    )
    show_results(driver, ended)
    yield "house-five-results"
    driver.click("next")
    yield "house-five-standings"


def _hearts(driver: WindowDriver) -> Iterator[str]:
    show_results(driver, swept_by(unplayed(SUNNY, "sun"), 1))
    yield "house-sun-results"
    driver.click("next")
    driver.until(lambda: not driver.scene.is_overlay and driver.scene.table.can_move)
    driver.press("s")
    yield "house-halved-scores"


def house(driver: WindowDriver) -> Iterator[str]:
    yield from _own_sets(driver)
    yield from _hula(driver)
    yield from _hearts(driver)
