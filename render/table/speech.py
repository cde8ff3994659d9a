"""What a seat says: in a bubble beside the head, or where the wall has no room, on a slip on its plate."""

from __future__ import annotations

from collections.abc import Iterable
from functools import partial
from itertools import product
from typing import NamedTuple

from pygame import FRect, Surface

from render.art.drawing import fill, group, line, paint, placed
from render.base import theme
from render.base.geometry import centred, cut_bottom, rows
from render.base.palette import Paint
from render.table.seats import ABOVE_EYES, Seat
from render.ui.canvas import UiCanvas

_TO_EAR, _TO_CHIN = 0.4, 0.32  # in diameters, from between the eyes
_TAIL, _PAD_X, _PAD_Y = 10, 10, 5
_WIDEST, _SLIP_LINE = 230, 18
_STYLES = (theme.Type(theme.NOTE_TEXT.size, bold=True), theme.SMALL_STRONG, theme.CAPTION)


class Bubble(NamedTuple):
    text: str
    rect: FRect
    style: theme.Type
    side: int  # of the head: 1 for our right, -1 for our left

    @property
    def bounds(self) -> FRect:
        """With its tail."""
        return self.rect.union(self.rect.move(-self.side * _TAIL, 0))


def _head_of(seat: Seat) -> FRect:
    (x, y), size = seat.centre, seat.diameter
    return FRect(
        x - size * _TO_EAR, y - size * ABOVE_EYES, 2 * size * _TO_EAR, size * (ABOVE_EYES + _TO_CHIN)
    )


def bubble_for(
    canvas: UiCanvas, text: str, seat: Seat, others: Iterable[Seat], taken: list[FRect]
) -> Bubble | None:
    """In the largest type that fits between the other heads and whatever else has `taken` the wall."""
    head, heads = _head_of(seat), list(map(_head_of, others))
    inwards = 1 if head.centerx <= canvas.size[0] / 2 + 1 else -1
    rooms = {side: _room_beside(head, side, heads, taken, canvas.size[0]) for side in (inwards, -inwards)}
    for style, (side, room) in product(_STYLES, rooms.items()):
        widest = min(room.w - _TAIL - 3, _WIDEST) - 2 * _PAD_X
        if any(canvas.width_of(word, style) >= widest for word in text.split()):
            continue
        width = max(canvas.width_of(each, style) for each in canvas.lines_of(text, style, widest)) + 2
        height = canvas.height_of(text, style, width) + 2 * _PAD_Y
        if height <= room.h:
            x = head.centerx + side * (head.w / 2 + _TAIL + width / 2 + _PAD_X)
            rect = centred((x, seat.centre[1]), width + 2 * _PAD_X, height)
            return Bubble(text, rect.move(0, min(0, room.bottom - rect.bottom)), style, side)
    return None


def _room_beside(head: FRect, side: int, heads: list[FRect], taken: list[FRect], width: float) -> FRect:
    """Above the shoulders of both the speaker and the neighbour on that side."""

    def gap(to: FRect) -> float:
        return side * (to.centerx - head.centerx) - (to.w + head.w) / 2

    beside = [each for each in (*heads, *taken) if side * (each.centerx - head.centerx) > 0]
    top = min(head.top, min((each for each in beside if each in heads), key=gap, default=head).top)
    gaps = [gap(each) for each in beside if each.top < top + head.h and each.bottom > top]
    free = min(gaps, default=width - head.right if side > 0 else head.left)
    return FRect(head.right if side > 0 else head.left - free, top, free, head.h)


def draw_bubble(canvas: UiCanvas, bubble: Bubble) -> None:
    text, rect, style, side = bubble
    with canvas.ground(paper=True):
        canvas.card_stock(rect)
        tail = partial(_draw_tail, side, canvas.paint_of(theme.PANEL), canvas.paint_of(theme.PANEL_EDGE))
        at = (rect.centerx - side * (rect.w / 2 + _TAIL - 6), rect.centery + min(6, rect.h / 2 - 16))
        canvas.picture(("tail", *tail.args), at, 12, tail)
        canvas.paragraph(text, rect.inflate(-2 * _PAD_X, -2 * _PAD_Y), style, theme.TEXT, "centre")


def is_one_line(canvas: UiCanvas, text: str, plate: FRect) -> bool:
    return len(canvas.lines_of(text, theme.CAPTION, plate.w - theme.GAP)) == 1


def draw_slip(canvas: UiCanvas, text: str, plate: FRect) -> None:
    """In place of the plate's figure, and of its name too if one line is not enough."""
    first, *rest = canvas.lines_of(text, theme.CAPTION, plate.w - theme.GAP)
    lines = [first, " ".join(rest)] if rest else [first]
    slip = cut_bottom(plate.inflate(0, -8), _SLIP_LINE * len(lines))[0]
    with canvas.ground(paper=True):
        canvas.box(slip, theme.KEY, 7, theme.PANEL_EDGE)
        for words, row in zip(lines, rows(slip.inflate(-4, -2), len(lines), 0), strict=True):
            canvas.label(words, row, theme.CAPTION)


def _draw_tail(side: int, paper: Paint, edge: Paint, width: int) -> Surface:
    """It reaches two points into the bubble, to open its edge."""
    outline = "M4.5-5.4Q1 2-5.5 5.4Q0 6 4.5 4.4"
    tail = group(
        fill(outline + "H6V-5.4Z", (paper[0], paper[1], paper[2])),
        line(outline, (edge[0], edge[1], edge[2]), 0.9),
    )
    return paint(placed(tail, flip=side < 0), (width, width), (-6, -6, 12, 12))
