"""Hearts."""

from __future__ import annotations

from importlib import import_module
from typing import TYPE_CHECKING

from game.hearts.moves import read_move
from game.hearts.round import read_deal, shuffle, start, start_at
from game.hearts.rules import HouseRules
from game.hearts.tally import tally
from game.rules import Player, Rules

if TYPE_CHECKING:
    from game.coach.subject import Subject


def level(name: str) -> Player:
    player: Player = import_module(f"game.hearts.levels.{name}").choose
    return player


def subject() -> Subject:
    from game.hearts.subject import SUBJECT

    return SUBJECT


RULES = Rules(
    name="hearts",
    options=HouseRules,
    lowest_wins=True,
    shuffle=shuffle,
    read_deal=read_deal,
    start=start,
    read_move=read_move,
    level=level,
    subject=subject,
    tally=tally,
    start_at=start_at,
)
