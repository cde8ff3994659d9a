"""The pictures on a page: captioned rows of cards, and a chart of keys."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import dataclass
from math import ceil

from pygame import FRect

from game.core.cards import Card, card, cards
from render.art.cards import ASPECT
from render.base import theme
from render.base.geometry import centred, columns, cut_left, rows
from render.ui.canvas import UiCanvas
from render.ui.context import Context
from render.ui.widgets.buttons import chip
from render.ui.widgets.cards import COMPACT_BELOW, card_row

_LARGEST_CARD = 104
_LABEL_HEIGHT = theme.SMALL.size * theme.LINE_HEIGHT + 2
_VERDICT_WIDTH = 30
_KEY_ROW, _KEY_CAP = 50, 30
# In card widths. A compact face has a larger index, so more of it must show.
_LIFT, _BETWEEN_GROUPS = 0.12, 0.4
_APART, _FANNED = 1.06, 0.62
_LEAST_SPREAD, _LEAST_COMPACT_SPREAD = 0.3, 0.5


@dataclass(frozen=True)
class Figure:
    """A row of cards, with "??" for a back and "|" between groups."""

    caption: str
    cards: str
    labels: str = ""  # one word for each group, from `pages.label` in the catalogues
    marked: str = ""
    dimmed: str = ""
    verdict: bool | None = None  # a tick or a cross

    @property
    def groups(self) -> list[list[Card | None]]:
        return [
            [None if name == "??" else card(name) for name in group.split()]
            for group in self.cards.split("|")
        ]

    @property
    def overlaps(self) -> int:
        return sum(len(group) - 1 for group in self.groups)

    def span(self, spread: float) -> float:
        """In card widths."""
        return len(self.groups) * (1 + _BETWEEN_GROUPS) - _BETWEEN_GROUPS + self.overlaps * spread


@dataclass(frozen=True)
class _Captioned:
    """A figure with its caption broken into lines for the room across."""

    figure: Figure
    lines: tuple[str, ...]
    room: float

    def height(self, width: float) -> float:
        words = len(self.lines) * theme.NOTE_TEXT.size * theme.LINE_HEIGHT + theme.GAP
        lift = _LIFT if self.figure.marked else 0
        return words + (_LABEL_HEIGHT if self.figure.labels else 0) + width * (ASPECT + lift)

    def fits(self, width: float) -> bool:
        least = _LEAST_COMPACT_SPREAD if width < COMPACT_BELOW else _LEAST_SPREAD
        return self.figure.span(least) * width <= self.room


def draw_figures(canvas: UiCanvas, ui: Context, area: FRect, figures: Sequence[tuple[Figure, str]]) -> None:
    """One above another, each with its caption, all with cards of one size."""
    stacked = [
        _Captioned(figure, canvas.lines_of(caption, theme.NOTE_TEXT, area.w - _verdict_width(figure)), area.w)
        for figure, caption in figures
    ]
    width = _card_width(stacked, area.h)
    spare = area.h - sum(each.height(width) for each in stacked)
    space = max(theme.MARGIN, spare / (len(stacked) + 1))
    top = area.y + (spare - space * (len(stacked) - 1)) / 2
    for each in stacked:
        _draw_figure(canvas, ui, each, area.centerx, top, width)
        top += each.height(width) + space


def _verdict_width(figure: Figure) -> float:
    return 0 if figure.verdict is None else _VERDICT_WIDTH


def _card_width(stack: Sequence[_Captioned], height: float) -> int:
    def fits(width: int) -> bool:
        needed = sum(each.height(width) for each in stack) + theme.MARGIN * (len(stack) - 1)
        return needed <= height and all(each.fits(width) for each in stack)

    # Few sizes, so that pages share their cached faces.
    return next(filter(fits, range(_LARGEST_CARD, 0, -4)), 1)


def _draw_figure(
    canvas: UiCanvas, ui: Context, shown: _Captioned, middle: float, top: float, width: int
) -> None:
    figure = shown.figure
    widest = (shown.room / width - figure.span(0)) / max(1, figure.overlaps)
    spread = _APART if widest >= _APART else min(_FANNED, widest)
    x = middle - figure.span(spread) * width / 2
    y = top + (_LABEL_HEIGHT if figure.labels else 0) + (width * _LIFT if figure.marked else 0)
    marked, dimmed = cards(figure.marked), cards(figure.dimmed)
    for index, group in enumerate(figure.groups):
        row = FRect(x, y, width * (1 + spread * (len(group) - 1)), width * ASPECT)
        card_row(canvas, ui.deck, group, row, width, spread=spread, marked=marked, dimmed=dimmed)
        if figure.labels:
            label = ui.words(f"pages.label.{figure.labels.split()[index]}")
            canvas.text(label, (row.centerx, top + theme.SMALL.size / 2), theme.SMALL, theme.QUIET)
        x = row.right + width * _BETWEEN_GROUPS
    _draw_caption(canvas, shown, middle, y + width * ASPECT + theme.GAP)


def _draw_caption(canvas: UiCanvas, shown: _Captioned, middle: float, top: float) -> None:
    verdict, lead = shown.figure.verdict, _verdict_width(shown.figure)
    leading = theme.NOTE_TEXT.size * theme.LINE_HEIGHT
    for index, line in enumerate(shown.lines):
        canvas.text(line, (middle + lead / 2, top + (index + 0.5) * leading), theme.NOTE_TEXT)
    if verdict is not None:
        longest = max(canvas.width_of(line, theme.NOTE_TEXT) for line in shown.lines)
        at = (middle - longest / 2 - 2, top + len(shown.lines) * leading / 2)
        fill, icon = (theme.GAIN, "check") if verdict else (theme.LOSS, "close")
        chip(canvas, "", at, fill, theme.ON_LIGHT, icon)


def draw_keys(canvas: UiCanvas, area: FRect, keys: Sequence[tuple[str, str]]) -> None:
    """Each key's cap beside what it does, in two columns."""
    depth = ceil(len(keys) / 2)
    chart = centred(area.center, area.w, min(area.h, depth * _KEY_ROW))
    for side, column in enumerate(columns(chart, 2, theme.PAD)):
        listed = keys[side * depth : (side + 1) * depth]
        cap_width = max(canvas.width_of(key, theme.SMALL_STRONG) for key, _ in listed) + theme.PAD
        for (key, does), row in zip(listed, rows(column, depth, 0), strict=False):
            place, rest = cut_left(row, cap_width, theme.GAP + 2)
            cap = centred(place.center, cap_width, _KEY_CAP)
            canvas.box(cap, theme.TEXT, theme.RADIUS / 2)
            canvas.label(key, cap, theme.SMALL_STRONG, theme.ON_LIGHT)
            canvas.label(does, rest, theme.NOTE_TEXT, align="left")
