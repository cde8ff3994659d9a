"""What each other seat is likely to hold, and what kind of player it is, judged from how it has played."""

from __future__ import annotations

from dataclasses import dataclass
from typing import NamedTuple

import numpy as np

from game.hearts.master.features import side_by_side
from game.hearts.master.masks import HEARTS, POINT_CARDS, QUEEN, RANKS, Array, count, lanes, suit_mask
from game.hearts.master.policy import Network, Weights, relu
from game.hearts.master.tables import CARDS, CLOCKWISE, Style, Tables
from game.hearts.rules import SEATS

MANNERS = 7
CLUES = (MANNERS + 5) * RANKS + 34
LENGTHS = RANKS + 1
VERDICTS = RANKS + LENGTHS + len(Style)


@dataclass(frozen=True)
class History:
    """For each manner of playing a card, the cards that each seat has played so."""

    masks: Array  # manner, seat, table

    @classmethod
    def blank(cls, size: int) -> History:
        return cls(np.zeros((MANNERS, SEATS, size), np.int64))

    def note(self, tables: Tables, cards: Array) -> None:
        """Call before the cards are played."""
        position, follows = tables.played % SEATS, suit_mask(cards) == tables.led
        self.masks[:, tables.turn, np.arange(len(tables))] |= np.stack(
            [
                cards * (position == 0),
                cards * (follows & (cards < tables.best)),
                cards * (follows & (cards > tables.best)),
                cards * (position == SEATS - 1),
                cards * (tables.played < 4 * SEATS),
                cards * (tables.unplayed & QUEEN != 0),
                tables.best * follows,  # the card that it had to duck or beat
            ]
        )


def clues(tables: Tables, history: History, seat: Array) -> Array:
    """What `seat` has seen. Axes: other seat (clockwise), table, suit, clue."""
    own, others = tables.places(seat), tables.places(seat + CLOCKWISE[1:])
    hand, unplayed = tables.hands.take(own), tables.unplayed
    receives, gives = tables.offset == CLOCKWISE[1:], tables.offset == SEATS - CLOCKWISE[1:]
    manners = history.masks.reshape(MANNERS, -1).take(others, axis=1)
    thrown, voids = tables.thrown.take(others), lanes(tables.voids.take(others)) != 0
    given, received = tables.passed.take(own) * receives, tables.received.take(own) * gives
    masks = np.stack(np.broadcast_arrays(*manners, thrown, given, received, hand, unplayed & ~hand), axis=-1)
    by_suit = np.ascontiguousarray(lanes(masks).swapaxes(-1, -2))
    ranks = np.unpackbits(by_suit[..., None].view(np.uint8), axis=-1, count=RANKS, bitorder="little")
    played = count(lanes(manners[0] | manners[1] | manners[2] | thrown)) / 3
    taken = tables.taken.take(others)
    of_seat = [
        *np.moveaxis(played, -1, 0),
        *np.moveaxis(voids, -1, 0),
        *np.moveaxis(count(lanes(thrown)), -1, 0),
        receives,
        gives,
        tables.offset == 0,
        tables.jack != 0,
        tables.played / CARDS,
        unplayed & ~hand & QUEEN != 0,
        hand & QUEEN != 0,
        received & QUEEN != 0,
        taken & QUEEN != 0,
        count(taken & HEARTS) / 4,
        count(taken) / 16,
        tables.broken,
        tables.clean_bonus & (taken == 0),
        (taken & POINT_CARDS != 0) & ((tables.taken & POINT_CARDS != 0).sum(axis=0) == 1),
        CLOCKWISE[1:] >= SEATS - tables.played % SEATS,
    ]
    of_suit = [played, voids, voids.sum(axis=0), *np.eye(4)]
    shared = side_by_side(of_seat)[:, :, None].repeat(4, axis=2)
    return np.concatenate([ranks.reshape(*played.shape, -1), shared, side_by_side(of_suit)], axis=-1)


class Leanings(NamedTuple):
    """Logits. The first axis is the other seat, clockwise."""

    cards: Array  # that it is this seat which holds the card
    lengths: Array  # suit, number of cards
    styles: Array


def leanings(weights: Weights, seen: Array) -> Leanings:
    """For one table. A seat's suit is read alone, and then beside that seat's and that suit's others."""
    layer = Network(weights, "belief").linear
    read = relu(layer("clues", seen[:, 0]))
    beside = layer("seat", read.mean(axis=1, keepdims=True)) + layer("suit", read.mean(axis=0, keepdims=True))
    logits = layer("verdicts", relu(layer("judge", read) + beside)).astype(np.float64)
    cards, lengths, styles = np.split(logits, [RANKS, RANKS + LENGTHS], axis=-1)
    return Leanings(cards.reshape(SEATS - 1, CARDS), lengths, styles.mean(axis=1))
