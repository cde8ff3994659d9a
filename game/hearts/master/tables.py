"""Many rounds of Hearts in arrays, all at the same card of the same trick."""

from __future__ import annotations

from collections.abc import Mapping
from dataclasses import dataclass
from enum import IntEnum

import numpy as np

from game.bots.batch import Batch
from game.hearts.master.masks import (
    HEARTS,
    JACK,
    OPENER,
    POINT_CARDS,
    QUEEN,
    WHOLE_DECK,
    Array,
    points_in,
    suit_mask,
)
from game.hearts.rules import ALL_POINTS, CLEAN_BONUS, HAND_SIZE, JACK_BONUS, SEATS

CARDS = SEATS * HAND_SIZE
CLOCKWISE = np.arange(SEATS)[:, None]
# The house rules that act within a round. The others act on the totals, in `stakes`.
ROUND_RULES = (
    "queen_breaks",
    "first_trick_points",
    "jack_diamonds",
    "must_break",
    "spare_queen",
    "sun",
    "clean_bonus",
)


class Style(IntEnum):
    """How a seat is taken to play."""

    SOUND = 0  # as the policy does
    BOLD = 1  # the policy, hungry for the moon
    PLAIN = 2  # by rules of thumb: a network that imitates Hard


@dataclass
class Tables(Batch):
    """The last axis of every array is the table. Cards are masks. Moves change the arrays in place."""

    # One row for each seat.
    hands: Array
    passed: Array
    taken: Array
    voids: Array  # the whole of each suit that the seat has failed to follow
    thrown: Array  # what it played when it could not follow
    under_latest: Array  # in each suit, the cards below the last one that it played
    leads: Array
    styles: Array
    # One value for each table.
    offset: Array
    queen_breaks: Array
    first_trick_points: Array
    jack: Array  # the J♦ where it scores, or no card
    spare_queen: Array
    sun: Array
    clean_bonus: Array
    turn: Array
    trick: Array
    led: Array  # the whole suit, or nothing before the lead
    best: Array
    winner: Array
    broken: Array  # hearts may be led
    passing: bool = True
    played: int = 0

    @classmethod
    def dealt(cls, hands: Array, offset: Array | int, rules: Mapping[str, Array | bool]) -> Tables:
        """`rules` has a value for each of `ROUND_RULES`, or one for each table."""
        size = hands.shape[1]
        on = {name: np.full(size, rules[name]) for name in ROUND_RULES}
        passed, taken, voids, thrown, under_latest, leads, styles = np.zeros((7, SEATS, size), np.int64)
        turn, trick, led, best, winner = np.zeros((5, size), np.int64)
        return cls(
            hands=hands.copy(),
            passed=passed,
            taken=taken,
            voids=voids,
            thrown=thrown,
            under_latest=under_latest,
            leads=leads,
            styles=styles,
            offset=np.full(size, offset),
            queen_breaks=on["queen_breaks"],
            first_trick_points=on["first_trick_points"],
            jack=on["jack_diamonds"] * JACK,
            spare_queen=on["spare_queen"],
            sun=on["sun"],
            clean_bonus=on["clean_bonus"],
            turn=turn,
            trick=trick,
            led=led,
            best=best,
            winner=winner,
            broken=~on["must_break"],
        )

    def __len__(self) -> int:
        return len(self.turn)

    def places(self, seats: Array, rows: Array | None = None) -> Array:
        """Where those seats are in a flattened array that has a row for each seat."""
        found: Array = (seats & 3) * len(self) + (np.arange(len(self)) if rows is None else rows)
        return found

    @property
    def unplayed(self) -> Array:
        cards: Array = WHOLE_DECK & ~(np.bitwise_or.reduce(self.taken) | self.trick)
        return cards

    @property
    def received(self) -> Array:
        return self.passed.take(self.places(CLOCKWISE - self.offset))

    def legal(self) -> Array:
        hand = self.hands.take(self.places(self.turn))
        if self.passing:
            return np.where(self.offset != 0, hand, 0)
        if self.played == 0:
            return hand & OPENER
        if self.played % SEATS == 0:
            is_free = self.broken | (self.spare_queen & (hand & ~POINT_CARDS == 0))
            return _if_any(np.where(is_free, hand, hand & ~HEARTS), hand)
        allowed = _if_any(hand & self.led, hand)
        if self.played < SEATS:
            return _if_any(np.where(self.first_trick_points, allowed, allowed & ~POINT_CARDS), allowed)
        return allowed

    def distinct(self) -> Array:
        """The legal cards, less each that does just what a lower one does."""
        legal = self.legal()
        if self.passing:
            return legal
        unplayed = self.unplayed
        plain = legal & ~(QUEEN | self.jack)
        # Adding carries each card's bit up through the cards that are gone, to the next that counts.
        repeats = ((plain << 1) + (WHOLE_DECK & ~(unplayed | self.best))) & plain
        takers = (self.taken != 0).sum(axis=0)
        tricks_count = (self.clean_bonus & (takers < SEATS)) | (self.sun & (takers == 1))
        points_left = (unplayed | self.trick) & (POINT_CARDS | self.jack) != 0
        return np.where(points_left | tricks_count, legal & ~repeats, legal & -legal)

    def set_aside(self, cards: Array) -> None:
        """The seat whose turn it is adds these to its pass."""
        mover = self.places(self.turn)
        self.hands.reshape(-1)[mover] ^= cards
        self.passed.reshape(-1)[mover] |= cards

    def exchange(self) -> None:
        self.hands |= self.received
        self.turn = (self.hands & OPENER).argmax(axis=0)
        self.passing = False

    def play(self, cards: Array) -> None:
        mover, suit = self.places(self.turn), suit_mask(cards)
        if self.played % SEATS == 0:
            self.led = suit
            self.leads.reshape(-1)[mover] |= cards
        follows = suit == self.led
        self.hands.reshape(-1)[mover] ^= cards
        self.voids.reshape(-1)[mover] |= self.led * ~follows
        self.thrown.reshape(-1)[mover] |= cards * ~follows
        self.under_latest.put(mover, self.under_latest.take(mover) & ~suit | (cards - 1) & suit)
        wins = follows & (cards > self.best)
        self.best = np.where(wins, cards, self.best)
        self.winner = np.where(wins, self.turn, self.winner)
        self.trick = self.trick | cards
        self.broken = self.broken | (suit == HEARTS) | (self.queen_breaks & (cards == QUEEN))
        self.turn = (self.turn + 1) & 3
        self.played += 1
        if self.played % SEATS == 0:
            self.taken.reshape(-1)[self.places(self.winner)] |= self.trick
            self.turn = self.winner
            self.trick, self.led, self.best = np.zeros((3, len(self)), np.int64)

    def moons(self) -> Array:
        """Seat, table: what the seat's moon is worth, or 0."""
        shot = self.taken & POINT_CARDS == POINT_CARDS
        worth: Array = ALL_POINTS * shot * (1 + (self.sun & (self.taken == WHOLE_DECK)))
        return worth

    def scores(self) -> Array:
        """Each seat's score for the tricks taken so far, with a moon added to the others."""
        moons = self.moons()
        moon = moons.sum(axis=0)
        points = np.where(moon != 0, moon - moons, points_in(self.taken))
        jack, clean = self.taken & self.jack != 0, self.clean_bonus & (self.taken == 0)
        scores: Array = points + JACK_BONUS * jack + CLEAN_BONUS * clean
        return scores


def _if_any(wanted: Array, otherwise: Array) -> Array:
    return np.where(wanted != 0, wanted, otherwise)


def against_the_rest(scores: Array) -> Array:
    """Each seat's score less the mean of the other three. Both moon rules come to the same here."""
    margins: Array = scores - (scores.sum(axis=0) - scores) / (SEATS - 1)
    return margins
