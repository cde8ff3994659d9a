"""What the shared code knows of a game's moves, events, views and positions."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from enum import Enum
from random import Random
from typing import ClassVar, NamedTuple, Protocol, Self, TypeVar

from game.core.cards import Hand
from game.text.errors import UserError

Scores = tuple[int, ...]


class Move:
    """Each game derives frozen dataclasses from this. `str(move)` is the move as a record writes it."""


class Event:
    """Something that happened at the table. Every seat may see it, so it never names a hidden card."""

    seconds: ClassVar[float] = 0.0  # that people need to take it in, beyond the usual pause


class Refusal(Enum):
    """A rule that a move can break. Each game lists its own; a value is a key in the catalogues."""


class IllegalMove(UserError):
    def __init__(self, refusal: Refusal, /, **values: object) -> None:
        super().__init__(refusal.value, **values)
        self.refusal = refusal


class View(Protocol):
    """What one seat may know, and nothing more."""

    @property
    def seat(self) -> int: ...
    @property
    def round_index(self) -> int: ...
    @property
    def hand(self) -> Hand: ...
    @property
    def counts(self) -> tuple[int, ...]:
        """How many cards each seat holds."""

    @property
    def unseen(self) -> Hand:
        """The cards that are neither in this hand nor on the table."""

    @property
    def legal(self) -> Sequence[Move]:
        """Empty when the seat has nothing to do."""


class Deal(Protocol):
    @property
    def hands(self) -> tuple[Hand, ...]: ...
    def write(self) -> dict[str, object]:
        """The keys that a round of the record has beside its moves."""


class Claims(NamedTuple):
    """A card that any seat may claim out of turn, such as a discard in battle Hula."""

    seats: tuple[int, ...]  # a secret: those that are able to and have yet to answer, in order of priority
    decline: Move


M_contra = TypeVar("M_contra", bound=Move, contravariant=True)


class PositionOf(Protocol[M_contra]):
    """One moment of a round, with every hidden card. Immutable. The parameter is the game's own moves."""

    @property
    def hands(self) -> tuple[Hand, ...]: ...
    @property
    def waiting(self) -> tuple[int, ...]:
        """The seats that have a move to make. Empty once the round is finished."""

    @property
    def turn(self) -> int | None:
        """The first of those."""

    @property
    def claims(self) -> Claims | None:
        """Whether this is None follows from public facts alone."""

    @property
    def scores(self) -> Scores:
        """What each seat scores in the round; zeros until it is finished."""

    @property
    def totals(self) -> Scores:
        """The totals before this round."""

    @property
    def totals_after(self) -> Scores:
        """Not always `totals` plus `scores`: a house rule may change a total."""

    @property
    def ends_game(self) -> bool: ...
    def view(self, seat: int) -> View: ...
    def check(self, seat: int, move: M_contra) -> None:
        """Raises `IllegalMove` unless the seat's view allows the move, for a reason that the view shows."""

    def apply(self, seat: int, move: M_contra) -> tuple[Self, tuple[Event, ...]]:
        """The next position and what happened on the way. Raises `IllegalMove`."""


Position = PositionOf[Move]
Player = Callable[[View, Random], Move]  # a view in, one of its legal moves out
