"""Hearts."""

from __future__ import annotations

from importlib import import_module
from typing import TYPE_CHECKING

from game.core.spec import GameSpec, Player
from game.hearts.moves import read_move
from game.hearts.position import read_deal, shuffle, start, start_at
from game.hearts.rules import HouseRules
from game.hearts.tally import tally

if TYPE_CHECKING:
    from game.coach.spec import CoachSpec


def level(name: str) -> Player:
    player: Player = import_module(f"game.hearts.levels.{name}").choose
    return player


def subject() -> CoachSpec:
    from game.hearts.coach import COACH

    return COACH


SPEC = GameSpec(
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
