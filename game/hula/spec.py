"""Hula, as the shared code sees it."""

from __future__ import annotations

from collections.abc import Callable
from random import Random

from game.core.spec import GameSpec, Messages
from game.hula.moves import Move, read_move
from game.hula.position import read_deal, shuffle, start
from game.hula.purse import PURSE
from game.hula.rooms import ROOMS
from game.hula.rules import Room
from game.hula.tally import tally
from game.hula.view import View


def level(name: str) -> Callable[[View, Random], Move]:
    """Each is imported when first asked for, to keep start-up short."""
    match name:
        case "easy":
            from game.hula.levels.easy import choose
        case "normal":
            from game.hula.levels.normal import choose
        case "hard":
            from game.hula.levels.hard import choose
        case "master":
            from game.hula.levels.master import choose
        case _:
            raise LookupError(name)
    return choose


def messages() -> Messages[View]:
    from game.hula.messages import MESSAGES

    return MESSAGES


SPEC = GameSpec(
    name="hula",
    options=Room,
    lowest_wins=False,
    shuffle=shuffle,
    read_deal=read_deal,
    start=start,
    read_move=read_move,
    level=level,
    tally=tally,
    messages=messages,
    rooms=ROOMS,
    purse=PURSE,
).shared()
