"""The ways into the coach's sheet, its lessons and its puzzles."""

from __future__ import annotations

from collections.abc import Callable
from functools import partial
from random import Random, SystemRandom
from typing import Protocol

from game.bots.workers import WorkerPool
from game.coach.puzzles import Puzzle
from game.registry import coach_of
from game.solo import Solo
from game.storage.store import Store
from game.table.client import TableClient
from game.text.errors import UserError
from game.text.language import Phrase
from render.coach.hub import HubScene
from render.coach.lesson import Teacher
from render.coach.puzzle import Puzzler
from render.coach.puzzle_search import PuzzleSearchScene, Supply
from render.table.table import Mode, Table
from render.ui.context import Context
from render.ui.question import Question
from render.ui.widgets.buttons import Tone, nothing
from render.ui.widgets.sheet import Offer


class Tables(Protocol):
    workers: WorkerPool

    @property
    def solo(self) -> Solo: ...
    def sit(self, client: TableClient, mode: Mode) -> Table: ...
    def new_game(self, game: str) -> None: ...


class CoachRouter:
    def __init__(self, ui: Context, store: Store, tables: Tables, seed: int | None) -> None:
        self._ui, self._store, self._tables = ui, store, tables
        self._rng = SystemRandom() if seed is None else Random(seed)
        self._supplies: dict[tuple[str, str], Supply] = {}

    def hub(self, game: str) -> None:
        self._ui.stack.push(HubScene(self._ui, game, self._store, self))

    def lesson(self, game: str, name: str) -> None:
        lesson = coach_of(game).lessons[name]()
        close = partial(self._close_lesson, game, name, lesson.closing)
        mode = Mode(spares_presses=False, heading=Phrase("menu.lesson"), on_finished=close)
        table = self._tables.sit(self._tables.solo.lesson(lesson), mode)
        table.adviser = Teacher(table, lesson.steps_of(table.client.seat))

    def _close_lesson(self, game: str, name: str, closing: Phrase) -> None:
        words, (first, *_) = self._ui.words, coach_of(game).lessons
        self._store.practice.note_lesson(game, name)
        offers = [
            Offer("play", words("menu.play"), partial(self._tables.new_game, game), Tone.NEXT),
            Offer("menu", words("results.done"), nothing),
        ]
        title = words("lesson.done" if name == first else f"lesson_name.{game}.{name}")
        self._ui.stack.push(Question(self._ui, title, words.say(closing), offers))

    def puzzle(self, game: str, theme: str) -> None:
        if (game, theme) not in self._supplies:
            self._supplies[game, theme] = Supply(self._tables.workers, game, theme, self._rng.getrandbits(48))
        supply = self._supplies[game, theme]

        def answered(is_solved: bool) -> None:
            if is_solved:
                self._store.practice.note_puzzle(game, theme)

        sit = partial(self._sit, answered, partial(self.puzzle, game, theme), supply)
        if ready := supply.take():
            sit(ready)
        else:
            self._ui.stack.push(PuzzleSearchScene(self._ui, supply, sit))

    def past_mistake(self, game: str) -> None:
        ui, practice, today = self._ui, self._store.practice, self._store.today()
        try:
            found = practice.next_mistake(game, today)
        except UserError as error:
            ui.stack.push(Question(ui, ui.words("puzzle.cannot_open"), error.say(ui.words)))
            return
        if found is None:
            ui.stack.push(Question(ui, ui.words("hub.own"), ui.words("puzzle.none_due")))
            return
        answered, go_on = partial(practice.answer, found.key, today=today), partial(self.past_mistake, game)
        self._sit(answered, go_on, None, Puzzle(found.match, found.theme, found.played))

    def _sit(
        self,
        answered: Callable[[bool], object],
        then: Callable[[], object],
        supply: Supply | None,
        puzzle: Puzzle,
    ) -> None:
        def go_on() -> None:
            table.leave()
            then()

        tables = self._tables
        table = tables.sit(
            tables.solo.puzzle(puzzle.match), Mode(spares_presses=False, heading=Phrase("hub.puzzles"))
        )
        table.adviser = Puzzler(table, tables.workers, puzzle, answered, go_on, supply)
