"""A sheet with a progress bar, while a long game is replayed."""

from __future__ import annotations

from collections.abc import Callable
from typing import Generic, TypeVar

from game.records.loading import Loading
from game.text.errors import UserError
from render.base import theme
from render.base.geometry import centred, cut_bottom
from render.ui.canvas import UiCanvas
from render.ui.context import Context
from render.ui.scene import Scene
from render.ui.widgets.cards import card_row
from render.ui.widgets.sheet import progress_bar, sheet

T = TypeVar("T")
_WIDTH, _HEIGHT, _BAR = 380, 156, 10
_CARDS, _CARD_WIDTH = 7, 56


class LoadingScene(Scene, Generic[T]):
    is_overlay = True
    first_focus = "close"

    def __init__(
        self,
        ui: Context,
        loading: Loading[T],
        then: Callable[[T], object],
        on_error: Callable[[UserError], object],
    ) -> None:
        super().__init__(ui)
        self.loading, self._then, self._on_error = loading, then, on_error

    @property
    def awaits_player(self) -> bool:
        return self.ui.stack.top is not self

    def update(self) -> bool:
        if self.ui.stack.top is not self:
            return False
        try:
            self.loading.advance()
        except UserError as error:
            self.back()
            self._on_error(error)
        if self.loading.is_done:
            self.back()
            self._then(self.loading.finish())
        return True

    def draw(self, canvas: UiCanvas) -> None:
        body = sheet(canvas, self.words("saves.loading"), _WIDTH, _HEIGHT, self.closing)
        figure, body = cut_bottom(body, theme.MARGIN)
        bar, picture = cut_bottom(body, theme.MARGIN)
        dealt = [None] * (1 + round(self.loading.progress * (_CARDS - 1)))
        card_row(canvas, self.ui.deck, dealt, picture, _CARD_WIDTH)
        progress_bar(canvas, centred(bar.center, bar.w, _BAR), round(self.loading.progress, 2))
        canvas.label(f"{self.loading.progress:.0%}", figure, theme.SMALL_STRONG, theme.QUIET)
