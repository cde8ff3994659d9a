"""The pages that are lists: a summary's points, a table of multipliers, and a chart of keys."""

from __future__ import annotations

from collections.abc import Sequence
from math import ceil
from typing import NamedTuple

from pygame import FRect

from render.art.cards import ASPECT
from render.base import theme
from render.base.geometry import centred, columns, cut_left, cut_right, cut_top, rows
from render.graphics.deck import Deck
from render.ui.canvas import UiCanvas
from render.ui.widgets.cards import COMPACT_BELOW, card_fan, card_row
from render.ui.widgets.figures import Figure
from render.ui.widgets.printed import rule, ruled_heading

_KEY_ROW, _KEY_CAP, _WIDEST_KEYS = 50, 30, 480
_ROOM_FOR_TWO = 560  # columns
_POINT_CARD, _POINT_SPREAD = 48, 0.56
_FACTOR_ROW, _FACTOR_HEADING = 76, 32


class Factor(NamedTuple):
    name: str
    when: str
    times: str


def draw_points(canvas: UiCanvas, deck: Deck, area: FRect, points: Sequence[tuple[Figure, str]]) -> None:
    """Each sentence under a fan of cards, or in a narrow area beside a row of them."""
    if area.w >= _ROOM_FOR_TWO:
        _draw_fans(canvas, deck, area, points)
        return
    cells = rows(area, len(points), 0)
    width = min(_POINT_CARD, (cells[0].h - 12) / ASPECT, area.w / 7) // 4 * 4
    span = width * (1 + _POINT_SPREAD * 2)
    room = area.w - span - theme.PAD
    style = _largest_type(canvas, points, room, cells[0].h - 6)
    for (figure, text), cell in zip(points, cells, strict=True):
        picture, words = cut_left(cell, span, theme.PAD)
        card_row(canvas, deck, figure.groups[0], picture, width, spread=_POINT_SPREAD)
        canvas.paragraph(text, centred(words.center, room, canvas.height_of(text, style, room)), style)
        if cell is not cells[0]:
            rule(canvas, cell.x, cell.right, cell.y)


def _draw_fans(canvas: UiCanvas, deck: Deck, area: FRect, points: Sequence[tuple[Figure, str]]) -> None:
    cells = [cell for row in rows(area, 2, 0) for cell in columns(row, ceil(len(points) / 2), theme.PAD)]
    width = max(COMPACT_BELOW, cells[0].h * 0.34 // 4 * 4)
    height = width * (ASPECT + 0.2) + theme.GAP
    style = _largest_type(canvas, points, cells[0].w, cells[0].h - height - 6)
    spare = cells[0].h - height - max(canvas.height_of(text, style, cells[0].w) for _, text in points)
    for (figure, text), cell in zip(points, cells, strict=False):
        picture, words = cut_top(cell.move(0, spare / 2), height, 2)
        card_fan(canvas, deck, figure.groups[0], picture.center, width)
        canvas.paragraph(text, words, style, align="centre")


def _largest_type(
    canvas: UiCanvas, points: Sequence[tuple[Figure, str]], width: float, most: float
) -> theme.Type:
    def fits(style: theme.Type) -> bool:
        return all(canvas.height_of(text, style, width) <= most for _, text in points)

    return next(filter(fits, (theme.BODY, theme.NOTE_TEXT)), theme.SMALL)


def draw_factors(canvas: UiCanvas, area: FRect, groups: Sequence[tuple[str, Sequence[Factor]]]) -> None:
    """Two columns of two-line rows, or one column with a line to each row."""
    lanes = columns(area, 2 if area.w >= _ROOM_FOR_TWO else 1, theme.MARGIN)
    depth = ceil(len(groups) / len(lanes))
    shares = [groups[start : start + depth] for start in range(0, len(groups), depth)]
    most = max(sum(len(factors) for _, factors in share) for share in shares)
    height = min(_FACTOR_ROW, (area.h - depth * _FACTOR_HEADING) / most)
    for share, rest in zip(shares, lanes, strict=True):
        for heading, factors in share:
            head, rest = cut_top(rest, _FACTOR_HEADING)
            ruled_heading(canvas, head.move(0, 3), heading)
            for index, factor in enumerate(factors):
                row, rest = cut_top(rest, height)
                if index % 2 == 0:
                    canvas.box(row, theme.ROW, 6)
                _draw_factor(canvas, row.inflate(-theme.PAD, 0), factor, in_a_line=len(lanes) == 1)


def _draw_factor(canvas: UiCanvas, row: FRect, factor: Factor, in_a_line: bool) -> None:
    taken = canvas.label(factor.times, row, theme.HEADING if in_a_line else theme.TITLE, theme.LOSS, "right")
    words = cut_right(row, taken, theme.GAP)[1]
    name, when = cut_left(words, row.w * 0.31, 8) if in_a_line else (words.move(0, -10), words.move(0, 11))
    canvas.label(factor.name, name, theme.SMALL_STRONG if in_a_line else theme.STRONG, align="left")
    canvas.label(factor.when, when, theme.SMALL, theme.QUIET, "left")


def draw_keys(canvas: UiCanvas, area: FRect, keys: Sequence[tuple[str, str]]) -> None:
    """Each key's cap beside what it does, in two columns."""
    depth = ceil(len(keys) / 2)
    chart = centred(area.center, min(area.w, _WIDEST_KEYS), min(area.h, depth * _KEY_ROW))
    for side, column in enumerate(columns(chart, 2, theme.PAD)):
        listed = keys[side * depth : (side + 1) * depth]
        cap_width = max(canvas.width_of(key, theme.SMALL_STRONG) for key, _ in listed) + theme.PAD
        for (key, does), row in zip(listed, rows(column, depth, 0), strict=False):
            place, rest = cut_left(row, cap_width, theme.GAP + 2)
            cap = centred(place.center, cap_width, _KEY_CAP)
            canvas.box(cap, theme.TEXT, theme.RADIUS / 2)
            canvas.label(key, cap, theme.SMALL_STRONG, theme.ON_LIGHT)
            canvas.label(does, rest, theme.NOTE_TEXT, align="left")
