"""The wait while Master looks through deals for a puzzle."""

from __future__ import annotations

from collections.abc import Callable
from concurrent.futures import Future
from itertools import count

from game.bots.workers import WorkerPool
from game.coach.puzzles import Puzzle, find_puzzle
from game.registry import GAMES, coach_of
from render.base import theme
from render.base.geometry import cut_bottom
from render.ui.canvas import UiCanvas
from render.ui.context import Context
from render.ui.scene import Scene
from render.ui.widgets.cards import card_row
from render.ui.widgets.sheet import sheet

_CARDS = 7


class Supply:
    """Of one theme. It looks only while it is asked, and keeps one puzzle ready."""

    def __init__(self, workers: WorkerPool, game: str, theme: str, seed: int) -> None:
        self._workers, self._job = workers, (GAMES[game], coach_of(game), theme)
        self._seeds, self.deals = count(seed), 0
        self._search: Future[Puzzle | None] | None = None

    def look(self) -> Puzzle | None:
        if self._search and not self._search.done():
            return None
        if self._search and (found := self._search.result()):
            return found
        self._search, self.deals = (
            self._workers.deep(find_puzzle, *self._job, next(self._seeds)),
            self.deals + 1,
        )
        return None

    def take(self) -> Puzzle | None:
        if found := self.look():
            self._search, self.deals = None, 0
        return found


class PuzzleSearchScene(Scene):
    is_overlay = True
    first_focus = "close"

    def __init__(self, ui: Context, supply: Supply, then: Callable[[Puzzle], object]) -> None:
        super().__init__(ui)
        self._supply, self._then = supply, then

    @property
    def awaits_player(self) -> bool:
        return self.ui.stack.top is not self

    def update(self) -> bool:
        before = self._supply.deals
        if self.ui.stack.top is self and (found := self._supply.take()):
            self.back()
            self._then(found)
        return before != self._supply.deals

    def draw(self, canvas: UiCanvas) -> None:
        line, picture = cut_bottom(
            sheet(canvas, self.words("hub.puzzles"), 400, 140, self.closing), theme.MARGIN
        )
        card_row(canvas, self.ui.deck, [None] * (1 + self._supply.deals % _CARDS), picture, 56)
        canvas.label(self.words("puzzle.searching"), line, theme.NOTE_TEXT, theme.QUIET)
