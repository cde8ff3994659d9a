"""What happens at the table. Every event is public, so a drawn card is not named and a decline makes none."""

from __future__ import annotations

from dataclasses import dataclass

from game.core import protocols
from game.core.cards import Card
from game.hula.melds import Laid, Meld
from game.hula.payments import Settlement


@dataclass(frozen=True)
class Drew(protocols.Event):
    seat: int


@dataclass(frozen=True)
class Thanked(protocols.Event):
    seconds = 0.3
    seat: int
    discarder: int | None  # None for the upcard
    card: Card
    meld: Meld
    index: int  # of the new meld on the table


@dataclass(frozen=True)
class Melded(protocols.Event):
    seat: int
    meld: Meld
    index: int


@dataclass(frozen=True)
class Attached(protocols.Event):
    seat: int
    laid: Laid
    index: int


@dataclass(frozen=True)
class Discarded(protocols.Event):
    seat: int
    card: Card


@dataclass(frozen=True)
class Stopped(protocols.Event):
    seat: int


@dataclass(frozen=True)
class LaidOut(protocols.Event):
    """A whole hand at once, in the two-player room."""

    seat: int
    melds: tuple[Meld, ...]
    thanked: Card | None
    discard: Card | None


@dataclass(frozen=True)
class RoundEnded(protocols.Event):
    settlement: Settlement


Event = Drew | Thanked | Melded | Attached | Discarded | Stopped | LaidOut | RoundEnded
