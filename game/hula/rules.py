"""A room's options, the value of a hand, and the hands that win by themselves."""

from __future__ import annotations

from collections.abc import Iterable
from dataclasses import dataclass
from enum import Enum
from functools import cache

from game.core import protocols
from game.core.cards import ACE, DECK, FULL_DECK, Card, Hand
from game.core.options import Options, later_option, option
from game.text.errors import UserError

HAND_SIZE = 7
SEVEN = 7
LOW_TOTAL, HIGH_TOTAL = 15, 85
STOP_LIMITS = {2: 7, 3: 10, 4: 15, 5: 15}


@dataclass(frozen=True)
class Room(Options):
    players: int = option(4, (2, 3, 4, 5))
    jokers: bool = option(False)
    battle: bool = option(False)
    hula_only: bool = option(False)
    payout: str = option("rank", ("rank", "score"))
    stake: int = option(20_000_000, range(2, 10**15 + 1, 2))
    wrap: bool = option(True)
    no_meld: int = option(2, (2, 4))
    rounds: int = option(10, range(1, 1001))
    upcard: bool = later_option(False)
    thank_seven: bool = later_option(False)
    stop_at: int = later_option(0, range(31))
    high: int = later_option(HIGH_TOTAL, (83, HIGH_TOTAL))
    joker_value: int = later_option(14, (0, 14))

    def __post_init__(self) -> None:
        super().__post_init__()
        if self.hula_only and self.players != 2:
            raise UserError("hula.record.room_needs_two", players=self.players)

    @property
    def seats(self) -> int:
        return self.players

    @property
    def deck(self) -> Hand:
        return FULL_DECK if self.jokers else DECK

    @property
    def stop_limit(self) -> int:
        return self.stop_at or STOP_LIMITS[self.players]

    @property
    def anyone_may_thank(self) -> bool:
        return self.battle and not self.hula_only


class Refusal(protocols.Refusal):
    NOT_YOUR_TURN = "hula.refusal.not_your_turn"
    NOT_IN_HAND = "hula.refusal.not_in_hand"
    DRAW_FIRST = "hula.refusal.draw_first"
    TURN_BEGUN = "hula.refusal.turn_begun"
    THANK_OR_DECLINE = "hula.refusal.thank_or_decline"
    NOT_ASKED = "hula.refusal.not_asked"
    TOTAL_TOO_HIGH = "hula.refusal.total_too_high"
    NOTHING_TO_THANK = "hula.refusal.nothing_to_thank"
    THANK_NEEDS_DISCARD = "hula.refusal.thank_needs_discard"
    THANK_NEEDS_DISCARD_OR_SEVEN = "hula.refusal.thank_needs_discard_or_seven"
    MELD_SIZE = "hula.refusal.meld_size"
    NOT_A_MELD = "hula.refusal.not_a_meld"
    ACE_IS_LOW = "hula.refusal.ace_is_low"
    ONE_JOKER = "hula.refusal.one_joker"
    JOKER_ALONE = "hula.refusal.joker_alone"
    JOKER_UNNAMED = "hula.refusal.joker_unnamed"
    MELD_FIRST = "hula.refusal.meld_first"
    NO_SUCH_MELD = "hula.refusal.no_such_meld"
    MELD_FULL = "hula.refusal.meld_full"
    DOES_NOT_FIT = "hula.refusal.does_not_fit"
    HULA_ONLY = "hula.refusal.hula_only"
    NOT_THE_HULA_ROOM = "hula.refusal.not_the_hula_room"
    NOT_A_HULA = "hula.refusal.not_a_hula"


class Ending(Enum):
    """How a round ended. A value is a key in the catalogues."""

    OUT = "hula.ending.out"
    HULA = "hula.ending.hula"
    STOP = "hula.ending.stop"
    STOCK_EMPTY = "hula.ending.stock_empty"
    SEVENS = "hula.ending.sevens"
    LOW = "hula.ending.low"
    HIGH = "hula.ending.high"


@cache
def _values(joker_value: int) -> tuple[int, ...]:
    """By card."""
    unlike_their_rank = {ACE: 1, SEVEN: 14}
    return tuple(
        joker_value if each.is_joker else unlike_their_rank.get(each.rank, each.rank) for each in FULL_DECK
    )


def value_of(held: Card, room: Room) -> int:
    return _values(room.joker_value)[held]


def total_of(hand: Iterable[Card], room: Room) -> int:
    return sum(map(_values(room.joker_value).__getitem__, hand))


def sevens_in(hand: Iterable[Card]) -> int:
    return sum(held.rank == SEVEN for held in hand)


def jokers_in(hand: Iterable[Card]) -> int:
    return sum(held.is_joker for held in hand)


def is_sevens(hand: Hand) -> bool:
    return sevens_in(hand) == 4


def low_or_high(hand: Hand, room: Room) -> Ending | None:
    """A seat that has melded holds fewer than seven cards between turns, so the count says "no meld yet"."""
    if len(hand) != HAND_SIZE:
        return None
    total = total_of(hand, room)
    if total <= LOW_TOTAL:
        return Ending.LOW
    return Ending.HIGH if total >= room.high else None


def without(hand: Hand, gone: Iterable[Card]) -> Hand:
    gone = set(gone)
    return tuple(held for held in hand if held not in gone)


def seats_from(first: int, players: int) -> tuple[int, ...]:
    return tuple((first + step) % players for step in range(players))
