"""Deals that fit what one seat has seen, with hands like those that players keep."""

from __future__ import annotations

import numpy as np

from game.hula.master import habits
from game.hula.master.bits import JOKERS, SEVENS, Array, worth_at_most
from game.hula.master.features import Rival, Sight
from game.hula.master.laying import Spreads, laid_out
from game.hula.master.spreads import Spread
from game.hula.master.tables import GOES_ON, NOBODY, Tables
from game.hula.rules import Room

# The odds of a seat's holding a card, against 1 for any other.
IF_IT_COULD_BE_LAID = 0.15  # by a seat that has melded
IF_DEARER_THAN_ITS_DISCARD = 0.5
MOST_EXCHANGES = 3


def worlds(
    room: Room, first: int, sight: Sight, own: Spread, size: int, rng: np.random.Generator
) -> tuple[Tables, Array]:
    """The tables, with seat 0 to move, and the stock of each, the top card in the first row."""
    cards = 1 << np.flatnonzero(sight.unseen >> np.arange(56) & 1)
    free = np.full(size, sight.unseen)
    rivals = sight.rivals[: room.players - 1]
    hands = np.full((room.players, size), own.left)
    for seat in sorted(range(1, room.players), key=lambda seat: rivals[seat - 1].held):
        hands[seat] = _hand(room, rivals[seat - 1], own, cards, free, rng)
        free ^= hands[seat]
    stocks = cards[_order(cards, free, np.ones(len(cards)), rng)[:, : sight.stock]].T
    melded = np.array([own.melded, *(rival.melded for rival in rivals)], np.bool_)[:, None].repeat(
        size, axis=1
    )
    tables = Tables(
        room,
        first,
        hands,
        melded,
        number=np.arange(size),
        drawn=np.full(size, 0),
        unseen=np.full(size, sight.unseen | own.left),
        up=np.full(size, own.up),
        down=np.full(size, own.down),
        sets=np.full(size, own.sets),
        turn=np.full(size, 0),
        offer=np.full(size, 0),
        declined=np.full(size, 0),
        ending=np.full(size, GOES_ON),
        ender=np.full(size, NOBODY),
        thanked=np.full(size, NOBODY),
        was_thanked=np.zeros(size, np.bool_),
    )
    return tables, stocks


def _order(cards: Array, free: Array, odds: Array, rng: np.random.Generator) -> Array:
    """For each table, the free cards' places in `cards`, as drawn one after another by these odds."""
    delays = rng.standard_exponential((len(free), len(cards)), np.float32) / odds.astype(np.float32)
    return np.where(free[:, None] & cards != 0, delays, np.inf).argsort(axis=1)


def _hand(
    room: Room, rival: Rival, own: Spread, cards: Array, free: Array, rng: np.random.Generator
) -> Array:
    """Some cards, and then a draw and a discard for each turn that the seat has had to improve them."""
    odds = np.ones(len(cards))
    if rival.melded:
        odds[cards & (rival.stale | SEVENS | JOKERS) != 0] *= IF_IT_COULD_BE_LAID
    if rival.last:
        odds[cards & (worth_at_most(rival.last) | SEVENS | JOKERS) == 0] *= IF_DEARER_THAN_ITS_DISCARD
    spare = int(free[0]).bit_count() - rival.held
    exchanges = min(rival.thrown.bit_count(), MOST_EXCHANGES, spare)
    taken = cards[_order(cards, free, odds, rng)[:, : rival.held + exchanges]].T
    hand: Array = taken[: rival.held].sum(axis=0)
    table = [np.full(len(free), ends) for ends in (own.up, own.down, own.sets)]
    for drawn in taken[rival.held :]:
        hand |= drawn
        up, down, sets = table
        start = Spreads(hand, up, down, sets, np.zeros(len(free), np.bool_))
        # A seat that has melded lays what it can, so it is not given melds to keep.
        loose = start if rival.melded else laid_out(start, room.wrap)
        thrown = habits.discard(room, loose, free & ~hand)
        hand = hand ^ np.where(thrown != 0, thrown, drawn)
    return hand
