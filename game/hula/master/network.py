"""The learned value of a position: a few small towers that were trained apart, and vote."""

from __future__ import annotations

from collections.abc import Sequence
from functools import cache
from pathlib import Path

import numpy as np
from numpy.typing import NDArray

from game.hula.master.features import Features

TABLE_FEATURES, HAND_FEATURES, FEATURES = 95, 67, 199
# The heads: playing on from the position, stopping in it, and going out in it without a Hula.
VALUE, STOP, GOING_OUT = range(3)
LAYERS = ("first", "second", "heads")


def weights_path(hula_only: bool) -> Path:
    return Path(__file__).with_name("hula_room.npz" if hula_only else "open_rooms.npz")


@cache
def _weights(hula_only: bool) -> dict[str, NDArray[np.float64]]:
    with np.load(weights_path(hula_only), allow_pickle=False) as stored:
        return {name: stored[name].astype(np.float64) for name in stored}


def evaluate(rows: Sequence[Features], hula_only: bool) -> NDArray[np.float64]:
    """The towers' mean, by row and head."""
    weights = _weights(hula_only)
    level = (np.array(rows, dtype=np.float64) - weights["centre"]) / weights["scale"]
    for layer in LAYERS:
        level = level @ weights[layer] + weights[f"{layer}_bias"]
        if layer != LAYERS[-1]:
            level = np.maximum(level, 0)
    mean: NDArray[np.float64] = level.mean(axis=0)
    return mean
