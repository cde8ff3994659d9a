"""Positions and scenes that several tours need."""

from __future__ import annotations

from collections.abc import Callable
from typing import Any

from game.core.cards import DECK, SUITS, Suit
from game.core.match import Match
from game.hearts.position import Deal
from game.hearts.rules import HouseRules
from game.hearts.spec import SPEC as HEARTS
from game.hula.rules import Room
from render.table.results import ResultsScene
from tools.driver import WindowDriver, played, players_turn

HOME = Room(5, True, True, wrap=False, upcard=True, thank_seven=True, stop_at=20, high=83, joker_value=0)


def turn_in(
    game: str, wanted: Callable[[Any], object], options: Any = None, level: str = "normal", me: int = 0
) -> Match:
    return played(
        game, lambda match: players_turn(match) and wanted(match.position.view(me)), options, level, me=me
    )


def show_results(driver: WindowDriver, match: Match) -> None:
    driver.sit(match)
    driver.until(lambda: isinstance(driver.scene, ResultsScene))


def unplayed(house: HouseRules, name: str) -> Match:
    return Match(HEARTS, house).with_info(id=f"staged-{name}", level="hard", seed=1)


def swept_by(match: Match, seat: int) -> Match:
    """A further round of Hearts with no pass, in which that seat holds every club and takes every trick."""
    suits: list[Suit] = [suit for suit in SUITS if suit is not Suit.CLUBS]
    suits.insert(seat, Suit.CLUBS)
    match = match.with_deal(Deal(tuple(tuple(card for card in DECK if card.suit is suit) for suit in suits)))
    while (turn := match.turn) is not None:
        match = match.play(turn, match.position.view(turn).legal[0])[0]
    return match
