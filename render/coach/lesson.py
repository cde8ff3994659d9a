"""A lesson's teacher, who says what to do and why, and lets no other move through."""

from __future__ import annotations

from collections.abc import Sequence

from game.coach.lessons import Step
from game.core.cards import Card
from render.table.adviser import Adviser, Commit, Plan
from render.table.table import Table
from render.ui.widgets.note import Note


class Teacher(Adviser):
    def __init__(self, table: Table, steps: Sequence[Step]) -> None:
        """`steps` are the player's alone."""
        self.table, self._steps = table, steps

    @property
    def ahead(self) -> Sequence[Step]:
        """Empty unless the player can move. The host asks once for each step."""
        ask = self.table.client.ask
        return self._steps[ask - 1 :] if ask and self.table.can_move else ()

    @property
    def pointed_at(self) -> Sequence[Card]:
        return self.table.game.move_cards(self.ahead[0].move) if self.ahead else ()

    def objection(self, plan: Plan) -> str | None:
        wanted, words = self.ahead[0].move, self.table.ui.words
        if plan[0] == wanted or self._empties_hand(plan):
            return None
        return words("lesson.not_that", move=self.table.game.move_text(words, wanted))

    def vet(self, plan: Plan, commit: Commit) -> None:
        scripted = [step.move for step in self.ahead]
        while list(plan) != scripted[: len(plan)] and not self._empties_hand(plan):
            plan = plan[:-1]
        commit(plan)

    def update(self) -> bool:
        if not self.ahead or self.ahead[0].text is not None:
            return False
        self.table.propose([self.ahead[0].move])
        return True

    def note(self) -> Note | None:
        if not self.ahead or (text := self.ahead[0].text) is None:
            return None
        words = self.table.ui.words
        count, left = (sum(step.text is not None for step in steps) for steps in (self._steps, self.ahead))
        title = words("lesson.step", number=count - left + 1, count=count)
        return Note(words.say(text), title, "cap")

    def _empties_hand(self, plan: Plan) -> bool:
        """The last turn may be laid in any order."""
        laid = {card for move in plan for card in self.table.game.move_cards(move)}
        return laid >= set(self.table.board.view.hand)
