"""A skill rating from 0 to 100: the share that a player keeps of what the worst moves would give away."""

from __future__ import annotations

from collections.abc import Iterable, Mapping, Sequence
from math import sqrt
from typing import NamedTuple

from game.coach.review import Verdict

ROUNDS_RATED = 30  # the latest, so that the rating follows a player who improves
HALF_WEIGHT = 3  # trifles: the loss that counts as half of a whole choice thrown away
SPREAD = 0.39  # the standard error of the share given away, when one full choice has been at stake


class Marks(NamedTuple):
    """In choices: a move that throws much away counts as 1, however much that is."""

    given: float
    at_stake: float  # what the worst move would have given


class Rating(NamedTuple):
    value: float
    margin: float  # of the 95% interval

    def nearest(self, levels: Mapping[str, float]) -> str:
        return min(levels, key=lambda level: abs(levels[level] - self.value))


def marks_of(verdict: Verdict) -> Marks:
    found = verdict.hint

    def weight(loss: float) -> float:
        return loss / (loss + HALF_WEIGHT * found.scale.trifle)

    loss = 0.0 if verdict.move == found.for_the_game else found.loss_of(verdict.move)
    return Marks(weight(loss), weight(found.appraisals[-1].loss))


def added_up(marks: Iterable[Marks]) -> Marks:
    every = list(marks)
    return Marks(sum(each.given for each in every), sum(each.at_stake for each in every))


def rating_of(rounds: Sequence[Marks]) -> Rating | None:
    """None until something has been at stake."""
    given, at_stake = added_up(rounds[-ROUNDS_RATED:])
    if not at_stake:
        return None
    return Rating(100 * max(0.0, 1 - given / at_stake), min(100.0, 196 * SPREAD / sqrt(at_stake)))
