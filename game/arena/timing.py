"""Times a move, as a histogram that stays small however many moves are played."""

from __future__ import annotations

import math
from collections import Counter

STEP = 1.02  # the width of a bin, and so the most by which a percentile is too high
SHORTEST = 1e-6


def bin_of(seconds: float) -> int:
    return math.ceil(math.log(max(seconds, SHORTEST) / SHORTEST, STEP))


def percentile(bins: Counter[int], percent: int) -> float:
    wanted, seen = bins.total() * percent / 100, 0
    for number in sorted(bins):
        seen += bins[number]
        if seen >= wanted:
            return SHORTEST * STEP**number
    return 0.0
