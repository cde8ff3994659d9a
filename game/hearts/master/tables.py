"""Many rounds of Hearts in arrays, all at the same card of the same trick."""

from __future__ import annotations

from dataclasses import dataclass, replace

import numpy as np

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
from game.hearts.rules import ALL_POINTS, HAND_SIZE, JACK_BONUS, SEATS

CARDS = SEATS * HAND_SIZE
CLOCKWISE = np.arange(SEATS)[:, None]


@dataclass
class Tables:
    """The last axis of every array is the table. Cards are masks. Moves change the arrays in place."""

    # One row for each seat.
    hands: Array
    passed: Array
    taken: Array
    voids: Array  # the whole of each suit that the seat has failed to follow
    thrown: Array  # what it played when it could not follow
    under_latest: Array  # in each suit, the cards below the last one that it played
    # One value for each table.
    offset: Array
    queen_breaks: Array
    first_trick_points: Array
    jack: Array  # the J♦ where it scores, or no card
    moon_subtracts: Array
    turn: Array
    trick: Array
    led: Array  # the whole suit, or nothing before the lead
    best: Array
    winner: Array
    broken: Array
    passing: bool = True
    played: int = 0

    @classmethod
    def dealt(
        cls,
        hands: Array,
        offset: Array | int,
        *,
        queen_breaks: Array | bool,
        first_trick_points: Array | bool,
        jack_diamonds: Array | bool,
        moon_subtracts: Array | bool,
    ) -> Tables:
        size = hands.shape[1]
        passed, taken, voids, thrown, under_latest = np.zeros((5, SEATS, size), np.int64)
        turn, trick, led, best, winner = np.zeros((5, size), np.int64)
        return cls(
            hands=hands.copy(),
            passed=passed,
            taken=taken,
            voids=voids,
            thrown=thrown,
            under_latest=under_latest,
            offset=np.full(size, offset),
            queen_breaks=np.full(size, queen_breaks),
            first_trick_points=np.full(size, first_trick_points),
            jack=np.full(size, jack_diamonds) * JACK,
            moon_subtracts=np.full(size, moon_subtracts),
            turn=turn,
            trick=trick,
            led=led,
            best=best,
            winner=winner,
            broken=np.zeros(size, np.bool_),
        )

    def __len__(self) -> int:
        return len(self.turn)

    def select(self, rows: Array) -> Tables:
        """A copy of these tables; a row may be named more than once."""
        copy = replace(self)
        for name, value in vars(self).items():
            if isinstance(value, np.ndarray):
                setattr(copy, name, value.take(rows, axis=-1))
        return copy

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
            return _if_any(np.where(self.broken, hand, hand & ~HEARTS), hand)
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
        at_stake = (unplayed | self.trick) & (POINT_CARDS | self.jack)
        return np.where(at_stake != 0, legal & ~repeats, legal & -legal)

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

    def scores(self) -> Array:
        """Each seat's score for the tricks taken so far."""
        points = points_in(self.taken).astype(np.int64)
        after_moon = np.where(self.moon_subtracts, 0, ALL_POINTS) - points
        shot = (points == ALL_POINTS).any(axis=0)
        scores: Array = np.where(shot, after_moon, points) + JACK_BONUS * (self.taken & self.jack != 0)
        return scores


def _if_any(wanted: Array, otherwise: Array) -> Array:
    return np.where(wanted != 0, wanted, otherwise)


def against_the_rest(scores: Array) -> Array:
    """Each seat's score less the mean of the other three. Both moon rules come to the same here."""
    margins: Array = scores - (scores.sum(axis=0) - scores) / (SEATS - 1)
    return margins
