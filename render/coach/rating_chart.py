"""The rating round by round, with its uncertainty, against the four levels."""

from __future__ import annotations

from collections.abc import Mapping

from pygame import FRect

from game.storage.progress import Progress
from game.text.language import Catalogue
from render.base import theme
from render.base.geometry import centred, clamp, cut_right
from render.base.palette import mixed
from render.ui.canvas import UiCanvas
from render.ui.widgets.charts import Axis, counted, curve, dot, draw_axes

_LEAST_ROUNDS, _MOST_DOTS = 5, 20
_LABEL_PITCH = 16


def draw_rating_chart(
    canvas: UiCanvas, rect: FRect, words: Catalogue, progress: Progress, levels: Mapping[str, float]
) -> None:
    names = {level: words(f"level.{level}") for level in levels}
    side, rect = cut_right(rect, max(canvas.width_of(name, theme.CAPTION) for name in names.values()), 2)
    last = max(progress.rounds, _LEAST_ROUNDS)
    across = Axis(0.5, last + 0.5, [(number, f"{number:,}") for number in counted(last, rect.w)])
    up = Axis(0, 100, [(value, str(value)) for value in (0, 50, 100)])
    plot = draw_axes(canvas, rect, across, up, words("statistics.axis.round"))
    band = mixed(canvas.paint_of(theme.PANEL), canvas.paint_of(theme.COACH), 0.2)
    width = min(12, 0.8 * plot.rect.w / max(len(progress.ratings), _LEAST_ROUNDS))
    for number, (value, margin) in progress.ratings:
        (x, top), (_, foot) = (plot.at(number, clamp(value + way * margin, 0, 100)) for way in (1, -1))
        canvas.box(FRect(x - width / 2, top, width, foot - top), band, width / 2)
    lowest = plot.rect.y - _LABEL_PITCH
    for level in sorted(levels, key=lambda level: -levels[level]):
        y = plot.at(0, levels[level])[1]
        lowest = max(y, lowest + _LABEL_PITCH)
        canvas.box(centred((plot.rect.centerx, y), plot.rect.w, 1.5), theme.METAL, 0)
        canvas.text(names[level], (side.x, lowest), theme.CAPTION, theme.TEXT, "left")
    points = [(float(number), rating.value) for number, rating in progress.ratings]
    if points:
        curve(canvas, plot, points, has_wash=False)
    for point in points if len(points) <= _MOST_DOTS else points[-1:]:
        dot(canvas, plot.at(*point), 9)
