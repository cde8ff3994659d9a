"""Hula."""

from __future__ import annotations

from importlib import import_module
from typing import TYPE_CHECKING

from game.hula.moves import read_move
from game.hula.purse import PURSE
from game.hula.rooms import ROOMS
from game.hula.round import read_deal, shuffle, start
from game.hula.rules import Room
from game.hula.tally import tally
from game.rules import Player, Rules

if TYPE_CHECKING:
    from game.coach.subject import Subject


def level(name: str) -> Player:
    player: Player = import_module(f"game.hula.levels.{name}").choose
    return player


def subject() -> Subject:
    from game.hula.subject import SUBJECT

    return SUBJECT


RULES = Rules(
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
