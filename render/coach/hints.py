"""The coach at the table: hints when asked, and a warning before a costly move if the player wants one."""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from concurrent.futures import Future
from functools import partial

from audio.cues import Cue
from game.bots.workers import WorkerPool
from game.coach.hints import Hint, hint
from game.core.cards import Card
from game.core.protocols import View
from game.registry import coach_of
from render.coach.advice import advice_marks, card_costs, other_choices, text_and_more
from render.coach.why import WhyScene
from render.table.adviser import Adviser, Commit, Plan
from render.table.marks import Mark
from render.table.table import Table
from render.ui.question import Question
from render.ui.widgets.buttons import Tone, nothing
from render.ui.widgets.note import Note
from render.ui.widgets.sheet import Offer


class Hints(Adviser):
    def __init__(self, table: Table, workers: WorkerPool) -> None:
        self.table, self.ui, self.game = table, table.ui, table.game
        self._workers = workers
        self._asked: tuple[View, Future[Hint]] | None = None
        self._shown_for: View | None = None
        self._vetting: tuple[View, Plan, Commit] | None = None
        self._was_ready = False

    @property
    def is_shown(self) -> bool:
        return self._shown_for is self.table.board.view and self.table.can_move

    @property
    def hint(self) -> Hint | None:
        """The one on the screen."""
        return self._answer() if self.is_shown else None

    @property
    def pointed_at(self) -> Sequence[Card]:
        return self.game.move_cards(self.hint.best) if self.hint else ()

    @property
    def judges_moves(self) -> bool:
        return self.ui.settings.warn_costly and self.table.allows_help

    def toggle(self) -> None:
        if self.is_shown:
            self._shown_for = None
        elif self.table.can_move:
            self._shown_for = self.table.board.view
            self.table.client.use_help()
            self.ui.speaker.play(Cue.HINT)
            self._ask()

    def begin_turn(self) -> None:
        if self.judges_moves and len(self.table.legal) > 1:
            self._ask()  # while the player thinks, so that the move itself does not wait

    def vet(self, plan: Plan, commit: Commit) -> None:
        """Commits the plan, now or after Master has looked at it, unless the coach steps in."""
        if self.judges_moves and len(self.table.legal) > 1:
            self._vetting = (self.table.board.view, plan, commit)
            self.update()
        else:
            commit(plan)

    def update(self) -> bool:
        if self._vetting:
            self._go_on_vetting(*self._vetting)
        was_ready, self._was_ready = self._was_ready, self.hint is not None
        return was_ready != self._was_ready

    def judged(self, found: Hint, plan: Plan, commit: Commit) -> None:
        if not found.is_costly(plan[0]):
            commit(plan)
            return
        words = self.ui.words
        self.table.client.use_help()
        move, cost = (
            self.game.move_text(words, plan[0]),
            self.game.with_unit(words, float(found.loss_of(plan[0]))),
        )
        offers = [
            Offer("think", words("coach.think_again"), nothing, Tone.NEXT),
            Offer("anyway", words("coach.anyway"), partial(commit, plan)),
        ]
        text = words("coach.costly_text", move=move, cost=cost)
        self.ui.stack.push(Question(self.ui, words("coach.costly"), text, offers))

    def marks(self) -> Mapping[Card, Mark]:
        return (
            advice_marks(self.pointed_at, card_costs(self.ui.words, self.game, self.hint))
            if self.hint
            else {}
        )

    def note(self) -> Note | None:
        if not self.is_shown:
            return None
        words, game, found, board = self.ui.words, self.game, self.hint, self.table.board
        if found is None:
            return Note("", words("coach.thinking"), "bulb")
        costs = card_costs(words, game, found)
        rows = [] if costs else other_choices(words, game, board.view, found)
        title = words("coach.best", move=game.choice_text(words, board.view, found.best))
        text, more = text_and_more(board.roster, found.sentences)
        legend = words(f"{game.name}.costs") if len(found.appraisals) > 1 else ""
        return Note(text, title, "bulb", rows, legend, dismiss=self.toggle, more=more, aside=self.why)

    @property
    def why(self) -> Offer:
        return Offer("why", self.ui.words("why.ask"), self._ask_why, keys=("w",))

    def _ask_why(self) -> None:
        """About the cards that the player has picked, if they make a move."""
        board, coach, found = self.table.board, coach_of(self.game.name), self._answer()
        assert found is not None
        view, picked = board.view, set(board.handling.selected)
        move = next(
            (each for each in view.legal if picked and set(self.game.move_cards(each)) == picked), None
        )
        is_new = move is not None and move != found.best and move not in found.comparisons
        answer = self._workers.deep(hint, coach, view, (move,)) if move and is_new else found
        self.ui.stack.push(WhyScene(self.ui, self.game, board.roster, view, self._workers, answer, move))

    def _go_on_vetting(self, view: View, plan: Plan, commit: Commit) -> None:
        if view is not self.table.board.view:
            self._vetting = None
            return
        self._ask()
        if (found := self._answer()) is None:
            return
        if any(each.move == plan[0] for each in found.appraisals):
            self._vetting = None
            self.judged(found, plan, commit)
        else:
            self._asked = (view, self._workers.deep(hint, coach_of(self.game.name), view, plan[:1]))

    def _ask(self) -> None:
        view = self.table.board.view
        if self._asked is None or self._asked[0] is not view:
            if self._asked:
                self._asked[1].cancel()
            self._asked = (view, self._workers.deep(hint, coach_of(self.game.name), view))

    def _answer(self) -> Hint | None:
        is_current = self._asked is not None and self._asked[0] is self.table.board.view
        return self._asked[1].result() if self._asked and is_current and self._asked[1].done() else None
