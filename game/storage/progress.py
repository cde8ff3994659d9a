"""How the player's skill has grown, worked out from the rounds that the coach has judged."""

from __future__ import annotations

from dataclasses import dataclass

from game.coach.rating import ROUNDS_RATED, Marks, Rating, rating_of
from game.coach.report import Habit, habits_of
from game.storage.store import Store

MOST_POINTS = 60


@dataclass(frozen=True)
class Progress:
    rounds: int  # that count for the rating: those played without help
    ratings: tuple[tuple[int, Rating], ...]  # after so many of them; the last is today's
    habits: dict[str, Habit]  # in the latest rounds, the costliest first

    @property
    def rating(self) -> Rating | None:
        return self.ratings[-1][1] if self.ratings else None


def progress_in(store: Store, game: str) -> Progress:
    judged = [each for each in store.round_losses() if each.game == game and each.marks]
    marks = [Marks(*each.marks) for each in judged if each.marks and not each.assisted]
    ends = range(len(marks), 0, -(len(marks) // MOST_POINTS + 1))
    ratings = ((end, rating_of(marks[max(0, end - ROUNDS_RATED) : end])) for end in reversed(ends))
    habits = ({theme: Habit(*pair) for theme, pair in each.habits.items()} for each in judged[-ROUNDS_RATED:])
    return Progress(len(marks), tuple((end, rating) for end, rating in ratings if rating), habits_of(habits))
