"""Illustrated pages of a game's rules and advice."""

from __future__ import annotations

from dataclasses import dataclass

from pygame import FRect

from game.cards import card, cards
from render import theme
from render.app import App
from render.art.cards import ASPECT
from render.art.felt import felt_colour
from render.canvas import Canvas
from render.front import Front
from render.geometry import columns, cut_bottom, cut_left, cut_top, rows
from render.gestures import Gesture, Release
from render.scene import Scene
from render.widgets.buttons import chip
from render.widgets.cards import card_row
from render.widgets.forms import tabs
from render.widgets.sheet import pager, sheet

_SIZE_WIDE, _SIZE_TALL = (900, 540), (540, 800)
_LARGEST_CARD = 96


@dataclass(frozen=True)
class Figure:
    """A row of cards, with "??" for a back. Its caption is `pages.<page>.<caption>` in the catalogues."""

    caption: str
    cards: str
    marked: str = ""
    dimmed: str = ""
    verdict: bool | None = None  # a tick or a cross


@dataclass(frozen=True)
class Page:
    """Its words are `pages.<key>.title` and `.text`."""

    key: str
    figures: tuple[Figure, ...]


class PagesScene(Scene):
    is_overlay = True
    first_focus = "forward"

    def __init__(self, app: App, front: Front) -> None:
        super().__init__(app)
        self.front, self.book, self.page = front, next(iter(front.pages)), 0

    def handle(self, gesture: Gesture) -> None:
        if isinstance(gesture, Release) and abs(swipe := gesture.origin[0] - gesture.at[0]) > theme.SWIPE * 2:
            self._turn(self.page + (1 if swipe > 0 else -1))
        super().handle(gesture)

    def draw(self, canvas: Canvas) -> None:
        words, pages = self.words, self.front.pages[self.book]
        size = _SIZE_WIDE if canvas.wide else _SIZE_TALL
        body = sheet(canvas, words(f"{self.front.name}.name"), *size, self.back)
        foot, body = cut_bottom(body, theme.TOUCH, theme.PAD)
        books, foot = cut_left(foot, min(280, foot.w * 0.52), theme.PAD)
        tabs(
            canvas,
            books,
            "book",
            [(book, words(f"book.{book}")) for book in self.front.pages],
            self.book,
            self._open,
        )
        pager(canvas, cut_left(foot, max(0, foot.w - 200))[1], self.page, len(pages), self._turn, arrows=True)
        page = pages[self.page]
        text = words(f"pages.{page.key}.text")
        if canvas.wide:
            prose, picture = columns(body, 2, theme.MARGIN)
        else:
            prose, picture = cut_top(body, 40 + canvas.height_of(text, theme.BODY, body.w), theme.PAD)
        title, prose = cut_top(prose, 32, theme.GAP)
        canvas.label(words(f"pages.{page.key}.title"), title, theme.HEADING, align="left")
        canvas.paragraph(text, prose, theme.BODY, theme.QUIET)
        canvas.box(picture, felt_colour(self.app.settings.felt), theme.RADIUS, theme.PLATE_EDGE)
        picture = picture.inflate(-2 * theme.PAD, -theme.PAD)
        # Short rows stand side by side where a stack of them would be too small to read.
        abreast = picture.h / len(page.figures) < 130 and all(len(each.cards) < 16 for each in page.figures)
        cells = (columns if abreast else rows)(picture, len(page.figures), theme.GAP)
        for figure, cell in zip(page.figures, cells, strict=True):
            self._draw_figure(canvas, page, figure, cell)

    def _draw_figure(self, canvas: Canvas, page: Page, figure: Figure, cell: FRect) -> None:
        shown = [None if name == "??" else card(name) for name in figure.cards.split()]
        caption = self.words(f"pages.{page.key}.{figure.caption}")
        caption_height = canvas.height_of(caption, theme.SMALL, cell.w)
        by_height = (cell.h - caption_height - theme.GAP) / (ASPECT + 0.14)
        width = min(_LARGEST_CARD, by_height, cell.w / (1 + 0.3 * (len(shown) - 1)))
        if width < 64:
            width = min(width, cell.w / (1 + 0.5 * (len(shown) - 1)))  # small faces need half their width
        block = width * (ASPECT + 0.14) + theme.GAP + caption_height
        row = FRect(cell.x, cell.centery - block / 2 + width * 0.14, cell.w, width * ASPECT)
        marked, dimmed = cards(figure.marked), cards(figure.dimmed)
        centres = card_row(canvas, self.app.deck, shown, row, width, marked=marked, dimmed=dimmed)
        if figure.verdict is not None:
            fill, ink, icon = (
                (theme.GAIN, theme.ON_LIGHT, "check")
                if figure.verdict
                else (theme.DANGER, theme.TEXT, "close")
            )
            chip(canvas, "", (centres[-1][0] + width / 2 - 2, row.top + 4), fill, ink, icon)
        canvas.paragraph(
            caption, FRect(cell.x, row.bottom + theme.GAP, cell.w, 0), theme.SMALL, theme.TEXT, "centre"
        )

    def _open(self, book: str) -> None:
        self.book, self.page = book, 0

    def _turn(self, page: int) -> None:
        self.page = max(0, min(page, len(self.front.pages[self.book]) - 1))
