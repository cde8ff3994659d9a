"""The one interface through which the record, the engine, the arena and the table see a game."""

from __future__ import annotations

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field
from random import Random
from typing import Generic, Never, TypeVar, cast

from game.core.options import Options
from game.core.protocols import Deal, Event, Move, Position, PositionOf, View

OptionsT = TypeVar("OptionsT", bound=Options)
DealT = TypeVar("DealT", bound=Deal)
PositionT = TypeVar("PositionT", bound=PositionOf[Never])
ViewT = TypeVar("ViewT", bound=View)
MoveT = TypeVar("MoveT", bound=Move)


@dataclass(frozen=True)
class PurseRules(Generic[OptionsT]):
    """Of a game whose scores are money."""

    opening: int  # what the player starts with, and what an empty purse is refilled to
    fine: Callable[[OptionsT, int], int]  # for the nth round given up today


@dataclass(frozen=True)
class Messages(Generic[ViewT]):
    """What a client needs to read a host's messages about a game."""

    view: type[ViewT]
    events: tuple[type[Event], ...]
    is_sound: Callable[[ViewT, Sequence[Event]], bool]  # whether a table could look so, after those events
    holds_its_hand: Callable[[ViewT], bool]  # whether the seat's own cards fit that table
    public: Callable[[ViewT], ViewT]  # with all that only its seat knows taken out
    texts: Mapping[type, Callable[[str], object]] = field(default_factory=dict, hash=False)  # beside cards


@dataclass(frozen=True)
class GameSpec(Generic[OptionsT, DealT, PositionT, ViewT, MoveT]):
    """One game. Its functions are module-level ones, so that it can be sent to a worker process."""

    name: str
    options: type[OptionsT]
    lowest_wins: bool
    shuffle: Callable[[OptionsT, Random, PositionT | None], DealT]  # after that round, if any
    read_deal: Callable[[OptionsT, Mapping[str, object]], DealT]  # from a round of the record
    start: Callable[[OptionsT, DealT, PositionT | None], PositionT]  # after that round, if any
    read_move: Callable[[str], MoveT]  # the text after the seat's number
    level: Callable[[str], Callable[[ViewT, Random], MoveT]]  # by a name in LEVELS
    tally: Callable[[PositionT, int], Mapping[str, int]]  # what statistics count of a seat's finished round
    messages: Callable[[], Messages[ViewT]]  # imported only for a room
    # The round of that number, from a score of zero. None if every round starts like the first.
    start_at: Callable[[OptionsT, DealT, int], PositionT] | None = None
    rooms: Mapping[str, OptionsT] = field(default_factory=dict, hash=False)  # ready-made options
    purse: PurseRules[OptionsT] | None = None

    def shared(self) -> Game:
        """Without its own types. Safe, as the shared code gives a game only values that the game made."""
        return cast("Game", self)


Game = GameSpec[Options, Deal, Position, View, Move]
