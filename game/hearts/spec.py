"""Hearts, as the shared code sees it."""

from __future__ import annotations

from collections.abc import Callable
from random import Random

from game.core.spec import GameSpec, Messages
from game.hearts.moves import Move, read_move
from game.hearts.position import read_deal, shuffle, start, start_at
from game.hearts.rules import HouseRules
from game.hearts.tally import tally
from game.hearts.view import View


def level(name: str) -> Callable[[View, Random], Move]:
    """Each is imported when first asked for, to keep start-up short."""
    match name:
        case "easy":
            from game.hearts.levels.easy import choose
        case "normal":
            from game.hearts.levels.normal import choose
        case "hard":
            from game.hearts.levels.hard import choose
        case "master":
            from game.hearts.levels.master import choose
        case _:
            raise LookupError(name)
    return choose


def messages() -> Messages[View]:
    from game.hearts.messages import MESSAGES

    return MESSAGES


SPEC = GameSpec(
    name="hearts",
    options=HouseRules,
    lowest_wins=True,
    shuffle=shuffle,
    read_deal=read_deal,
    start=start,
    read_move=read_move,
    level=level,
    tally=tally,
    messages=messages,
    start_at=start_at,
).shared()
