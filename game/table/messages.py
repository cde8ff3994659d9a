"""All that passes between a host and the client of one seat."""

from __future__ import annotations

from dataclasses import dataclass

from game.core.match import Match
from game.core.options import Options
from game.core.protocols import Event, Move, Scores, View
from game.core.seats import Seating
from game.text.language import Phrase

# From the client


@dataclass(frozen=True)
class MakeMove:
    ask: int  # the one that it answers, so that a move sent twice or late is never applied to another
    move: Move
    continues: bool = False  # it comes from the same press as the move before, and is taken back with it


@dataclass(frozen=True)
class Ready:
    """For the next round."""


@dataclass(frozen=True)
class Pause:
    """Stops or restarts the table's clock and the computer's seats. People may still move."""

    is_paused: bool


@dataclass(frozen=True)
class TakeBack:
    """To before the seat's last press that was a choice."""


@dataclass(frozen=True)
class UseHelp:
    """The seat has had a hint or a warning, which marks the game as assisted."""


ToHost = MakeMove | Ready | Pause | TakeBack | UseHelp

# From the host


@dataclass(frozen=True)
class Dealt(Event):
    """A round begins."""

    seconds = 2.4


@dataclass(frozen=True)
class TakenBack(Event):
    """The view is an earlier one."""


@dataclass(frozen=True)
class Welcome:
    seat: int
    game: str
    options: Options
    seating: Seating
    allows_help: bool
    may_pause: bool
    is_seated: bool = (
        True  # if not, it is shown the table from behind `seat`, with no hand, and is never asked
    )


@dataclass(frozen=True)
class State:
    """Always whole, so a client that missed some needs only the last."""

    view: View
    events: tuple[Event, ...]  # since the last state
    ask: int | None  # counted from 1 for each seat; None unless the seat is waited for
    legal: tuple[Move, ...]  # empty unless the seat is waited for
    scores: Scores
    round_over: bool
    over: bool
    can_take_back: bool
    claims_open: bool  # the last card may be claimed out of turn, by anyone who can
    is_assisted: bool  # someone has had a hint or taken a move back


@dataclass(frozen=True)
class Record:
    """On arrival and before the state that ends a round: the finished rounds alone, with no seed."""

    match: Match


@dataclass(frozen=True)
class Error:
    """Nothing has changed."""

    reason: Phrase


ToClient = Welcome | State | Record | Error
