"""A set of cards as one number, with a bit for each card, so that a whole hand is examined at once."""

from collections.abc import Iterable
from typing import Any, TypeVar

from numpy.typing import NDArray

from game.core.cards import DECK, Card
from game.hula.layouts import bits_of
from game.hula.rules import SEVEN, Room, value_of

Array = NDArray[Any]
Bits = TypeVar("Bits", int, Array)  # one set of cards, or one for each of many tables

NATURALS = (1 << 52) - 1
# A joker that counts 0 has bits of its own, so that a total needs no word of the room.
DEAR_JOKERS, FREE_JOKERS = 3 << 52, 3 << 54
JOKERS = DEAR_JOKERS | FREE_JOKERS
TWOS = 1 | 1 << 13 | 1 << 26 | 1 << 39
SEVENS, KINGS, ACES = TWOS << SEVEN - 2, TWOS << 11, TWOS << 12
ONE_SUIT = (1 << 13) - 1
_WORTH = [FREE_JOKERS] + [bits_of(each for each in DECK if value_of(each, Room()) == n) for n in range(1, 15)]
_WORTH[14] |= DEAR_JOKERS
WORTH_AT_MOST = tuple(sum(_WORTH[: most + 1]) for most in range(15))
# The cards whose value has the binary digit 1, 2, 4 or 8.
DIGITS = _ONES, _TWOS, _FOURS, _EIGHTS = tuple(
    sum(cards for value, cards in enumerate(_WORTH) if value >> digit & 1) for digit in range(4)
)


def bits_in(room: Room, cards: Iterable[Card]) -> int:
    plain = bits_of(cards)
    return plain if room.joker_value else plain & NATURALS | (plain & DEAR_JOKERS) << 2


def count(cards: int) -> int:
    return cards.bit_count()


def lowest(cards: Bits) -> Bits:
    return cards & -cards


def total(cards: int) -> int:
    return (
        count(cards & _ONES)
        + 2 * count(cards & _TWOS)
        + 4 * count(cards & _FOURS)
        + 8 * count(cards & _EIGHTS)
    )


def dearest(cards: int) -> int:
    """One card of the highest value, or none of none."""
    for digit in (_EIGHTS, _FOURS, _TWOS, _ONES):
        if cards & digit:
            cards &= digit
    return lowest(cards)


def cheapest(cards: int) -> int:
    for digit in (_EIGHTS, _FOURS, _TWOS, _ONES):
        if cards & ~digit:
            cards &= ~digit
    return lowest(cards)


def worth_at_most(most: int) -> int:
    return WORTH_AT_MOST[min(most, 14)] if most >= 0 else 0


def above(cards: Bits, wrap: int) -> Bits:
    """The card after each of these in a run."""
    rising = cards & NATURALS & ~(ACES if wrap else ACES | KINGS)
    return rising << 1 | (cards & ACES) >> 12


def below(cards: Bits, wrap: int) -> Bits:
    falling = cards & NATURALS & ~(TWOS if wrap else TWOS | ACES)
    return falling >> 1 | (cards & TWOS) << 12


def same_rank(cards: Bits) -> Bits:
    """All four cards of each of these ranks."""
    whole: Bits = ((cards | cards >> 13 | cards >> 26 | cards >> 39) & ONE_SUIT) * TWOS
    return whole


def paired_ranks(cards: Bits) -> Bits:
    """All four cards of each rank that is here twice."""
    clubs, diamonds, hearts, spades = cards, cards >> 13, cards >> 26, cards >> 39
    twice = clubs & diamonds | hearts & spades | (clubs | diamonds) & (hearts | spades)
    whole: Bits = (twice & ONE_SUIT) * TWOS
    return whole


def within_two(cards: Bits, wrap: int) -> Bits:
    higher, lower = above(cards, wrap), below(cards, wrap)
    return higher | lower | above(higher, wrap) | below(lower, wrap)


def near(cards: Bits, wrap: int) -> Bits:
    """The cards that make a near-meld with one of these."""
    return within_two(cards, wrap) | same_rank(cards) & ~cards | paired_ranks(cards)


def completing(cards: Bits, wrap: int) -> Bits:
    """The cards that make a meld with two of these."""
    higher, lower = above(cards, wrap), below(cards, wrap)
    runs = higher & lower | above(higher & cards, wrap) | below(lower & cards, wrap)
    return (runs | paired_ranks(cards)) & ~cards
