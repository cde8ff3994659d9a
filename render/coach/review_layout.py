"""Where the parts of the review's panel go: down the right of a wide window, or in a tall one's foot."""

from __future__ import annotations

from dataclasses import dataclass
from functools import lru_cache

from pygame import FRect

from render.base import theme
from render.base.geometry import Point, clamp, columns, cut_bottom, cut_right, cut_top, rows
from render.graphics.canvas import is_wide

_SIDE, _FOOT = 330, 230
_OUTSIDE, _INSIDE, _GAP = 4, 13, 5
_ROW, _CLOSE = theme.LEAST_TOUCH, 58
LIST_HEADING = 20


@dataclass(frozen=True)
class ReviewLayout:
    table: Point  # the size that is left for it
    panel: FRect
    band: FRect | None  # of felt, behind the round and the way out
    tabs: FRect | None  # where there are tabs, the parts below them share one place
    close: FRect
    rounds: FRect
    switches: FRect
    verdict: FRect
    graph: FRect
    chapters: FRect
    buttons: tuple[FRect, ...]  # back, forward, next mistake, try again, play on


@lru_cache(maxsize=2)
def review_layout(window: Point) -> ReviewLayout:
    return (_beside if is_wide(window) else _beneath)(FRect((0, 0), window))


def _beside(window: FRect) -> ReviewLayout:
    side, table = cut_right(window, _SIDE)
    panel = side.inflate(-2 * _OUTSIDE, -2 * _OUTSIDE)
    head, rest = cut_top(panel.inflate(-2 * _INSIDE, -2 * _INSIDE), _ROW, _GAP + 1)
    band = head.inflate(8, 8)
    close, rounds = cut_right(head, _CLOSE, _GAP)
    switches, rest = cut_top(rest, _ROW, 3)
    practice, rest = cut_bottom(rest, _ROW + 4, _GAP)
    steps, rest = cut_bottom(rest, _ROW, _GAP)
    verdict, rest = cut_top(rest, clamp(rest.h * 0.27, 128, 150), 6)
    listed = (rest.h - LIST_HEADING - clamp(rest.h * 0.33, 108, 170)) // _ROW * _ROW + LIST_HEADING
    chapters, graph = cut_bottom(rest, listed + 0.01, 6)
    buttons = (*columns(steps, 2, _GAP), *columns(practice, 3, _GAP))
    return ReviewLayout(
        table.size, panel, band, None, close, rounds, switches, verdict, graph, chapters, buttons
    )


def _beneath(window: FRect) -> ReviewLayout:
    foot, table = cut_bottom(window, _FOOT)
    panel = foot.inflate(-2 * _OUTSIDE, -_OUTSIDE)
    head, rest = cut_top(panel.inflate(-2 * _INSIDE, -2 * theme.EDGE), _ROW, 6)
    close, tabs = cut_right(head, _CLOSE, theme.GAP)
    keys, body = cut_bottom(rest, _ROW + 2, 4)
    rounds, switches = rows(body.inflate(0, -4), 2, 6)
    buttons = tuple(columns(keys, 5, _GAP))
    return ReviewLayout(table.size, panel, None, tabs, close, rounds, switches, body, body, body, buttons)
