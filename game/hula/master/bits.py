"""A set of cards as one number, with a bit for each card, so that a whole hand is examined at once."""

from game.core.cards import FULL_DECK
from game.hula.layouts import bits_of
from game.hula.rules import SEVEN, Room, value_of

NATURALS = (1 << 52) - 1
JOKERS = 3 << 52
TWOS = 1 | 1 << 13 | 1 << 26 | 1 << 39
SEVENS, KINGS, ACES = TWOS << SEVEN - 2, TWOS << 11, TWOS << 12
ONE_SUIT = (1 << 13) - 1
WORTH_AT_MOST = tuple(
    bits_of(each for each in FULL_DECK if value_of(each, Room()) <= most) for most in range(15)
)
# The cards whose value has the binary digit 1, 2, 4 or 8.
_ONES, _TWOS, _FOURS, _EIGHTS = (
    bits_of(each for each in FULL_DECK if value_of(each, Room()) >> digit & 1) for digit in range(4)
)


def count(cards: int) -> int:
    return cards.bit_count()


def lowest(cards: int) -> int:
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
    return WORTH_AT_MOST[max(0, min(most, 14))]


def above(cards: int, wrap: int) -> int:
    """The card after each of these in a run."""
    rising = cards & NATURALS & ~(ACES if wrap else ACES | KINGS)
    return rising << 1 | (cards & ACES) >> 12


def below(cards: int, wrap: int) -> int:
    falling = cards & NATURALS & ~(TWOS if wrap else TWOS | ACES)
    return falling >> 1 | (cards & TWOS) << 12


def same_rank(cards: int) -> int:
    """All four cards of each of these ranks."""
    return ((cards | cards >> 13 | cards >> 26 | cards >> 39) & ONE_SUIT) * TWOS


def paired_ranks(cards: int) -> int:
    """All four cards of each rank that is here twice."""
    clubs, diamonds, hearts, spades = cards, cards >> 13, cards >> 26, cards >> 39
    twice = clubs & diamonds | hearts & spades | (clubs | diamonds) & (hearts | spades)
    return (twice & ONE_SUIT) * TWOS


def within_two(cards: int, wrap: int) -> int:
    higher, lower = above(cards, wrap), below(cards, wrap)
    return higher | lower | above(higher, wrap) | below(lower, wrap)


def near(cards: int, wrap: int) -> int:
    """The cards that make a near-meld with one of these."""
    return within_two(cards, wrap) | same_rank(cards) & ~cards | paired_ranks(cards)


def completing(cards: int, wrap: int) -> int:
    """The cards that make a meld with two of these."""
    higher, lower = above(cards, wrap), below(cards, wrap)
    runs = higher & lower | above(higher & cards, wrap) | below(lower & cards, wrap)
    return (runs | paired_ranks(cards)) & ~cards
