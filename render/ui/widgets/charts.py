"""Line and bar charts."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from itertools import pairwise
from statistics import fmean

import pygame
from pygame import FRect, Surface

from render.base import theme
from render.base.geometry import Point, columns, cut_bottom, cut_left, cut_top
from render.ui.canvas import UiCanvas

_OVERSAMPLE = 2
_LINE = 2.2


def thinned(values: Sequence[float], most: int) -> list[float]:
    """Means of equal stretches, so that ten thousand games draw as quickly as fifty."""
    count = min(most, len(values))
    return [fmean(values[len(values) * n // count : len(values) * (n + 1) // count]) for n in range(count)]


def chart_frame(canvas: UiCanvas, rect: FRect, title: str) -> FRect:
    canvas.box(rect, theme.ROW)
    head, plot = cut_top(rect.inflate(-24, -16), 24, theme.GAP)
    canvas.label(title, head, theme.SMALL_STRONG, theme.QUIET, "left")
    return plot


def curve(canvas: UiCanvas, rect: FRect, values: Sequence[float], low: float, high: float) -> list[Point]:
    """A line over a wash. Gives where each value falls."""
    shares = tuple((value - low) / (high - low) if high > low else 0.5 for value in values)
    shares *= 2 if len(shares) == 1 else 1
    size, stroke = (canvas.px(rect.w), canvas.px(rect.h)), _LINE * canvas.unit
    image = canvas.images.sized(("curve", shares), size, lambda: _draw_curve(shares, size, stroke))
    canvas.place(image, rect.center)
    inner = rect.inflate(-2 * _LINE, -2 * _LINE)
    return [
        (inner.x + inner.w * n / (len(shares) - 1), inner.bottom - inner.h * share)
        for n, share in enumerate(shares)
    ]


def line_chart(canvas: UiCanvas, plot: FRect, values: Sequence[float], show: Callable[[float], str]) -> None:
    values = thinned(values, 60)
    low, high = min(values), max(values)
    axis, plot = cut_left(
        plot.inflate(0, -theme.GAP), max(canvas.width_of(show(v), theme.CAPTION) for v in (low, high)), 8
    )
    for value, y in ((high, plot.top), (low, plot.bottom)) if high > low else ((high, plot.centery),):
        canvas.text(show(value), (axis.right, y), theme.CAPTION, theme.QUIET, "right")
        canvas.box(FRect(plot.x, y, plot.w, 1), theme.PANEL_EDGE, 1)
    curve(canvas, plot, values, low, high)


def bar_chart(canvas: UiCanvas, plot: FRect, bars: Sequence[tuple[str, int]]) -> None:
    most = max(1, *(count for _, count in bars))
    for (label, count), cell in zip(bars, columns(plot, len(bars), theme.GAP), strict=True):
        foot, cell = cut_bottom(cell, 20)
        canvas.label(label, foot, theme.CAPTION, theme.QUIET)
        height = max(3, (cell.h - 20) * count / most)
        width = min(cell.w, 44)
        canvas.box(FRect(cell.centerx - width / 2, cell.bottom - height, width, height), theme.COACH, 4)
        canvas.text(f"{count:,}", (cell.centerx, cell.bottom - height - 11), theme.SMALL_STRONG)


def _draw_curve(shares: Sequence[float], size: tuple[int, int], stroke: float) -> Surface:
    width, height, stroke = size[0] * _OVERSAMPLE, size[1] * _OVERSAMPLE, stroke * _OVERSAMPLE
    large = Surface((width, height), pygame.SRCALPHA)
    large.fill((*theme.COACH_RING, 0))
    across, down = (width - 2 * stroke) / (len(shares) - 1), height - 2 * stroke
    points = [
        pygame.Vector2(stroke + n * across, height - stroke - share * down) for n, share in enumerate(shares)
    ]
    pygame.draw.polygon(
        large, (*theme.COACH_RING, 34), [(points[0].x, height), *points, (points[-1].x, height)]
    )
    for start, end in pairwise(points):
        side = (end - start).rotate(90).normalize() * stroke / 2
        pygame.draw.polygon(large, theme.COACH_RING, [start + side, end + side, end - side, start - side])
        pygame.draw.circle(large, theme.COACH_RING, end, stroke / 2)
    return pygame.transform.smoothscale(large, size)
