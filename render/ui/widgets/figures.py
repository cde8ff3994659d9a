"""The pictures on a page: captioned rows of cards."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import dataclass

from pygame import FRect

from game.core.cards import Card, card, cards
from render.art.cards import ASPECT
from render.base import theme
from render.base.geometry import centred, columns, cut_left, rows
from render.ui.canvas import UiCanvas
from render.ui.context import Context
from render.ui.widgets.cards import COMPACT_BELOW, LIFT, SINK, card_row

_LARGEST_CARD = 120
_LABEL_HEIGHT = theme.SMALL.size * theme.LINE_HEIGHT + 2
_VERDICT_WIDTH, _SLIP_MARGIN = 30, (14, 7)
_LANE_GAP, _TAB_HEIGHT = 44, 30
_WORTH_A_LANE = 1.35  # how much larger the cards must be for figures to stand abreast
# In card widths. A compact face has a larger index, so more of it must show.
_BETWEEN_GROUPS = 0.4
_APART, _FANNED = 1.06, 0.62
_LEAST_SPREAD, _LEAST_COMPACT_SPREAD = 0.3, 0.5


@dataclass(frozen=True)
class Figure:
    """A row of cards, with "??" for a back and "|" between groups."""

    caption: str
    cards: str
    labels: str = ""  # one word for each group, from `pages.label` in the catalogues
    marked: str = ""  # raised
    sunk: str = ""  # may not be played
    verdict: bool | None = None  # a tick or a cross
    tabbed: str = ""  # under the tab that melds them, as in a hand at the table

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

    def above(self, width: float) -> float:
        """The room over the row, for its labels and its raised cards."""
        figure = self.figure
        words = _TAB_HEIGHT if figure.tabbed else _LABEL_HEIGHT * bool(figure.labels)
        return words + width * LIFT * bool(figure.marked)

    def to_caption(self, width: float) -> float:
        return self.above(width) + width * (ASPECT + SINK * bool(self.figure.sunk)) + theme.GAP

    def height(self, width: float) -> float:
        return self.to_caption(width) + self.slip_height

    @property
    def slip_height(self) -> float:
        return len(self.lines) * theme.NOTE_TEXT.size * theme.LINE_HEIGHT + _SLIP_MARGIN[1]

    def fits(self, width: float) -> bool:
        least = _LEAST_COMPACT_SPREAD if width < COMPACT_BELOW else _LEAST_SPREAD
        return self.figure.span(least) * width <= self.room


def draw_figures(canvas: UiCanvas, ui: Context, area: FRect, figures: Sequence[tuple[Figure, str]]) -> None:
    """Each with its caption, and cards of one size: stacked, or abreast if that makes them larger."""

    def captioned(room: float) -> list[_Captioned]:
        return [
            _Captioned(figure, canvas.lines_of(text, theme.NOTE_TEXT, room - _around_caption(figure)), room)
            for figure, text in figures
        ]

    lanes = columns(area, len(figures), _LANE_GAP)
    stacked, abreast = captioned(area.w), captioned(lanes[0].w)
    width, beside = _card_width(stacked, area.h), min(_card_width([each], area.h) for each in abreast)
    if canvas.wide and beside > width * _WORTH_A_LANE:
        top = area.centery - max(each.height(beside) for each in abreast) / 2
        above = max(each.above(beside) for each in abreast)
        for each, lane in zip(abreast, lanes, strict=True):
            _draw_figure(canvas, ui, each, lane.centerx, top + above - each.above(beside), beside)
        for lane in lanes[1:]:
            canvas.box(
                FRect(lane.x - _LANE_GAP / 2, lane.y, 1, lane.h).inflate(0, -lane.h / 4), theme.INLAY_EDGE, 0
            )
        return
    spare = area.h - sum(each.height(width) for each in stacked)
    space = max(theme.PAD, spare / (len(stacked) + 1))
    top = area.y + (spare - space * (len(stacked) - 1)) / 2
    for each in stacked:
        _draw_figure(canvas, ui, each, area.centerx, top, width)
        top += each.height(width) + space


def _around_caption(figure: Figure) -> float:
    return _SLIP_MARGIN[0] + (0 if figure.verdict is None else _VERDICT_WIDTH)


def _card_width(stack: Sequence[_Captioned], height: float) -> int:
    def fits(width: int) -> bool:
        needed = sum(each.height(width) for each in stack) + theme.PAD * (len(stack) - 1)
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
    y = top + shown.above(width)
    marked, sunk = cards(figure.marked), cards(figure.sunk)
    for index, group in enumerate(figure.groups):
        row = FRect(x, y, width * (1 + spread * (len(group) - 1)), width * ASPECT)
        if tabbed := [place for place, each in enumerate(group) if each in cards(figure.tabbed)]:
            step = width * spread
            tab = FRect(x + tabbed[0] * step, top, len(tabbed) * step, _TAB_HEIGHT - 4)
            canvas.box(tab, theme.CHOSEN, 6, theme.METAL)
            canvas.label(ui.words("pages.label.meld_it"), tab, theme.SMALL_STRONG, theme.INVERSE)
        card_row(canvas, ui.deck, group, row, width, spread=spread, marked=marked, sunk=sunk)
        if figure.labels:
            label = ui.words(f"pages.label.{figure.labels.split()[index]}")
            canvas.text(label, (row.centerx, top + theme.SMALL.size / 2), theme.SMALL_STRONG)
        x = row.right + width * _BETWEEN_GROUPS
    _draw_caption(canvas, shown, middle, top + shown.to_caption(width))


def _draw_caption(canvas: UiCanvas, shown: _Captioned, middle: float, top: float) -> None:
    """On a slip of card stock, where a suit can have its own colour."""
    verdict, around = shown.figure.verdict, _around_caption(shown.figure)
    longest = max(canvas.width_of(line, theme.NOTE_TEXT) for line in shown.lines)
    slip = centred((middle, top + shown.slip_height / 2), longest + around + theme.GAP, shown.slip_height)
    words = cut_left(slip, around - _SLIP_MARGIN[0])[1].inflate(0, -_SLIP_MARGIN[1])
    with canvas.ground(paper=True):
        canvas.box(slip, theme.PANEL, theme.GAP, theme.METAL)
        for line, row in zip(shown.lines, rows(words, len(shown.lines), 0), strict=True):
            canvas.text(line, row.center, theme.NOTE_TEXT)
        if verdict is not None:
            mark = centred((slip.x + 20, slip.centery), 20, 20)
            canvas.box(mark, theme.GAIN if verdict else theme.LOSS, mark.h)
            canvas.icon("check" if verdict else "close", mark.center, 14, theme.PANEL)
