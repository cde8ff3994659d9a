"""A skill rating from 0 to 100: what a player gives away, beside what two levels would in their place."""

from __future__ import annotations

from collections.abc import Iterable, Mapping, Sequence
from math import sqrt
from statistics import fmean
from typing import NamedTuple

from game.coach.review import Verdict

ROUNDS_RATED = 30  # the latest, so that the rating follows a player who improves
HALF_WEIGHT = 6  # trifles: the loss that counts as half of a whole choice thrown away
WORST_SHARE = 0.04  # of the worst move's mark goes into par, so that an easy round has one too
SPREAD = 20  # the rating's standard error when par is 1


class Marks(NamedTuple):
    """In choices: a move that throws much away counts as 1, however much that is."""

    given: float
    par: float  # what the yardstick levels would have given, and so how hard the choices were


class Rating(NamedTuple):
    value: float
    margin: float  # of the 95% interval

    def nearest(self, levels: Mapping[str, float]) -> str:
        return min(levels, key=lambda level: abs(levels[level] - self.value))


def marks_of(verdict: Verdict) -> Marks:
    found = verdict.hint

    def mark(loss: float) -> float:
        return loss / (loss + HALF_WEIGHT * found.scale.trifle)

    par = fmean(map(mark, verdict.yardsticks)) + WORST_SHARE * mark(found.appraisals[-1].loss)
    return Marks(mark(found.given_away(verdict.move)), par)


def added_up(marks: Iterable[Marks]) -> Marks:
    every = list(marks)
    return Marks(sum(each.given for each in every), sum(each.par for each in every))


def rating_of(rounds: Sequence[Marks]) -> Rating | None:
    """It halves with each par that is given away. None until a choice has mattered."""
    given, par = added_up(rounds[-ROUNDS_RATED:])
    if not par:
        return None
    return Rating(100 * 0.5 ** (given / par), min(100.0, 1.96 * SPREAD / sqrt(par)))
