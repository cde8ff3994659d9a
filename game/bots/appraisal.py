"""What Master makes of a move. Each game's `levels/master.py` offers `appraise` beside `choose`."""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from random import Random
from typing import TYPE_CHECKING, Any, Generic, NamedTuple, Protocol, TypeVar

from game.core.cards import Card
from game.core.protocols import Move, View
from game.core.spec import MoveT

if TYPE_CHECKING:
    from numpy.typing import NDArray

M_co = TypeVar("M_co", bound=Move, covariant=True)
V_contra = TypeVar("V_contra", bound=View, contravariant=True)
Holdings = Mapping[int, Mapping[Card, float]]  # the chance that another seat holds an unseen card


class Trace(NamedTuple):
    """One thing that can happen in a round, such as taking the Q♠. The last axis is the sampled deal."""

    amounts: NDArray[Any]  # whether it happened, or how many
    costs: NDArray[Any]  # its part in what the seat lost; below zero for a gain
    is_good: bool = False

    def of_move(self, row: int, unit: float = 1) -> Trace:
        return Trace(self.amounts[row], unit * self.costs[row], self.is_good)


@dataclass(frozen=True)
class Appraisal(Generic[M_co]):
    """All figures are this round's: points in Hearts, money in Hula."""

    move: M_co
    expected: float  # the seat's result after this move
    loss: float  # how much worse than the best move; 0 for the best
    error: float  # the standard error of `loss`, from playing both moves out on the same deals
    line: int  # the same for moves that come to the same, such as two cards with none between them
    traces: Mapping[str, Trace] = field(default_factory=dict, compare=False, repr=False)


class Judge(Protocol[V_contra, MoveT]):
    def __call__(
        self,
        view: V_contra,
        rng: Random,
        *,
        also: Sequence[MoveT] = (),
        among: Sequence[MoveT] = (),
        effort: float = 1.0,
    ) -> tuple[Appraisal[MoveT], ...]:
        """Every legal move, or those in `among`, best first. Of passes, the best few and those in `also`.

        `effort` scales the fixed amount of work, so the same view and seed give the same figures.
        """
