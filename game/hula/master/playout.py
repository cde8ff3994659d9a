"""Rounds played to their end by `habits`, a turn at a time at every table."""

from __future__ import annotations

from collections.abc import Iterator

import numpy as np

from game.bots.batch import joined
from game.hula.master import habits
from game.hula.master.bits import SEVENS, Array
from game.hula.master.laying import Spreads, can_thank, counts, laid_out, thanked, totals
from game.hula.master.tables import GOES_ON, NOBODY, Tables
from game.hula.rules import HAND_SIZE, LOW_TOTAL, Ending


def play_out(tables: Tables, stocks: Array, may_stop: Array) -> Tables:
    """The tables as they end, in the order of their numbers.

    `stocks` has a column for each sampled deal, and table n draws from column n modulo their number.
    `may_stop` is for the first turn alone, where a seat may already have chosen to draw.
    """
    ended = joined(
        [each.select(np.flatnonzero(each.ending != GOES_ON)) for each in turns(tables, stocks, may_stop)]
    )
    return ended.select(ended.number.argsort())


def turns(tables: Tables, stocks: Array, may_stop: Array) -> Iterator[Tables]:
    """The tables as they start, and after each turn those that were still playing."""
    yield tables
    while len(rows := np.flatnonzero(tables.ending == GOES_ON)):
        tables, may_stop = tables.select(rows), may_stop[rows]
        _take_turn(tables, stocks, may_stop)
        may_stop = np.ones(len(tables), np.bool_)
        yield tables


def end_after_discard(tables: Tables, seats: Array, stock: int) -> None:
    room, hands = tables.room, tables.hands[seats, np.arange(len(tables))]
    if not room.hula_only:
        is_whole, total = counts(hands) == HAND_SIZE, totals(hands)
        tables.end(is_whole & (total <= LOW_TOTAL), Ending.LOW, seats)
        tables.end(is_whole & (total >= room.high), Ending.HIGH, seats)
    tables.end(tables.drawn == stock, Ending.STOCK_EMPTY, seats)


def _take_turn(tables: Tables, stocks: Array, may_stop: Array) -> None:
    room, every, sizes = tables.room, np.arange(len(tables)), counts(tables.hands)
    seats, thanking, by_thanks = _thanks(tables, sizes)
    draws = np.ones(len(tables), np.bool_)
    draws[thanking] = False
    shortest = _shortest_other(sizes, seats, every)
    tables.thanked = np.where(draws, NOBODY, (tables.turn - 1) % room.players)
    tables.was_thanked |= tables.thanked == 0
    if not room.hula_only:
        tables.end(
            draws & may_stop & habits.stops(room, tables.hands[seats, every], shortest), Ending.STOP, seats
        )
    draws &= tables.ending == GOES_ON
    tables.hands[seats, every] |= stocks[tables.drawn, tables.number % stocks.shape[1]] * draws
    tables.drawn += draws
    start = tables.spreads_of(seats, every)
    if not room.hula_only:
        tables.end(start.left & SEVENS == SEVENS, Ending.SEVENS, seats)
    fullest = laid_out(start, room.wrap)
    fullest.put(thanking, by_thanks)
    is_out = fullest.melded & (counts(fullest.left) <= 1)
    thrown = habits.discard(room, fullest, tables.unseen & ~start.left)
    holds = draws & ~is_out & habits.holds_back(room, start, fullest, shortest)
    if not room.hula_only and len(rows := np.flatnonzero(draws & ~is_out & ~start.melded)):
        chased = habits.chase(room, start.left[rows])
        holds[rows] |= chased != 0
        thrown[rows] = np.where(chased != 0, chased, thrown[rows])
    rows = np.flatnonzero(tables.ending == GOES_ON)
    shown = fullest.otherwise(holds, start).at(rows)
    tables.end_turn(seats[rows], rows, shown._replace(left=shown.left & ~thrown[rows]), thrown[rows])
    tables.end(is_out & start.melded, Ending.OUT, seats)
    tables.end(is_out, Ending.HULA, seats)
    end_after_discard(tables, seats, len(stocks))


def _thanks(tables: Tables, sizes: Array) -> tuple[Array, Array, Spreads]:
    """The seat that takes the turn at each table; the tables at which it thanks; and what it lays there."""
    room = tables.room
    steps = np.arange(room.players - 1 if room.anyone_may_thank else 1)[:, None]
    asked = (tables.turn + steps) % room.players
    hands = np.take_along_axis(tables.hands, asked, axis=0)
    can = can_thank(hands, tables.offer, room.wrap, room.thank_seven) & (steps >= tables.declined)
    step, rows = np.nonzero(can)
    seats = asked[step, rows]
    start = tables.spreads_of(seats, rows)
    fullest = laid_out(thanked(start, tables.offer[rows], room.wrap), room.wrap)
    waits = habits.waits_for_a_hula(room, start, fullest, _shortest_other(sizes, seats, rows))
    willing = np.flatnonzero((counts(fullest.left) <= 1) | ~waits)
    earliest = willing[np.unique(rows[willing], return_index=True)[1]]
    takers = tables.turn.copy()
    takers[rows[earliest]] = seats[earliest]
    return takers, rows[earliest], fullest.at(earliest)


def _shortest_other(sizes: Array, seats: Array, rows: Array) -> Array:
    shortest: Array = np.where(np.arange(len(sizes))[:, None] == seats, HAND_SIZE, sizes[:, rows]).min(axis=0)
    return shortest
