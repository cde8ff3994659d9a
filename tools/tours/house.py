"""House rules: the player's own sets, and the tables and results that the rules change."""

from __future__ import annotations

from collections.abc import Iterator
from typing import Any

from game.core.cards import as_hand, card, cards
from game.core.match import Match
from game.hearts.rules import HouseRules
from game.hula.moves import Discard, Draw
from game.hula.plans import way_out
from game.hula.position import Deal, Position
from game.hula.rules import without
from game.hula.spec import SPEC as HULA
from game.storage.saved_sets import LONGEST_SET_NAME
from tools.driver import WindowDriver
from tools.tours.staging import HOME, show_results, swept_by, turn_in, unplayed

# A sun less the clean bonus is 47, so it brings all three losers exactly to the target.
SUNNY = HouseRules(47, True, True, False, "best", "none", False, True, True, True, True)
_DEAREST = (
    "9S 7C X1 KD QH 5D 3C",
    "9C 9D 3H 4H 5H 6H KS",
    "7D X2 KC QD JS 8C 2D",
    "7H KH QC JD TS 8D 2S",
    "7S QS JC TD 8H 6C 4S",
)
_NAMES = {"en": "Sundays at Grandma's", "ko": "할머니 댁에서 명절마다 치는 규칙이다"}


def _dearest_game() -> Match:
    """Two Hulas by a thank, so that the second gives each of four losers its longest sum."""
    room = HOME.changed(rounds=2, payout="score", upcard=False, battle=False, thank_seven=False)
    match = Match(HULA, room).with_info(id="staged-dearest", level="hard", seed=1)
    hands = [as_hand(cards(each)) for each in _DEAREST]
    stock = without(room.deck, (each for hand in hands for each in hand))
    for first in (0, 1):
        match = match.with_deal(Deal(first, tuple(hands[seat - first] for seat in range(5)), stock))
        match = match.play(first, Draw())[0].play(first, Discard(card("9S")))[0]
        for move in way_out(match.rounds[-1].position_as(Position).view(first + 1)) or ():
            match = match.play(first + 1, move)[0]
    return match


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
    show_results(driver, _dearest_game())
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
