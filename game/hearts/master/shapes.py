"""A holding in one suit, described by where its cards stand among those not yet played."""

from __future__ import annotations

from functools import cache

import numpy as np

from game.hearts.master.masks import RANKS, Array, count, lanes

HALF = 7
LOW_HALF = (1 << HALF) - 1
SHAPE_FEATURES = 22


def shapes(held: Array, unplayed: Array) -> Array:
    """Two more axes than `held`: the suit, and its features."""
    mine, live = lanes(held), lanes(unplayed)
    squeezed = _squeezed()
    low = squeezed.take((live & LOW_HALF) << HALF | mine & LOW_HALF)
    high = squeezed.take(live & (LOW_HALF << HALF) | mine >> HALF)
    pattern = low | high << count(live & LOW_HALF) | np.uint16(1) << count(live)
    features: Array = _described().take(pattern, axis=0)
    return features


@cache
def _squeezed() -> Array:
    """For half a suit's unplayed and held cards: the held ones, with the played ranks closed up."""
    live, mine = np.divmod(np.arange(1 << 2 * HALF), 1 << HALF)
    closed = np.zeros_like(live)
    for rank in range(HALF):
        closed |= ((mine & live) >> rank & 1) << count(live & ((1 << rank) - 1))
    return closed.astype(np.uint16)


@cache
def _described() -> Array:
    """The features of each pattern: a bit for each unplayed card, set if held, under a closing 1."""
    pattern = np.arange(2 << RANKS)[:, None]
    size = np.log2(np.maximum(pattern, 1)).astype(np.int8)
    rank = np.arange(RANKS, dtype=np.int8)
    mine = (rank < size) & (pattern >> rank & 1 == 1)
    theirs = (rank < size) & ~mine
    owner = mine.astype(np.int8) - theirs
    from_top = np.take_along_axis(owner, np.maximum(size - 1 - rank, 0), axis=1) * (rank < size)
    held, out = mine.sum(axis=1), theirs.sum(axis=1)
    mine_below, out_below = mine.cumsum(axis=1, dtype=np.int8) - mine, theirs.cumsum(axis=1, dtype=np.int8)
    mine_above, out_above = held[:, None] - mine_below - 1, out[:, None] - out_below
    columns = [
        held / 3 - 1,
        out / 4 - 1,
        held == 0,
        held == 1,
        held == 2,
        out == 0,
        *owner.T[:7],
        *from_top.T[:5],
        (mine & (out_above == 0)).sum(axis=1) / 2,  # sure winners
        (mine * (out_below - 2 * mine_below)).max(axis=1) / 4,  # how soon the suit forces a trick on it
        (mine & (out_above > 0) & (out[:, None] > 2 * mine_above)).sum(axis=1) / 3,  # in the way of a moon
        (mine * out_below).sum(axis=1) / np.maximum(held * out, 1),  # how high on the whole
    ]
    return np.stack(columns, axis=1, dtype=np.float32)
