"""What is kept of a round that the coach has judged, and the habits that such rounds add up to."""

from __future__ import annotations

from collections.abc import Iterable, Mapping
from typing import NamedTuple

from game.coach.rating import Marks, added_up, marks_of
from game.coach.review import Verdict

PUZZLES_A_ROUND = 2


class Habit(NamedTuple):
    mistakes: int
    cost: float  # in trifles, so that rooms of any stake weigh alike


class Report(NamedTuple):
    loss: float
    marks: Marks
    habits: Mapping[str, Habit]  # by theme
    puzzles: Mapping[int, str]  # the costliest of the clear mistakes: each one's index and theme


def report_of(verdicts: Mapping[int, Verdict]) -> Report:
    mistakes = sorted(
        (index for index in verdicts if verdicts[index].is_mistake), key=lambda at: -verdicts[at].loss
    )
    clear = [index for index in mistakes if verdicts[index].hint.is_clearly_worse(verdicts[index].move)]
    erred = [verdicts[index] for index in mistakes]
    return Report(
        sum(each.loss for each in erred),
        added_up(map(marks_of, verdicts.values())),
        habits_of({each.theme: Habit(1, each.loss / each.hint.scale.trifle)} for each in erred),
        {index: verdicts[index].theme for index in clear[:PUZZLES_A_ROUND]},
    )


def habits_of(rounds: Iterable[Mapping[str, Habit]]) -> dict[str, Habit]:
    """The costliest first."""
    summed: dict[str, Habit] = {}
    for habits in rounds:
        for theme, (mistakes, cost) in habits.items():
            before = summed.get(theme, Habit(0, 0))
            summed[theme] = Habit(before.mistakes + mistakes, before.cost + cost)
    return dict(sorted(summed.items(), key=lambda each: -each[1].cost))
