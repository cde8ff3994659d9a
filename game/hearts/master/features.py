"""What the policy is told: only what the seat whose turn it is can know."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property

import numpy as np

from game.hearts.master.masks import (
    DIAMONDS,
    HEARTS,
    JACK,
    LANE,
    POINT_CARDS,
    QUEEN,
    SPADES,
    SUIT_MASKS,
    Array,
    count,
    lanes,
    points_in,
    spread,
)
from game.hearts.master.shapes import SHAPE_FEATURES, shapes
from game.hearts.master.tables import CARDS, CLOCKWISE, Style, Tables
from game.hearts.rules import SEATS

SUIT_FEATURES = SHAPE_FEATURES + 17
TABLE_FEATURES = 66
CARD_FEATURES = 28
OVER_QUEEN, UNDER_QUEEN = SPADES & -2 * QUEEN, SPADES & (QUEEN - 1)
OVER_JACK = DIAMONDS & -2 * JACK
LOW, HIGH = (sum(ranks << suit * LANE for suit in range(4)) for ranks in (0x001F, 0x1E00))  # 2 to 6; J to A
HALF, THIRD, QUARTER, TWELFTH = (np.float32(1 / parts) for parts in (2, 3, 4, 12))


@dataclass(frozen=True)
class Choices:
    """A batch of decisions, and the cards to choose from in each, one decision after another."""

    suits: Array  # decision, suit, feature
    table: Array  # decision, feature
    cards: Array  # candidate, feature
    decision: Array  # of each candidate
    bit: Array  # of each candidate

    @cached_property
    def starts(self) -> Array:
        """Each decision's first candidate."""
        return self.decision.searchsorted(np.arange(len(self.suits)))

    @property
    def own_suit(self) -> Array:
        """The features of each candidate's suit."""
        rows: Array = self.decision * 4 + self.bit // LANE
        return self.suits.reshape(-1, SUIT_FEATURES).take(rows, axis=0)

    def between(self, first: int, end: int) -> Choices:
        """Those decisions alone."""
        own = slice(*self.decision.searchsorted([first, end]))
        return Choices(
            self.suits[first:end],
            self.table[first:end],
            self.cards[own],
            self.decision[own] - first,
            self.bit[own],
        )


class Knowledge:
    """The facts of some tables as their movers know them. Seats count clockwise from the mover."""

    def __init__(self, tables: Tables, rows: Array) -> None:
        turn = tables.turn[rows]
        around = tables.places(turn + CLOCKWISE, rows)
        self.played = tables.played
        self.position = tables.played % SEATS
        self.offset = tables.offset[rows]
        self.hand = tables.hands.take(around[0])
        self.unplayed = tables.unplayed[rows]
        self.out = self.unplayed & ~self.hand
        self.passed = tables.passed.take(around[0])
        self.given = self.passed & self.out
        self.received = tables.passed.take(tables.places(turn - self.offset, rows)) * (not tables.passing)
        self.taken = tables.taken.take(around)
        self.voids = tables.voids.take(around[1:])
        self.thrown = tables.thrown.take(around[1:])
        self.under_latest = tables.under_latest.take(around[1:])
        self.leads = tables.leads.take(around[1:])
        self.is_bold = tables.styles.take(around[0]) == Style.BOLD
        self.trick, self.led, self.best = tables.trick[rows], tables.led[rows], tables.best[rows]
        self.winning = ((tables.winner[rows] - turn) & 3 == CLOCKWISE) & (self.position > 0)
        self.jack, self.broken = tables.jack[rows], tables.broken[rows]
        self.queen_breaks = tables.queen_breaks[rows]
        self.first_trick_points = tables.first_trick_points[rows]
        scored = self.taken & POINT_CARDS != 0
        self.scorers = scored.sum(axis=0)
        self.may_shoot = scored & (self.scorers == 1)
        trickless = self.taken == 0
        self.clean = trickless & tables.clean_bonus[rows]
        self.may_sweep = tables.sun[rows] & (trickless.sum(axis=0) >= SEATS - 1)


def describe(tables: Tables, rows: Array, candidates: Array) -> Choices:
    known = Knowledge(tables, rows)
    decision, bit = spread(candidates)
    return Choices(_suits(known), _table(known), _cards(known, decision, bit), decision, bit)


def side_by_side(columns: Sequence[Array | float]) -> Array:
    """The columns along a new last axis. The first must be an array."""
    block = np.empty((len(columns), *np.shape(columns[0])), np.float32)
    for index, column in enumerate(columns):
        block[index] = column
    return block.transpose(*range(1, block.ndim), 0)


