"""A lesson: a scripted round in which the coach says what to do, and why."""

from __future__ import annotations

from collections.abc import Sequence
from concurrent.futures import Future

from game.coach.lessons import Step, lesson_of
from game.core.cards import Card
from game.core.info import PLAYER
from game.core.spec import Move
from render.app.app import App
from render.coach.advice import draw_card_advice, draw_note
from render.coach.adviser import Adviser, Commit
from render.graphics.canvas import Canvas
from render.scenes.new_game import NewGameScene
from render.table.game_ui import GameUI
from render.table.sitting import Practice
from render.ui.question import Question
from render.ui.widgets.buttons import Tone, nothing
from render.ui.widgets.sheet import Offer


class LessonSitting(Practice):
    allows_help = spares_presses = False

    def __init__(self, app: App, front: GameUI) -> None:
        self.lesson = lesson_of(front.spec)
        self.script = [(step, move) for step in self.lesson.steps for move in step.moves]
        super().__init__(app, front, self.lesson.match, deals=True)
        self.adviser = _Teacher(self)

    @property
    def ahead(self) -> Sequence[tuple[Step, Move]]:
        return self.script[len(self.match.rounds[-1].moves) :]

    def heading(self) -> str | None:
        return self.app.words("menu.lesson")

    def ask_opponents(self) -> Future[tuple[tuple[int, Move], ...]]:
        step, move = self.ahead[0]
        reply: Future[tuple[tuple[int, Move], ...]] = Future()
        reply.set_result(((step.seat, move),))
        return reply

    def objection(self, plan: Sequence[Move]) -> str | None:
        wanted = self.ahead[0][1]
        if plan[0] == wanted or self.wins_with(plan):
            return None
        return self.app.words("lesson.not_that", move=self.front.move_text(self.app.words, wanted))

    def wins_with(self, plan: Sequence[Move]) -> bool:
        """The last turn may be laid in any order."""
        match = self.match
        for move in plan:
            match, _ = match.play(PLAYER, move)
        is_last_turn = all(step.seat == PLAYER for step, _ in self.ahead)
        return is_last_turn and match.turn is None and match.places[PLAYER] == 1

    def update(self, step: float) -> bool:
        changed = super().update(step)
        if self.can_move and self.ahead[0][0].text is None:
            self.propose(self.ahead[0][1])
            return True
        return changed

    def leave(self) -> None:
        super().leave()
        if self.match.turn is None:
            app, words = self.app, self.app.words
            offers = [
                Offer(
                    "play",
                    words("menu.play"),
                    lambda: app.stack.push(NewGameScene(app, self.front)),
                    Tone.NEXT,
                ),
                Offer("menu", words("pause.menu"), nothing),
            ]
            app.stack.push(Question(app, words("lesson.done"), words.say(self.lesson.closing), offers))


class _Teacher(Adviser):
    sitting: LessonSitting

    @property
    def pointed_at(self) -> Sequence[Card]:
        if not self.sitting.can_move:
            return ()
        return [card for move in self.sitting.ahead[0][0].moves for card in self.front.move_cards(move)]

    def vet(self, plan: Sequence[Move], commit: Commit) -> None:
        scripted = [move for _, move in self.sitting.ahead]
        while list(plan) != scripted[: len(plan)] and not self.sitting.wins_with(plan):
            plan = plan[:-1]
        commit(*plan)

    def draw(self, canvas: Canvas) -> None:
        sitting, words = self.sitting, self.app.words
        step = sitting.ahead[0][0] if sitting.can_move else None
        if step and step.text:
            told = [each for each in sitting.lesson.steps if each.text]
            number = next(number for number, each in enumerate(told, 1) if each is step)
            draw_card_advice(canvas, sitting.board, self.pointed_at, {})
            title = words("lesson.step", number=number, count=len(told))
            draw_note(canvas, sitting.board.layout.note, "cap", title, words.say(step.text))
