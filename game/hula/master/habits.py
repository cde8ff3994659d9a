"""How every seat plays in a play-out: rules of thumb that use only its own hand and what all can see."""

from __future__ import annotations

import numpy as np

from game.hula.master.bits import (
    JOKERS,
    NATURALS,
    SEVENS,
    Array,
    above,
    below,
    completing,
    near,
    worth_at_most,
)
from game.hula.master.laying import Spreads, cheapest, counts, dearest, if_any, totals
from game.hula.rules import LOW_TOTAL, Room

HOLDS_WITH = 4  # loose cards, the discard among them: with more, a Hula is too far off
WAITS_WITH = 2  # the same, after a thank
RIVAL_IN_SIGHT = 2  # cards: against a hand so short, nothing is held back
STOPS_WITH = 3.0  # points for each card of the shortest other hand
CHASES_HIGH_FROM, CHASES_LOW_FROM = 10, 4  # points short
SMALL_CARDS = worth_at_most(3)


def stops(room: Room, hands: Array, shortest: Array) -> Array:
    bold: Array = totals(hands) <= np.minimum(room.stop_limit, STOPS_WITH * shortest)
    return bold


def holds_back(room: Room, start: Spreads, fullest: Spreads, shortest: Array) -> Array:
    """Whether a seat that cannot go out keeps what it could lay."""
    is_hopeful = (counts(fullest.left) <= HOLDS_WITH) & (shortest > RIVAL_IN_SIGHT)
    holds: Array = (~start.melded & is_hopeful) | room.hula_only
    return holds


def waits_for_a_hula(room: Room, start: Spreads, fullest: Spreads, shortest: Array) -> Array:
    """Whether a seat lets pass a discard that it could thank without going out."""
    is_hopeful = (counts(fullest.left) <= WAITS_WITH) & (shortest > RIVAL_IN_SIGHT)
    waits: Array = (~start.melded & is_hopeful) | room.hula_only
    return waits


def discard(room: Room, fullest: Spreads, unseen: Array) -> Array:
    """The dearest loose card with no prospect. Small cards count as prospects, for a stop."""
    wrap, loose = room.wrap, fullest.left & NATURALS & ~SEVENS
    wanted = completing(loose, wrap) & unseen
    paired = near(wanted, wrap) & near(loose, wrap)
    bridged = above((fullest.up | SEVENS) & unseen, wrap) | below((fullest.down | SEVENS) & unseen, wrap)
    unpaired = loose & ~paired & ~(0 if room.hula_only else SMALL_CARDS)
    return dearest(
        if_any(
            if_any(if_any(unpaired & ~bridged, unpaired), loose), if_any(fullest.left & ~JOKERS, fullest.left)
        )
    )


def chase(room: Room, hands: Array) -> Array:
    """From eight cards, the discard that leaves High or Low within reach, or none."""
    least, most = cheapest(hands), dearest(hands)
    for_high = totals(hands ^ least) >= room.high - CHASES_HIGH_FROM
    for_low = totals(hands ^ most) <= LOW_TOTAL + CHASES_LOW_FROM
    return np.where(for_high, least, most * for_low)
