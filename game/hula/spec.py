"""Hula."""

from __future__ import annotations

from importlib import import_module
from typing import TYPE_CHECKING

from game.core.spec import GameSpec, Player
from game.hula.moves import read_move
from game.hula.position import read_deal, shuffle, start
from game.hula.purse import PURSE
from game.hula.rooms import ROOMS
from game.hula.rules import Room
from game.hula.tally import tally

if TYPE_CHECKING:
    from game.coach.spec import CoachSpec


def level(name: str) -> Player:
    player: Player = import_module(f"game.hula.levels.{name}").choose
    return player


def subject() -> CoachSpec:
    from game.hula.coach import COACH

    return COACH


SPEC = GameSpec(
    name="hula",
    options=Room,
    lowest_wins=False,
    shuffle=shuffle,
    read_deal=read_deal,
    start=start,
    read_move=read_move,
    level=level,
    subject=subject,
    tally=tally,
    rooms=ROOMS,
    purse=PURSE,
)
