"""Charts: axes with ticks and units, and the lines and bars that stand in them."""

from __future__ import annotations

from collections.abc import Callable, Iterator, Sequence
from itertools import count
from math import ceil, floor, inf
from statistics import fmean
from typing import NamedTuple

from pygame import FRect, Surface

from render.art.drawing import fill, group, line, paint
from render.base import theme
from render.base.geometry import Point, centred, clamp
from render.base.palette import Paint
from render.ui.canvas import UiCanvas

_LINE, _DOT = 2.2, 7
_WASH, _WASH_STRENGTH = (60, 150, 240), 0.2
_TICK, _TICK_ROW, _LABEL_GAP = 4, 21, 8
_LEAST_RISE, _LEAST_RUN = 24, 44  # between two ticks
_MOST_POINTS, _MOST_DOTS = 60, 20
_WIDEST_BAR, _OVER_BAR = 40, 18


class Axis(NamedTuple):
    low: float
    high: float
    ticks: Sequence[tuple[float, str]]

    def share(self, value: float) -> float:
        return (value - self.low) / (self.high - self.low) if self.high > self.low else 0.5


class Plot(NamedTuple):
    """The room between the axes."""

    rect: FRect
    across: Axis
    up: Axis

    def at(self, x: float, y: float) -> Point:
        rect = self.rect
        return rect.x + rect.w * self.across.share(x), rect.bottom - rect.h * self.up.share(y)

    def value_across(self, x: float) -> float:
        low, high, _ = self.across
        return low + (high - low) * clamp((x - self.rect.x) / self.rect.w, 0, 1)


def round_step(fits: Callable[[int], bool]) -> int:
    """The first of 1, 2, 5, 10, 20 and so on that fits."""
    steps: Iterator[int] = (lead * 10**power for power in count() for lead in (1, 2, 5))
    return next(filter(fits, steps))


