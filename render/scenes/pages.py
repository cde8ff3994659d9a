"""Illustrated pages of a game's rules and advice, with their index."""

from __future__ import annotations

from functools import partial
from math import ceil

from pygame import FRect

from game.core.options import Options
from render.base import theme
from render.base.geometry import columns, cut_bottom, cut_left, cut_right, cut_top
from render.base.gestures import Gesture, Release
from render.table.game_ui import GameUI
from render.table.pages import Page
from render.ui.canvas import UiCanvas
from render.ui.context import Context
from render.ui.controls import Control, Role
from render.ui.scene import Scene
from render.ui.widgets.buttons import Tone, button
from render.ui.widgets.figures import draw_figures
from render.ui.widgets.mat import felt_mat
from render.ui.widgets.printed import list_line, printed_tabs
from render.ui.widgets.sheet import pager, sheet
from render.ui.widgets.tables import Factor, draw_factors, draw_keys, draw_points

_SIZE_WIDE, _SIZE_TALL = (1120, 620), (540, 800)
_INDEX_WIDTH, _PAGER_WIDTH = 296, 164
_INDEX_DEPTH = 10  # lines to a column


class PagesScene(Scene):
    is_overlay = True
    first_focus = "forward"

    def __init__(self, ui: Context, game: GameUI, options: Options | None = None) -> None:
        """`options` are those of the game in play, if the pages are opened from one."""
        super().__init__(ui)
        self._changes = game.page_changes(ui.words, options) if options else {}
        self.game, self.book, self.page = game, next(iter(game.pages)), 0
        self.shows_index = False  # in place of the page, where there is no room for both

    def handle(self, gesture: Gesture) -> None:
        if isinstance(gesture, Release) and abs(swipe := gesture.origin[0] - gesture.at[0]) > theme.SWIPE * 2:
            self._turn(self.page + (1 if swipe > 0 else -1))
        super().handle(gesture)

    def draw(self, canvas: UiCanvas) -> None:
        words, size = self.words, _SIZE_WIDE if canvas.wide else _SIZE_TALL
        body = sheet(canvas, words("book.title", game=words(f"{self.game.name}.name")), *size, self.closing)
        if canvas.wide:
            index, body = cut_left(body, _INDEX_WIDTH, 2 * theme.PAD)
            self._draw_index(canvas, index)
            canvas.box(FRect(index.right + theme.PAD, index.y, 1, index.h), theme.METAL, 0)
            head, body = cut_top(body, theme.TOUCH, 6)
            arrows, head = cut_right(head, _PAGER_WIDTH, theme.GAP)
            canvas.label(self._say("title"), head, theme.TITLE, align="left")
            self._draw_page(canvas, body)
        else:
            foot, body = cut_bottom(body, theme.TOUCH, theme.GAP + 4)
            arrows, rest = cut_right(foot, _PAGER_WIDTH + theme.PAD, theme.MARGIN)
            self._draw_index_switch(canvas, rest)
            if self.shows_index:
                self._draw_index(canvas, body)
            else:
                self._draw_page(
                    canvas, cut_top(body, canvas.paragraph(self._say("title"), body, theme.HEADING), 4)[1]
                )
        pager(canvas, words, arrows, self.page, len(self.game.pages[self.book]), self._turn, arrows=True)

    @property
    def _shown(self) -> Page:
        return self.game.pages[self.book][self.page]

    def _say(self, part: str) -> str:
        key = f"{self._shown.name}.{part}"
        return self._changes.get(key) or self.words(f"pages.{self.game.name}.{key}")

    def _draw_index_switch(self, canvas: UiCanvas, rect: FRect) -> None:
        is_on, label = self.shows_index, self.words("pages.index")
        flip = partial(setattr, self, "shows_index", not is_on)
        control = Control("index", label, rect, flip, ("i",), role=Role.SWITCH, chosen=is_on)
        button(canvas, control, "book", Tone.CHOSEN if is_on else Tone.PLAIN)

    def _draw_index(self, canvas: UiCanvas, area: FRect) -> None:
        head, area = cut_top(area, theme.TOUCH, theme.GAP)
        books = [(book, self.words(f"book.{book}")) for book in self.game.pages]
        printed_tabs(canvas, head, "book", books, self.book, self._open)
        pages = self.game.pages[self.book]
        lanes = columns(area, ceil(len(pages) / _INDEX_DEPTH), 4)
        depth, height = ceil(len(pages) / len(lanes)), min(area.h / _INDEX_DEPTH, 56)
        style = theme.NOTE_TEXT if canvas.wide else theme.BODY
        for number, page in enumerate(pages):
            lane, label = lanes[number // depth], self.words(f"pages.{self.game.name}.{page.name}.topic")
            line, is_open = (
                FRect(lane.x, lane.y + number % depth * height, lane.w, height),
                number == self.page,
            )
            jump = partial(self._jump, number)
            control = Control(f"page:{page.name}", label, line, jump, role=Role.ITEM, chosen=is_open)
            list_line(canvas, control, theme.CHOSEN)
            figure, name = cut_left(line.inflate(-theme.GAP, 0), 18, 7)
            canvas.label(
                str(number + 1), figure, theme.CAPTION, theme.INVERSE if is_open else theme.UNLIT, "right"
            )
            canvas.label(label, name, style, theme.INVERSE if is_open else theme.TEXT, "left")

    def _draw_page(self, canvas: UiCanvas, area: FRect) -> None:
        shown = self._shown
        if note := self._changes.get(f"{shown.name}.note"):
            area = cut_top(area, self._draw_note(canvas, area, note), theme.GAP)[1]
        for paragraph in self._say("text").split("\n"):
            area = cut_top(area, canvas.paragraph(paragraph, area), theme.GAP)[1]
        if shown.factors:
            draw_factors(canvas, area, [self._factors(heading) for heading in shown.factors])
            return
        area = cut_top(area, 4)[1]
        felt_mat(canvas, area)
        with canvas.ground(paper=False):
            if shown.points:
                points = [(each, self._say(each.caption)) for each in shown.points]
                draw_points(canvas, self.ui.deck, area.inflate(-2 * theme.PAD, -theme.PAD - 4), points)
                return
            area = area.inflate(-2 * theme.PAD - theme.GAP, -2 * theme.PAD)
            if shown.keys:
                draw_keys(canvas, area, [(key, self.words(f"pages.key.{does}")) for key, does in shown.keys])
            else:
                draw_figures(
                    canvas, self.ui, area, [(each, self._say(each.caption)) for each in shown.figures]
                )

    def _draw_note(self, canvas: UiCanvas, area: FRect, note: str) -> float:
        """Gives the height that it took."""
        text, inner = self.words("in_play.note", rules=note), area.inflate(-theme.MARGIN, -theme.PAD)
        height = canvas.height_of(text, theme.SMALL_STRONG, inner.w) + theme.PAD
        canvas.box(cut_top(area, height)[0], theme.ROW_BEST, theme.GAP, theme.METAL)
        canvas.paragraph(text, inner, theme.SMALL_STRONG)
        return height

    def _factors(self, heading: str) -> tuple[str, list[Factor]]:
        def factor(name: str, times: tuple[int, ...]) -> Factor:
            figure = self.words("pages.times", times=self.words("pages.or").join(map(str, times)))
            return Factor(self._say(name), self._say(f"{name}_when"), figure)

        return self._say(heading), [factor(*each) for each in self._shown.factors[heading].items()]

    def _open(self, book: str) -> None:
        self.book, self.page = book, 0

    def _jump(self, page: int) -> None:
        self.page, self.shows_index = page, False

    def _turn(self, page: int) -> None:
        self.page = max(0, min(page, len(self.game.pages[self.book]) - 1))
