"""The end of a game of Hearts."""

from __future__ import annotations

from functools import cached_property, partial
from operator import add

from game.core.protocols import Scores
from game.hearts.position import Position
from game.hearts.words import points
from render.table.finale import Finale
from render.table.story import Story


class Standings(Finale):
    def story(self) -> Story:
        words, house = self.words, self.match.rounds[-1].position_as(Position).house
        key = "tally.story_halved" if len(self._course) > len(self.totals) else "tally.story"
        title = words(key, target=house.target, half=house.target // 2)
        return Story(self._course, title, words("results.axis"), partial(points, words), house.target)

    @cached_property
    def _course(self) -> list[tuple[int, Scores]]:
        """A total that is halved first rises to the target, and then drops straight down."""
        course = self.totals[:1]
        for after, totals in self.totals[1:]:
            end = self.match.rounds[after - 1].position
            if (landed := tuple(map(add, end.totals, end.scores))) != totals:
                course.append((after, landed))
            course.append((after, totals))
        return course

    def figure(self, score: int) -> str:
        return self.words("tally.points", points=points(self.words, score))

    def remark(self) -> str:
        return self.words("tally.rounds_won", count=self._rounds_won, rounds=len(self.match.rounds))

    @cached_property
    def _rounds_won(self) -> int:
        return sum(log.position.scores[self.me] == min(log.position.scores) for log in self.match.rounds)
