"""Sets of cards as 64-bit masks. Each suit has a lane of 16 bits, with the two in its lowest bit."""

from __future__ import annotations

from collections.abc import Iterable
from typing import Any

import numpy as np
from numpy.typing import NDArray

from game.core.cards import DECK, Card, Hand
from game.hearts.rules import JACK_OF_DIAMONDS, QUEEN_OF_SPADES, TWO_OF_CLUBS

Array = NDArray[Any]

RANKS = 13
LANE = 16


def mask_of(held: Iterable[Card]) -> int:
    return sum(1 << (each.suit * LANE + each.rank - 2) for each in held)


def cards_in(mask: int) -> Hand:
    return tuple(each for each in DECK if mask & mask_of((each,)))


CARD_MASKS = np.array([mask_of((each,)) for each in DECK])
WHOLE_DECK = mask_of(DECK)
CLUBS, DIAMONDS, HEARTS, SPADES = (((1 << RANKS) - 1) << (suit * LANE) for suit in range(4))
SUIT_MASKS = np.array([CLUBS, DIAMONDS, HEARTS, SPADES])
OPENER, QUEEN, JACK = (mask_of((each,)) for each in (TWO_OF_CLUBS, QUEEN_OF_SPADES, JACK_OF_DIAMONDS))
POINT_CARDS = HEARTS | QUEEN

count = np.bitwise_count


def lanes(masks: Array) -> Array:
    """The same masks with one more axis: the four suits."""
    return np.ascontiguousarray(masks, "<i8").view("<u2").reshape(*masks.shape, 4)


def suit_mask(single: Array) -> Array:
    """The whole suit of each one-card mask."""
    suits: Array = SUIT_MASKS.take(count(single - 1) // LANE)
    return suits


def points_in(masks: Array) -> Array:
    points: Array = count(masks & HEARTS) + 13 * count(masks & QUEEN)
    return points


def spread(masks: Array) -> tuple[Array, Array]:
    """Every card of every mask, in order: which mask it is in, and its bit's number."""
    bits = np.unpackbits(lanes(masks).view(np.uint8), bitorder="little")
    found = np.flatnonzero(bits.view(np.bool_))
    return found >> 6, found & 63


def union(singles: Array) -> Array:
    """Joins the last axis into one mask."""
    joined: Array = np.bitwise_or.reduce(singles, axis=-1)
    return joined