def value_axis(values: Sequence[float], height: float, show: Callable[[int], str]) -> Axis:
    """From one round figure to another, in steps large enough that no two ticks read the same."""
    low, high, most = min(values), max(values), clamp(height // _LEAST_RISE, 3, 6)

    def marks(step: int) -> range:
        first = floor(low / step)
        return range(first * step, max(first + 1, ceil(high / step)) * step + 1, step)

    def fits(step: int) -> bool:
        return high - low <= step * most and most >= len(marks(step)) == len(set(map(show, marks(step))))

    ticks = marks(round_step(fits))
    return Axis(ticks[0], ticks[-1], [(tick, show(tick)) for tick in ticks])


def counted(last: int, width: float) -> list[int]:
    """Which of the numbers from 1 to `last` get a tick."""
    step = round_step(lambda step: last / step <= max(2, width / _LEAST_RUN))
    return list(range(1, last + 1, step)) if step <= 2 else [1, *range(step, last + 1, step)]


def draw_axes(canvas: UiCanvas, rect: FRect, across: Axis, up: Axis, counts: str) -> Plot:
    """`counts` names what the ticks along the foot count, and stands before them."""
    gutter = max(canvas.width_of(text, theme.CAPTION) for text in (counts, *(text for _, text in up.ticks)))
    left = rect.x + gutter + _LABEL_GAP + 2
    inner = FRect(left, rect.y + _DOT, rect.right - left - _DOT, rect.h - _DOT - _TICK_ROW)
    plot, foot = Plot(inner, across, up), inner.bottom + _TICK_ROW - 7
    for value, text in up.ticks:
        y = plot.at(0, value)[1]
        ink = theme.UNLIT if value in (0, up.low) else theme.INLAY_EDGE
        canvas.box(FRect(left - _TICK, y - 0.5, inner.w + _TICK, 1), ink, 0)
        canvas.text(text, (left - _LABEL_GAP, y), theme.CAPTION, theme.QUIET, "right")
    canvas.box(FRect(left - 0.5, inner.y, 1, inner.h), theme.UNLIT, 0)
    canvas.text(counts, (left - _LABEL_GAP - 2, foot), theme.CAPTION, theme.TEXT, "right")
    taken = -inf
    for value, text in across.ticks:
        x, half = plot.at(value, 0)[0], canvas.width_of(text, theme.CAPTION) / 2
        if x - half > taken + _TICK:
            canvas.box(FRect(x - 0.5, inner.bottom, 1, _TICK), theme.UNLIT, 0)
            canvas.text(text, (min(x, rect.right + _TICK - half), foot), theme.CAPTION, theme.QUIET)
            taken = x + half
    return plot


def dot(canvas: UiCanvas, at: Point, size: float = _DOT) -> None:
    canvas.box(centred(at, size, size), theme.PANEL, size, theme.COACH, 2)


def curve(canvas: UiCanvas, plot: Plot, points: Sequence[Point], has_wash: bool = True) -> None:
    """A line. Its wash lies between it and zero."""
    rect, ink = plot.rect.inflate(2 * _LINE, 2 * _LINE), canvas.paint_of(theme.COACH)
    shares = tuple((plot.across.share(x), plot.up.share(y)) for x, y in points)
    ground = clamp(plot.up.share(0), 0, 1) if has_wash else None
    size, stroke = (canvas.px(rect.w), canvas.px(rect.h)), _LINE * canvas.unit
    image = canvas.images.sized(
        ("curve", shares, ground, ink), size, lambda: _draw_curve(shares, ground, size, stroke, ink)
    )
    canvas.place(image, rect.center)


def thinned(values: Sequence[float], most: int) -> list[Point]:
    """Numbered from 1. Means of equal stretches, so that ten thousand games draw as quickly as fifty."""
    parts = min(most, len(values))
    spans = ((len(values) * n // parts, len(values) * (n + 1) // parts) for n in range(parts))
    return [((start + end + 1) / 2, fmean(values[start:end])) for start, end in spans]


def line_chart(
    canvas: UiCanvas,
    rect: FRect,
    values: Sequence[float],
    show: Callable[[int], str],
    counts: str,
    from_zero: bool,
) -> None:
    points = thinned(values, _MOST_POINTS)
    up = value_axis([y for _, y in points] + [0] * from_zero, rect.h - _TICK_ROW, show)
    ticks = [(number, f"{number:,}") for number in counted(len(values), rect.w)]
    plot = draw_axes(canvas, rect, Axis(0.75, len(values) + 0.25, ticks), up, counts)
    curve(canvas, plot, points)
    if len(points) <= _MOST_DOTS:
        for point in points:
            dot(canvas, plot.at(*point))


def bar_chart(canvas: UiCanvas, rect: FRect, bars: Sequence[tuple[str, int]], counts: str) -> None:
    """Each bar has its figure above it."""
    rect = FRect(rect.x, rect.y + _OVER_BAR / 2, rect.w, rect.h - _OVER_BAR / 2)
    up = value_axis([0, *(amount for _, amount in bars)], rect.h - _TICK_ROW, "{:,}".format)
    across = Axis(-0.5, len(bars) - 0.5, [(index, label) for index, (label, _) in enumerate(bars)])
    plot = draw_axes(canvas, rect, across, up, counts)
    width = min(plot.rect.w / len(bars) * 0.64, _WIDEST_BAR)
    for index, (_, amount) in enumerate(bars):
        x, y = plot.at(index, amount)
        if amount:
            canvas.box(FRect(x - width / 2, y, width, plot.rect.bottom - y), theme.CHOSEN, 2, theme.METAL)
        tag = centred((x, y - 10), canvas.width_of(f"{amount:,}", theme.CAPTION) + 4, 15)
        canvas.box(tag, theme.PANEL, 0)  # keeps the grid out of the figure
        canvas.text(f"{amount:,}", tag.center, theme.CAPTION)


def _draw_curve(
    shares: Sequence[Point], ground: float | None, size: tuple[int, int], stroke: float, ink: Paint
) -> Surface:
    def spot(x: float, y: float) -> str:
        return (
            f"{stroke + x * (size[0] - 2 * stroke):.1f} {size[1] - stroke - y * (size[1] - 2 * stroke):.1f}"
        )

    path, colour = "M" + "L".join(spot(*share) for share in shares), (ink[0], ink[1], ink[2])
    if ground is None:
        return paint(line(path, colour, stroke), size, (0, 0, *size))
    wash = f"{path}L{spot(shares[-1][0], ground)}L{spot(shares[0][0], ground)}Z"
    return paint(group(fill(wash, _WASH, _WASH_STRENGTH), line(path, colour, stroke)), size, (0, 0, *size))
