"""Trying a round's mistakes again, one after another."""

from __future__ import annotations

from collections.abc import Sequence
from functools import partial

from audio.cues import Cue
from game.coach.hints import Hint
from game.core.match import Match
from game.core.spec import Move
from render.app.app import App
from render.coach.advice import draw_note
from render.coach.adviser import Adviser, Commit
from render.graphics.canvas import Canvas
from render.table.game_ui import GameUI
from render.table.sitting import Practice
from render.ui.question import Question
from render.ui.widgets.buttons import Tone
from render.ui.widgets.sheet import Offer


def try_again(app: App, front: GameUI, match: Match, round_index: int, mistakes: Sequence[int]) -> None:
    sitting = Practice(app, front, match.rewound(round_index, mistakes[0]))
    sitting.adviser = _Examiner(sitting, match, round_index, mistakes)
    sitting.open()


class _Examiner(Adviser):
    def __init__(self, sitting: Practice, match: Match, round_index: int, mistakes: Sequence[int]) -> None:
        super().__init__(sitting)
        self._played = match.rounds[round_index].moves[mistakes[0]][1]
        self._missed: tuple[Move, float] | None = None
        self._left = len(mistakes) - 1
        self._next = partial(try_again, self.app, self.front, match, round_index, mistakes[1:])
        self._position = sitting.match.position

    @property
    def is_testing(self) -> bool:
        return self.sitting.match.position == self._position

    @property
    def judges_moves(self) -> bool:
        return self.is_testing or super().judges_moves

    def judged(self, found: Hint, plan: Sequence[Move], commit: Commit) -> None:
        if not self.is_testing:
            super().judged(found, plan, commit)
        elif found.is_near_best(plan[0]):
            self._praise(found, plan, commit)
        else:
            self._missed, self._shown_for = (plan[0], float(found.loss_of(plan[0]))), None
            self.sitting.board.handling.selected = []
            self.app.speaker.play(Cue.REFUSE)

    def draw(self, canvas: Canvas) -> None:
        if self.is_shown or not self.is_testing:
            super().draw(canvas)
            return
        words, front = self.app.words, self.front
        text = words("retry.text", move=front.move_text(words, self._played))
        if self._missed:
            cost = words(f"{front.name}.cost", amount=front.amount(words, self._missed[1]))
            text = words("retry.missed", move=front.move_text(words, self._missed[0]), cost=cost)
        draw_note(canvas, self.sitting.board.layout.note, "undo", words("review.try_again"), text)

    def _praise(self, found: Hint, plan: Sequence[Move], commit: Commit) -> None:
        words = self.app.words
        self.app.speaker.play(Cue.HINT)
        is_best = plan[0] == found.best
        text = words("retry.best" if is_best else "retry.near", move=self.front.move_text(words, found.best))
        if is_best and found.reason:
            text += " " + words.say(found.reason)
        offers = [
            Offer("next", words("retry.next" if self._left else "results.done"), self._move_on, Tone.NEXT),
            Offer("play_on", words("review.play_on"), partial(commit, *plan)),
        ]
        self.app.stack.push(Question(self.app, words("retry.well_done"), text, offers))

    def _move_on(self) -> None:
        self.sitting.leave()
        if self._left:
            self._next()
