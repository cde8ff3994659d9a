"""What every staging has: a ribbon that says what happened, and a halo behind whoever did it."""

from __future__ import annotations

from render.art import inks
from render.art.moments import ribbon
from render.art.moments.ribbon import Silk
from render.base import theme
from render.base.geometry import Point, clamp, ease_out
from render.table.staging.stage import Stage
from render.table.staging.timing import between, overshoot

_UNFURLING = 0.26
_EMBLEM = 104  # across, in a cel's own measure
_TITLE_TYPE = 46
_TITLE = 1.45  # times the size of a plain ribbon


def halo(stage: Stage, silk: Silk, since: float) -> None:
    if seat := stage.seat:
        opacity = between(stage.age, since, since + 0.1) * (1 - stage.leaving)
        stage.put(ribbon.halo(silk), seat.centre, seat.diameter / 100, opacity)


def emblem_place(stage: Stage) -> tuple[Point, float]:
    """Its middle and scale. A small moment keeps between the cards on the table and those in the hand."""
    layout, top = stage.layout, stage.layout.prompt.top - 4
    size = clamp((layout.hand.top - top) // 8 * 8, 56, 96)
    length = _caption_width(stage) + size + ribbon.TAIL
    return (layout.prompt.centerx - length / 2 + size / 2, top + size / 2), size / _EMBLEM


def caption(stage: Stage, silk: Silk, since: float) -> None:
    """It unfurls from behind the emblem."""
    ((x, y), scale), width = emblem_place(stage), _caption_width(stage)
    progress, left = between(stage.age, since, since + _UNFURLING), x + scale * _EMBLEM / 2
    right, opacity = x + (left + width - x) * ease_out(progress), (1 - stage.leaving) * (progress > 0)
    stage.stretch(ribbon.band(silk), x, right, y, 1, opacity)
    stage.put(ribbon.end(silk, 1), (right, y), 1, opacity)
    opacity *= between(progress, 0.5, 1)
    stage.write(stage.headline, (left + width / 2 + 2, y - 8), theme.HEADING, theme.ON_DARK, width, opacity)
    stage.write(stage.byline, (left + width / 2 + 2, y + 12), theme.NOTE, inks.PALE_GOLD, width, opacity)


def _caption_width(stage: Stage) -> float:
    canvas = stage.canvas
    width = max(canvas.width_of(stage.headline, theme.HEADING), canvas.width_of(stage.byline, theme.NOTE))
    return min(width + theme.MARGIN, canvas.size[0] - _EMBLEM - ribbon.TAIL)


def title(stage: Stage, silk: Silk, at: Point, since: float, size: float) -> float:
    """A grand moment's ribbon, with the byline on a lesser one. Gives half its length."""
    style, scale = theme.Type(_TITLE_TYPE * size, True), _TITLE * size
    half = banner(stage, silk, at, stage.headline, style, scale, since, 290 * size)
    byline(stage, silk, (at[0], at[1] + ribbon.HEIGHT * scale / 2 + 26), since + 0.15)
    return half


def byline(stage: Stage, silk: Silk, at: Point, since: float) -> None:
    banner(stage, silk, at, stage.byline, theme.HEADING, 0.72, since)


def banner(
    stage: Stage,
    silk: Silk,
    at: Point,
    text: str,
    style: theme.Type,
    scale: float,
    since: float,
    least: float = 0,
) -> float:
    (x, y), canvas = at, stage.canvas
    width = min(
        max(least, canvas.width_of(text, style) + 24 * scale), canvas.size[0] - 2 * ribbon.TAIL * scale
    )
    progress = between(stage.age, since, since + _UNFURLING)
    # It leaves by furling, so that only a short piece has to fade.
    half = width / 2 * overshoot(progress) * (1 - between(stage.leaving, 0.2, 0.9) ** 2)
    opacity = between(progress, 0, 0.15) * between(stage.leaving, 1, 0.7)
    if opacity:
        stage.stretch(ribbon.band(silk), x - half, x + half, y, scale, opacity)
        for side in (-1, 1):
            stage.put(ribbon.end(silk, side), (x + side * half, y), scale, opacity)
        shown = between(progress, 0.3, 0.6) * between(stage.leaving, 0.3, 0)
        stage.write(text, at, style, theme.ON_DARK, width, shown)
    return half + ribbon.HEM * scale
