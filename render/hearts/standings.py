"""The end of a game of Hearts."""

from __future__ import annotations

from functools import cached_property, partial

from game.hearts.position import Position
from game.hearts.words import points
from render.table.finale import Finale
from render.table.story import Story


class Standings(Finale):
    def story(self) -> Story:
        words, target = self.words, self.match.rounds[-1].position_as(Position).house.target
        title = words("tally.story", target=target)
        return Story(self.totals, title, words("results.axis"), partial(points, words), target)

    def figure(self, score: int) -> str:
        return self.words("tally.points", points=points(self.words, score))

    def remark(self) -> str:
        return self.words("tally.rounds_won", count=self._rounds_won, rounds=len(self.match.rounds))

    @cached_property
    def _rounds_won(self) -> int:
        return sum(log.position.scores[self.me] == min(log.position.scores) for log in self.match.rounds)