def _suits(known: Knowledge) -> Array:
    out, given = lanes(known.out), lanes(known.given)
    history = [
        lanes(known.led) != 0,
        count(given) * HALF,
        count(out & ((given & -given) - 1)) * (given != 0) * QUARTER,
        count(lanes(known.received)) * HALF,
        count(lanes(known.passed)) * HALF,
        *(lanes(known.voids) != 0),
        *(count(lanes(known.thrown)) * HALF),
        *(count(lanes(known.under_latest & known.out)) * QUARTER),
        *(count(lanes(known.leads)) * HALF),
    ]
    return np.concatenate([shapes(known.hand, known.unplayed), side_by_side(history)], axis=-1)


def _table(known: Knowledge) -> Array:
    hand, out, given, trick = known.hand, known.out, known.given, known.trick
    return side_by_side(
        [
            hand & known.led != 0,
            *(known.position == position for position in range(SEATS)),
            2 * known.played / CARDS - 1,
            (known.played < SEATS) & ~known.first_trick_points,
            *known.winning[1:],
            count(trick & HEARTS) * HALF,
            count(out & known.led & -known.best) * QUARTER,
            count(out & known.led & (known.best - 1)) * QUARTER,
            *(cards & QUEEN != 0 for cards in (hand, out, given, trick)),
            *(count(cards & OVER_QUEEN) for cards in (hand, out, given)),
            count(hand & UNDER_QUEEN) * THIRD,
            known.best & OVER_QUEEN != 0,
            *(cards & known.jack != 0 for cards in (hand, out, given, trick)),
            count(hand & OVER_JACK) * (known.unplayed & known.jack != 0),
            *(points_in(known.taken) * TWELFTH * (known.scorers == 1)),
            *known.may_shoot,
            known.scorers == 0,
            known.scorers > 1,
            (known.may_shoot & known.winning).any(axis=0),
            known.broken,
            known.queen_breaks & ~known.broken,
            *(known.offset == CLOCKWISE[1:]),
            *known.clean,
            known.may_sweep & (known.taken[0] != 0),
            known.may_sweep,
            known.is_bold,
            # What gives away a try for the moon: tricks, high leads, and low cards thrown or passed.
            *(count(known.taken) * TWELFTH),
            *(count(known.leads & HIGH) * HALF),
            *count(known.thrown & LOW),
            count(known.received & LOW),
            count(known.received & HIGH) * HALF,
            count(known.received & LOW & HEARTS),
            known.received & QUEEN != 0,
            count(given & HIGH & HEARTS),
            count(hand & HIGH) * QUARTER,
        ]
    )


def _cards(known: Knowledge, decision: Array, bit: Array) -> Array:
    card, suit = 1 << bit, SUIT_MASKS.take(bit // LANE)
    below, above = suit & (card - 1), suit & -2 * card
    hand, out, given = known.hand[decision], known.out[decision], known.given[decision]
    best, trick, jack = known.best[decision], known.trick[decision], known.jack[decision]
    out_below, out_above = count(out & below), count(out & above)
    follows = (known.led[decision] == suit) | (known.position == 0)
    wins = follows & (card > best)
    ducks = follows & ~wins
    to_come = known.voids[: SEATS - 1 - known.position]
    void_to_come = count(np.bitwise_or.reduce(to_come)[decision] & card)
    all_void = np.bitwise_and.reduce(to_come)[decision] & card != 0
    queen_out = out & QUEEN != 0
    return side_by_side(
        [
            *(suit == each for each in SUIT_MASKS),
            (bit % LANE - 6) * QUARTER,
            out_below * QUARTER,
            out_above * QUARTER,
            out_below == 0,
            out_below <= 1,
            out_below <= 2,
            out_above == 0,
            count(hand & below) * HALF,
            count(hand & above) * HALF,
            hand & below == 0,
            hand & above == 0,
            count(given & below),
            count(given & above),
            card == QUEEN,
            (card & OVER_QUEEN != 0) & queen_out,
            card == jack,
            (card & OVER_JACK != 0) & ((out | trick) & jack != 0),
            wins,
            ~follows,
            ducks & (hand & above & (best - 1) == 0),
            wins & (all_void | (out_above == 0)),
            wins * points_in(trick | card) * TWELFTH * 2,
            wins * void_to_come,
            wins & queen_out & (void_to_come > 0),
        ]
    )
