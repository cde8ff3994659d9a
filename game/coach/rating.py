"""A skill rating from 0 to 100: the share that a player keeps of what a random move would give away."""

from __future__ import annotations

from collections.abc import Iterable, Mapping, Sequence
from math import sqrt
from statistics import fmean
from typing import NamedTuple

from game.coach.review import Verdict

ROUNDS_RATED = 30  # the latest, so that the rating follows a player who improves
SPREAD = 0.6  # the standard error of the share given away, when one full choice has been at stake


class Marks(NamedTuple):
    """In choices: a move that throws much away counts as 1, however much that is."""

    given: float
    at_stake: float  # what a move picked at random would have given


class Rating(NamedTuple):
    value: float
    margin: float  # of the 95% interval

    def nearest(self, levels: Mapping[str, float]) -> str:
        return min(levels, key=lambda level: abs(levels[level] - self.value))


def marks_of(verdict: Verdict) -> Marks:
    found = verdict.hint

    def weight(loss: float) -> float:
        return loss / (loss + found.scale.trifle)

    lines = {each.line: each.loss for each in found.appraisals}
    loss = 0.0 if verdict.move == found.for_the_game else found.loss_of(verdict.move)
    return Marks(weight(loss), fmean(map(weight, lines.values())))


def added_up(marks: Iterable[Marks]) -> Marks:
    every = list(marks)
    return Marks(sum(each.given for each in every), sum(each.at_stake for each in every))


def rating_of(rounds: Sequence[Marks]) -> Rating | None:
    """None until something has been at stake."""
    given, at_stake = added_up(rounds[-ROUNDS_RATED:])
    if not at_stake:
        return None
    return Rating(100 * max(0.0, 1 - given / at_stake), min(100.0, 196 * SPREAD / sqrt(at_stake)))
