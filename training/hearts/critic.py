"""What the critic is told. It sees all four hands, and is used only in training."""

from __future__ import annotations

import numpy as np

from game.hearts.master.features import OVER_QUEEN, UNDER_QUEEN, side_by_side
from game.hearts.master.masks import HEARTS, POINT_CARDS, QUEEN, SUIT_MASKS, Array, count, points_in
from game.hearts.master.shapes import SHAPE_FEATURES, shapes
from game.hearts.master.tables import CARDS, CLOCKWISE, Style, Tables
from game.hearts.rules import PASS_SIZE, SEATS
from training.hearts.league import CARELESS

SEAT_FEATURES = 4 * SHAPE_FEATURES + 38


def open_hands(tables: Tables, rows: Array) -> Array:
    """Table, seat (clockwise from the mover), feature."""
    turn, offset = tables.turn[rows], tables.offset[rows]
    around = tables.places(turn + CLOCKWISE, rows)
    hands = (tables.hands | tables.received if tables.passing else tables.hands).take(around)
    unplayed, trick, led, best = (
        each[rows] for each in (tables.unplayed, tables.trick, tables.led, tables.best)
    )
    jack, taken, passed = tables.jack[rows], tables.taken.take(around), tables.passed.take(around)
    position = tables.played % SEATS
    scored = taken & POINT_CARDS != 0
    scorers = scored.sum(axis=0)
    to_come = (SEATS - position > CLOCKWISE) & (not tables.passing)
    following = hands & led
    winning = ((tables.winner[rows] - turn) & 3 == CLOCKWISE) & (position > 0)
    can_duck = following & (best - 1) != 0
    must_beat = to_come & (following != 0) & ~can_duck
    styles = tables.styles.take(around)
    facts = [
        hands & QUEEN != 0,
        count(hands & OVER_QUEEN) * (unplayed & QUEEN != 0),
        count(hands & UNDER_QUEEN) * (unplayed & QUEEN != 0) / 3,
        hands & jack != 0,
        passed & unplayed & QUEEN != 0,
        (PASS_SIZE - count(passed)) * (offset != 0) / 2,
        scored & (scorers == 1),
        points_in(taken) * (scorers == 1) / 12,
        to_come,
        (CLOCKWISE == 0) & (position == 0) & (not tables.passing),
        winning,
        winning & ~must_beat.any(axis=0),
        must_beat,
        to_come & (following > best),
        to_come & (following == 0) & (position > 0),
        count(following) / 3,
        *(led == suit for suit in SUIT_MASKS),
        count(trick & HEARTS) / 2,
        2 * (trick & QUEEN != 0),
        trick & jack != 0,
        unplayed & QUEEN != 0,
        unplayed & jack != 0,
        scorers == 0,
        scorers > 1,
        tables.broken[rows],
        2 * tables.played / CARDS - 1,
        (tables.played < SEATS) & ~tables.first_trick_points[rows],
        (offset == 1).astype(np.int8) - (offset == 3),
        offset == 0,
        (taken == 0) & tables.clean_bonus[rows],
        tables.sun[rows] & ((taken != 0).sum(axis=0) <= 1),
        taken != 0,
        *(styles == style for style in (Style.BOLD, Style.PLAIN, CARELESS)),
    ]
    holdings = shapes(hands.T, unplayed[:, None]).reshape(len(rows), SEATS, -1)
    return np.concatenate([holdings, side_by_side(facts).swapaxes(0, 1)], axis=-1)
