"""Illustrated pages of a game's rules and advice."""

from __future__ import annotations

from pygame import FRect

from render.art.felt import felt_colour
from render.base import theme
from render.base.geometry import cut_bottom, cut_left, cut_right, cut_top
from render.base.gestures import Gesture, Release
from render.table.game_ui import GameUI
from render.table.pages import Page
from render.ui.canvas import UiCanvas
from render.ui.context import Context
from render.ui.scene import Scene
from render.ui.widgets.figures import draw_figures, draw_keys
from render.ui.widgets.forms import tabs
from render.ui.widgets.sheet import pager, sheet

_SIZE_WIDE, _SIZE_TALL = (940, 560), (540, 800)
_PROSE_WIDTH, _TABS_WIDTH, _PAGER_WIDTH = 350, 280, 190


class PagesScene(Scene):
    is_overlay = True
    first_focus = "forward"

    def __init__(self, ui: Context, game: GameUI) -> None:
        super().__init__(ui)
        self.game, self.book, self.page = game, next(iter(game.pages)), 0

    def handle(self, gesture: Gesture) -> None:
        if isinstance(gesture, Release) and abs(swipe := gesture.origin[0] - gesture.at[0]) > theme.SWIPE * 2:
            self._turn(self.page + (1 if swipe > 0 else -1))
        super().handle(gesture)

    def draw(self, canvas: UiCanvas) -> None:
        size = _SIZE_WIDE if canvas.wide else _SIZE_TALL
        body = sheet(canvas, self.words(f"{self.game.name}.name"), *size, self.closing)
        foot, body = cut_bottom(body, theme.TOUCH, theme.PAD)
        self._draw_foot(canvas, foot)
        if canvas.wide:
            prose, picture = cut_left(body, _PROSE_WIDTH, theme.MARGIN)
            self._draw_prose(canvas, prose.move(0, theme.PAD), theme.TITLE, theme.PAD)
        else:
            _, picture = cut_top(body, self._draw_prose(canvas, body, theme.HEADING, theme.GAP), theme.GAP)
        self._draw_picture(canvas, picture)

    @property
    def _shown(self) -> Page:
        return self.game.pages[self.book][self.page]

    def _say(self, part: str) -> str:
        return self.words(f"pages.{self.game.name}.{self._shown.name}.{part}")

    def _draw_foot(self, canvas: UiCanvas, foot: FRect) -> None:
        arrows, rest = cut_right(foot, _PAGER_WIDTH, theme.PAD)
        books = [(book, self.words(f"book.{book}")) for book in self.game.pages]
        tabs(canvas, cut_left(rest, min(_TABS_WIDTH, rest.w))[0], "book", books, self.book, self._open)
        pager(canvas, self.words, arrows, self.page, len(self.game.pages[self.book]), self._turn, arrows=True)

    def _draw_prose(self, canvas: UiCanvas, area: FRect, heading: theme.Type, gap: float) -> float:
        """Gives the height that it took."""
        height = canvas.paragraph(self._say("title"), area, heading) + gap
        for paragraph in self._say("text").split("\n"):
            height += canvas.paragraph(paragraph, area.move(0, height), theme.BODY, theme.QUIET) + gap
        return height

    def _draw_picture(self, canvas: UiCanvas, area: FRect) -> None:
        canvas.box(area, felt_colour(self.ui.settings.felt), theme.RADIUS, theme.PLATE_EDGE)
        canvas.box(area, theme.INLAY)  # darker felt, for the words' sake
        area, shown = area.inflate(-2 * theme.PAD, -2 * theme.PAD), self._shown
        with canvas.ground(paper=False):
            if shown.keys:
                draw_keys(canvas, area, [(key, self.words(f"pages.key.{does}")) for key, does in shown.keys])
            else:
                draw_figures(
                    canvas, self.ui, area, [(each, self._say(each.caption)) for each in shown.figures]
                )

    def _open(self, book: str) -> None:
        self.book, self.page = book, 0

    def _turn(self, page: int) -> None:
        self.page = max(0, min(page, len(self.game.pages[self.book]) - 1))
