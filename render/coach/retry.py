"""Trying a round's mistakes again, one after another."""

from __future__ import annotations

from functools import partial

from audio.cues import Cue
from game.bots.workers import WorkerPool
from game.coach.hints import Hint
from game.core.protocols import Move
from render.coach.hints import Hints
from render.table.adviser import Commit, Plan
from render.table.table import Table
from render.ui.controls import Action
from render.ui.question import Question
from render.ui.widgets.buttons import Tone
from render.ui.widgets.note import Note
from render.ui.widgets.sheet import Offer


class Examiner(Hints):
    def __init__(self, table: Table, workers: WorkerPool, played: Move, next_mistake: Action | None) -> None:
        """At a table that stands just before the mistake `played`."""
        super().__init__(table, workers)
        self._played, self._next = played, next_mistake
        self._missed: tuple[Move, float] | None = None
        self._view = table.board.view

    @property
    def is_testing(self) -> bool:
        return self.table.board.view == self._view

    @property
    def judges_moves(self) -> bool:
        return self.is_testing or super().judges_moves

    def judged(self, found: Hint, plan: Plan, commit: Commit) -> None:
        if not self.is_testing:
            super().judged(found, plan, commit)
        elif found.is_near_best(plan[0]):
            self._praise(found, plan, commit)
        else:
            self._missed, self._shown_for = (plan[0], float(found.loss_of(plan[0]))), None
            self.table.board.handling.selected = []
            self.ui.speaker.play(Cue.REFUSE)

    def note(self) -> Note | None:
        if self.is_shown or not self.is_testing:
            return super().note()
        words, game = self.ui.words, self.game
        text = words("retry.text", move=game.move_text(words, self._played))
        if self._missed:
            cost = game.with_unit(words, self._missed[1])
            text = words("retry.missed", move=game.move_text(words, self._missed[0]), cost=cost)
        return Note(text, words("review.try_again"), "undo")

    def _praise(self, found: Hint, plan: Plan, commit: Commit) -> None:
        words = self.ui.words
        self.ui.speaker.play(Cue.HINT)
        is_best = plan[0] == found.best
        text = words("retry.best" if is_best else "retry.near", move=self.game.move_text(words, found.best))
        if is_best:
            text += " " + self.table.board.roster.say(found.sentences[0])
        offers = [
            Offer("next", words("retry.next" if self._next else "results.done"), self._move_on, Tone.NEXT),
            Offer("play_on", words("review.play_on"), partial(commit, plan)),
        ]
        self.ui.stack.push(Question(self.ui, words("retry.well_done"), text, offers))

    def _move_on(self) -> None:
        self.table.leave()
        if self._next:
            self._next()
