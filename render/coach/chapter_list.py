"""The review's list of tricks or turns. It runs down a wide window's panel, and across a tall one's foot."""

from __future__ import annotations

from collections.abc import Callable, Collection
from functools import partial

from pygame import FRect

from game.core.cards import Card, rank_label
from render.art import inks
from render.art.cards import suit_colour
from render.base import theme
from render.base.geometry import Point, centred, columns, cut_bottom, cut_left, cut_right, cut_top, rows
from render.base.gestures import Drag, Gesture, Press
from render.coach.graph import mistake_mark
from render.coach.timeline import Timeline
from render.table.chapters import Chapter
from render.ui.canvas import UiCanvas
from render.ui.controls import Control, Role
from render.ui.widgets.printed import list_line, rule

_LEAST_CELL = 144  # across
_SLIP, _SLIP_HEIGHT, _BETWEEN_GROUPS = 29, 36, 10
_NUMBER, _LEAST_WORDS, _BAR = 24, 74, 3


class ChapterList:
    """It follows the position, and a drag along it looks further without moving the position."""

    def __init__(self, timeline: Timeline, jump: Callable[[int], object]) -> None:
        self._timeline, self._jump = timeline, jump
        self._first = 0
        self._followed: object = None
        self._pitch: Point = (0, 0)  # from one entry to the next
        self._held: int | None = None  # the first entry in view when a drag began
        self._origin: Point = (0, 0)

    def follow_pointer(self, gesture: Gesture, pressed: Control | None) -> bool:
        """Whether the list has been moved, after which the press is no tap."""
        if isinstance(gesture, Press):
            self._held = self._first if pressed and pressed.role is Role.ITEM else None
            self._origin = gesture.at
        elif isinstance(gesture, Drag) and self._held is not None:
            axis = 0 if self._pitch[0] else 1
            moved = round((self._origin[axis] - gesture.at[axis]) / self._pitch[axis])
            self._first = self._held + moved
            return moved != 0
        return False

    def draw(self, canvas: UiCanvas, rect: FRect, at: int, mistakes: Collection[int]) -> None:
        timeline, entries = self._timeline, self._timeline.entries
        if canvas.wide:
            bar, rect = cut_right(rect, _BAR, 4)
            cells = rows(rect, int(rect.h // theme.LEAST_TOUCH), 0)
        else:
            bar, rect = cut_bottom(rect, _BAR, 4)
            cells = columns(rect, int(rect.w // _LEAST_CELL), 0)
        self._pitch = (0, cells[0].h) if canvas.wide else (cells[0].w, 0)
        current, wrong = timeline.entry_at(at), timeline.showing(mistakes)
        self._bring_into_view(at, current, len(cells))
        for index, cell in zip(range(self._first, len(entries)), cells, strict=False):
            chapter, stills = entries[index]
            label = " ".join(map(str, filter(None, (chapter.number, chapter.title, chapter.detail))))
            jump = partial(self._jump, index)
            list_line(
                canvas, Control(f"entry:{index}", label, cell, jump, role=Role.ITEM, chosen=index == current)
            )
            if cell is not cells[-1] and current not in (index, index + 1):
                _draw_divider(canvas, cell)
            draw = _draw_line if canvas.wide else _draw_cell
            draw(canvas, cell.inflate(-12, -4), chapter, any(number in stills for number in wrong))
        if len(entries) > len(cells):
            _draw_bar(canvas, bar, self._first / len(entries), len(cells) / len(entries))

    def _bring_into_view(self, at: int, current: int, shown: int) -> None:
        """With a neighbour on each side, so that taps alone can walk the whole list."""
        if self._followed != (at, shown):
            self._followed = (at, shown)
            self._first = max(min(self._first, current - 1), current + 2 - shown)
        self._first = max(0, min(self._first, len(self._timeline.entries) - shown))


def _draw_divider(canvas: UiCanvas, cell: FRect) -> None:
    if canvas.wide:
        rule(canvas, cell.x + theme.GAP, cell.right - theme.GAP, cell.bottom)
    else:
        canvas.box(centred(cell.midright, 1, cell.h - theme.PAD), theme.INLAY_EDGE, 0)


def _draw_bar(canvas: UiCanvas, bar: FRect, start: float, share: float) -> None:
    canvas.box(bar, theme.ROW, _BAR)
    if canvas.wide:
        canvas.box(FRect(bar.x, bar.y + bar.h * start, bar.w, bar.h * share), theme.METAL, _BAR)
    else:
        canvas.box(FRect(bar.x + bar.w * start, bar.y, bar.w * share, bar.h), theme.METAL, _BAR)


def _draw_line(canvas: UiCanvas, rect: FRect, chapter: Chapter, is_wrong: bool) -> None:
    number, rest = cut_left(rect, _NUMBER, theme.GAP)
    _draw_number(canvas, number.center, chapter)
    left = _draw_cards(canvas, cut_left(rest, _LEAST_WORDS + 20 * is_wrong)[1], chapter, anchor=1)
    if is_wrong:
        mistake_mark(canvas, (left - 13, rest.centery))
    rest.w = left - rest.x - (24 if is_wrong else 4)
    _draw_words(canvas, rest, chapter)


def _draw_cell(canvas: UiCanvas, rect: FRect, chapter: Chapter, is_wrong: bool) -> None:
    head, cards = cut_top(rect.inflate(0, -theme.GAP), 40)
    number, head = cut_left(head, _NUMBER, 6)
    _draw_number(canvas, number.center, chapter)
    if is_wrong:
        mark, head = cut_left(head, 18, 4)
        mistake_mark(canvas, mark.center)
    _draw_words(canvas, head, chapter)
    _draw_cards(canvas, cards, chapter, anchor=0)


def _draw_number(canvas: UiCanvas, centre: Point, chapter: Chapter) -> None:
    if chapter.number:
        canvas.box(centred(centre, _NUMBER, _NUMBER), theme.PANEL, _NUMBER, theme.METAL)
        canvas.text(str(chapter.number), centre, theme.CAPTION)
    else:
        canvas.icon("arrow_right", centre, 16, theme.METAL)


def _draw_words(canvas: UiCanvas, rect: FRect, chapter: Chapter) -> None:
    canvas.label(chapter.title, rect.move(0, -8 * bool(chapter.detail)), theme.SMALL_STRONG, align="left")
    canvas.label(chapter.detail, rect.move(0, 9), theme.NOTE, theme.QUIET, "left")


def _draw_cards(canvas: UiCanvas, rect: FRect, chapter: Chapter, anchor: float) -> float:
    """Gives where they begin."""
    places, gaps = sum(len(each) or 1 for each in chapter.groups), _BETWEEN_GROUPS * (len(chapter.groups) - 1)
    step = min(_SLIP, (rect.w - gaps) / places)
    left = x = rect.x + (rect.w - gaps - step * places) * anchor
    for group in chapter.groups:
        for index, card in enumerate(group):
            slip = centred((x + (index + 0.5) * step, rect.centery), step - 2 * (step == _SLIP), _SLIP_HEIGHT)
            _draw_slip(canvas, slip, card, card == chapter.best)
        x += step * (len(group) or 1) + _BETWEEN_GROUPS
    return left


def _draw_slip(canvas: UiCanvas, rect: FRect, card: Card, is_best: bool) -> None:
    """A card's corner: its rank over its suit."""
    canvas.box(rect, inks.WHITE, 4, theme.CHOSEN if is_best else theme.PLATE_EDGE, 2 if is_best else 1)
    if card.is_joker:
        canvas.label(card.label, rect, theme.SMALL_STRONG)
        return
    upper, lower = rows(rect.inflate(-1, -6), 2, 0)
    canvas.label(rank_label(card.rank), upper, theme.SMALL_STRONG, suit_colour(card.suit, canvas.suits))
    canvas.label(card.suit.symbol, lower, theme.NOTE_TEXT)
