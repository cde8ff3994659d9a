"""What Master makes of a move. Each game's `levels/master.py` offers `appraise` beside `choose`."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import dataclass
from random import Random
from typing import Generic, Protocol, TypeVar

from game.core.protocols import Move, View
from game.core.spec import MoveT

M_co = TypeVar("M_co", bound=Move, covariant=True)
V_contra = TypeVar("V_contra", bound=View, contravariant=True)


@dataclass(frozen=True)
class Appraisal(Generic[M_co]):
    """All figures are this round's: points in Hearts, money in Hula."""

    move: M_co
    expected: float  # the seat's result after this move
    loss: float  # how much worse than the best move; 0 for the best
    error: float  # the standard error of `loss`, from playing both moves out on the same deals


class Judge(Protocol[V_contra, MoveT]):
    def __call__(
        self, view: V_contra, rng: Random, *, also: Sequence[MoveT] = (), effort: float = 1.0
    ) -> tuple[Appraisal[MoveT], ...]:
        """Every legal move, best first; of passes, the best few and those in `also`.

        `effort` scales the fixed amount of work, so the same view and seed give the same figures.
        """
