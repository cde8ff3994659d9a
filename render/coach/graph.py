"""The review's graph: the result that the player could expect, move by move."""

from __future__ import annotations

from collections.abc import Callable

from pygame import FRect

from game.coach.analyst import Analysis
from render.base import theme
from render.base.geometry import Point, centred
from render.coach.timeline import Timeline
from render.ui.canvas import UiCanvas
from render.ui.widgets.charts import Axis, Plot, counted, curve, dot, draw_axes, value_axis

_MARK, _KNOB = 16, 11


def mistake_mark(canvas: UiCanvas, centre: Point) -> None:
    canvas.box(centred(centre, _MARK, _MARK), theme.LOSS, _MARK, theme.PANEL)
    for rise, height in ((-1.5, 6), (3.8, 2.4)):
        canvas.box(centred((centre[0], centre[1] + rise), 2.4, height), theme.INVERSE, 1)


def expected_results(timeline: Timeline, analysis: Analysis) -> list[float]:
    """For each still that the analysis has reached: straight lines between the player's choices."""
    stills = timeline.stills
    known = {
        number: analysis.verdicts[still.shown].expected
        for number, still in enumerate(stills)
        if still.shown is not None and still.shown in analysis.verdicts
    }
    if stills[-1].position.turn is None and len(analysis.verdicts) == len(analysis.choices):
        known[len(stills) - 1] = stills[-1].position.scores[analysis.seat]
    values: list[float] = []
    for number, value in known.items():
        start, span = values[-1] if values else value, number + 1 - len(values)
        values += [start + (value - start) * (passed + 1) / span for passed in range(span)]
    return values


def draw_graph(
    canvas: UiCanvas,
    rect: FRect,
    timeline: Timeline,
    at: int,
    analysis: Analysis,
    show: Callable[[int], str],
    counts: str,
) -> Plot:
    """With a mark on each mistake, and a line at the still that the table shows."""
    values = expected_results(timeline, analysis)
    ends = {each.chapter.number: each.stills[-1] for each in timeline.entries if each.chapter.number}
    ticks = [(ends[number], str(number)) for number in counted(len(ends), rect.w * 1.2) if number in ends]
    across = Axis(0, len(timeline.stills) - 1, ticks)
    plot = draw_axes(canvas, rect, across, value_axis([0, *values], rect.h, show), counts)
    if values:
        curve(canvas, plot, list(enumerate(values)))
    x, mistakes = plot.at(at, 0)[0], timeline.showing(analysis.mistakes)
    canvas.box(centred((x, plot.rect.centery), 2, plot.rect.h), theme.CHOSEN, 1)
    if at < len(values) and at not in mistakes:
        dot(canvas, _on_plot(plot, at, values[at]), _KNOB)
    for number in mistakes:
        mistake_mark(canvas, _on_plot(plot, number, values[number]))
    return plot


def _on_plot(plot: Plot, still: int, value: float) -> Point:
    """A mark on an axis is moved in a little, to keep clear of the ticks' figures."""
    x, y = plot.at(still, value)
    return max(x, plot.rect.x + 2), min(y, plot.rect.bottom - 2)
