"""The end of a game of Hula: who has won the most over all its rounds."""

from __future__ import annotations

from functools import cached_property

from game.hula.words import money
from render.table.finale import Finale
from render.table.story import Story


class Standings(Finale):
    def story(self) -> Story:
        return Story(self.totals, self.words("payout.story"), self.words("results.axis"), self.figure)

    def figure(self, score: int) -> str:
        return money(self.words, score, signed=True) if score else self.words("hula.even")

    def remark(self) -> str:
        won = self.words("payout.rounds_won", count=self._rounds_won, rounds=len(self.match.rounds))
        purse = self.table.purse
        return f"{won} {self.words('hula.purse', amount=money(self.words, purse.amount))}" if purse else won

    @cached_property
    def _rounds_won(self) -> int:
        return sum(self.match.spec.tally(log.position, self.me)["rounds_won"] for log in self.match.rounds)
