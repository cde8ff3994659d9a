"""A puzzle at the table: the player looks for the best move, and no move is ever made."""

from __future__ import annotations

from collections.abc import Callable
from concurrent.futures import Future

from audio.cues import Cue
from game.bots.workers import WorkerPool
from game.coach.hints import Hint, hint
from game.coach.puzzles import Puzzle
from game.coach.reasons import row
from game.core.protocols import Move
from game.registry import coach_of
from render.coach.advice import text_and_more
from render.coach.hints import Hints
from render.coach.puzzle_search import Supply
from render.table.adviser import Commit, Plan
from render.table.table import Table
from render.ui.controls import Action
from render.ui.widgets.buttons import Tone
from render.ui.widgets.note import Note
from render.ui.widgets.sheet import Offer


class Puzzler(Hints):
    def __init__(
        self,
        table: Table,
        workers: WorkerPool,
        puzzle: Puzzle,
        answered: Callable[[bool], object],
        go_on: Action,
        supply: Supply | None = None,
    ) -> None:
        """`answered` is told once, whether the first try was right. `supply` looks for the next meanwhile."""
        super().__init__(table, workers)
        self.puzzle, self._go_on, self._supply = puzzle, go_on, supply
        self._answered: Callable[[bool], object] | None = answered
        self.tried: Move | None = None
        self.is_over = False
        view, answer = table.board.view, Future[Hint]()
        if puzzle.answer:
            answer.set_result(puzzle.answer)
        elif puzzle.played:
            answer = workers.deep(hint, coach_of(self.game.name), view, (puzzle.played,))
        self._asked = (view, answer)
        table.board.handling.selected = list(puzzle.given)

    @property
    def is_shown(self) -> bool:
        return self.is_over

    @property
    def judges_moves(self) -> bool:
        return True

    def update(self) -> bool:
        if self._supply:
            self._supply.look()
        return super().update()

    def objection(self, plan: Plan) -> str | None:
        given = self.puzzle.given
        holds_them = set(given) <= set(self.game.move_cards(plan[0]))
        return None if holds_them else self.ui.words("puzzle.keep_given", cards=row(given))

    def vet(self, plan: Plan, commit: Commit) -> None:
        if not self.is_over:
            super().vet(plan, commit)

    def judged(self, found: Hint, plan: Plan, commit: Commit) -> None:
        self.tried, self.is_over = plan[0], found.is_near_best(plan[0])
        self.table.board.handling.selected = [] if self.is_over else list(self.puzzle.given)
        self.ui.speaker.play(Cue.HINT if self.is_over else Cue.REFUSE)
        self._tell(self.is_over)

    def note(self) -> Note | None:
        words, found = self.ui.words, self._answer()
        if not self.is_over:
            give_up = Offer("give_up", words("puzzle.give_up"), self._give_up, keys=("h",))
            title = words("hub.own" if self.puzzle.played else f"theme.{self.game.name}.{self.puzzle.theme}")
            return Note(self._task(found), title, "sparkle", aside=give_up)
        if found is None:
            return Note("", words("coach.thinking"), "bulb")
        is_right = self.tried is not None and found.is_near_best(self.tried)
        best = self.game.choice_text(words, self.table.board.view, found.best)
        text, more = text_and_more(self.table.board.roster, found.sentences)
        offers = [
            Offer("next", words("puzzle.next"), self._go_on, Tone.NEXT, keys=("n",)),
            Offer("done", words("results.done"), self.table.leave),
        ]
        title = words("puzzle.right" if is_right else "coach.best", move=best)
        return Note(text, title, "check" if is_right else "bulb", offers=offers, more=more, aside=self.why)

    def _task(self, found: Hint | None) -> str:
        words, game, puzzle = self.ui.words, self.game, self.puzzle
        if self.tried and found and self.tried in found.comparisons:
            cost = game.with_unit(words, found.loss_of(self.tried))
            return words("puzzle.missed", move=game.move_text(words, self.tried), cost=cost)
        if puzzle.given:
            return words("puzzle.third", cards=row(puzzle.given))
        return words("puzzle.own" if puzzle.played else "puzzle.find")

    def _give_up(self) -> None:
        self.is_over = True
        self._tell(False)

    def _tell(self, is_solved: bool) -> None:
        answered, self._answered = self._answered, None
        if answered:
            answered(is_solved)
