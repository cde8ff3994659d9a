"""What Master makes of a move. Each game's `levels/master.py` offers `appraise` beside `choose`."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import dataclass
from random import Random
from typing import Any, Protocol

from game.core.spec import Move


@dataclass(frozen=True)
class Appraisal:
    """All figures are this round's: points in Hearts, money in Hula."""

    move: Move
    expected: float  # the seat's result after this move
    loss: float  # how much worse than the best move; 0 for the best
    error: float  # the standard error of `loss`, from playing both moves out on the same deals


class Judge(Protocol):
    def __call__(
        self, view: Any, rng: Random, *, also: Sequence[Move] = (), effort: float = 1.0
    ) -> tuple[Appraisal, ...]:
        """Every legal move, best first; of passes, the best few and those in `also`.

        `effort` scales the fixed amount of work, so the same view and dice give the same figures.
        """
