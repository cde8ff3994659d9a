"""The story of a game as a chart: each seat's total after each round."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from functools import partial
from itertools import count
from typing import NamedTuple

from pygame import FRect, Surface

from game.core.match import Match
from game.core.protocols import Scores
from render.art import inks
from render.art.drawing import fill, group, line, paint
from render.art.paths import circle, through
from render.base import theme
from render.base.geometry import cut_bottom, cut_left, cut_right, cut_top
from render.ui.canvas import UiCanvas

_INKS = (inks.NAVY, inks.CRIMSON, inks.SUIT_GREEN, inks.VIOLET, inks.AUBURN_STRAND)
_MOST_POINTS, _MOST_DOTS = 60, 25
_RIM, _NAME_HEIGHT, _NAME_WIDTH = 5, 15, 110
_Lines = tuple[tuple[tuple[float, float], ...], ...]  # by seat, as shares of the plot


class Story(NamedTuple):
    totals: Sequence[tuple[int, Scores]]  # after that many rounds, from none
    title: str
    round_label: str
    show: Callable[[int], str]
    target: int | None = None


def totals_of(match: Match) -> list[tuple[int, Scores]]:
    """A long game is sampled at even steps."""
    rounds = len(match.rounds)
    before = range(0, rounds, -(-rounds // _MOST_POINTS))
    return [*((index, match.rounds[index].position.totals) for index in before), (rounds, match.scores)]


def ticks(low: int, high: int, most: int) -> range:
    """Round figures within those bounds: no more than `most`, which is at least two."""
    steps = (lead * 10**power for power in count() for lead in (1, 2, 5))
    ranges = (range(-(-low // step) * step, high + 1, step) for step in steps)
    return next(each for each in ranges if len(each) <= most)


def draw_story(canvas: UiCanvas, rect: FRect, story: Story, names: Sequence[str], me: int) -> None:
    values = [total for _, totals in story.totals for total in totals]
    low, high, rounds = min(values), max(1, *values), story.totals[-1][0]
    with canvas.ground(paper=True):
        canvas.card_stock(rect, theme.RADIUS + 2)
        head, plot = cut_top(rect.inflate(-2 * theme.PAD, -18), 20, 10)
        canvas.label(story.title, head, theme.SMALL_STRONG, align="left")
        foot, plot = cut_bottom(plot, 16, 6)
        levels = {level: story.show(level) for level in ticks(low, high, max(3, int(plot.h // 22)))}
        plot = cut_left(plot, max(canvas.width_of(text, theme.CAPTION) for text in levels.values()), 8)[1]
        widest = max(canvas.width_of(text, theme.CAPTION) for text in (*names, story.round_label))
        key, plot = cut_right(plot, min(widest + 2, _NAME_WIDTH), theme.PAD)

        def height_of(total: int) -> float:
            return plot.bottom - plot.h * (total - low) / (high - low)

        for level, text in levels.items():
            canvas.text(text, (plot.x - 8, height_of(level)), theme.CAPTION, theme.QUIET, "right")
            canvas.box(
                FRect(plot.x, height_of(level), plot.w, 1), theme.INLAY_EDGE if level else theme.UNLIT, 1
            )
        if story.target and story.target <= high:
            canvas.box(FRect(plot.x, height_of(story.target), plot.w, 1), theme.LOSS, 1)
        canvas.box(FRect(plot.x, plot.y, 1, plot.h), theme.UNLIT, 1)
        for number in ticks(1, rounds, int(plot.w // 36)):
            canvas.text(
                str(number), (plot.x + plot.w * number / rounds, foot.centery), theme.CAPTION, theme.QUIET
            )
        canvas.text(story.round_label, (key.x, foot.centery), theme.CAPTION, theme.QUIET, "left")
        lines = tuple(
            tuple((after / rounds, (high - totals[seat]) / (high - low)) for after, totals in story.totals)
            for seat in range(len(names))
        )
        area = plot.inflate(2 * _RIM, 2 * _RIM)
        draw = partial(_draw_lines, lines, me, plot.w, plot.h)
        canvas.picture(("story", lines, me, *plot.size), area.center, area.w, draw, area.h / area.w)
        ends = _spread([height_of(total) for total in story.totals[-1][1]], plot.bottom - 2)
        for name, y, ink in zip(names, ends, _INKS, strict=False):
            canvas.text(name, (key.x, y), theme.CAPTION, ink, "left", key.w)


def _spread(heights: Sequence[float], bottom: float) -> list[float]:
    """Moved apart until names at those heights do not touch."""
    order, placed = sorted(range(len(heights)), key=heights.__getitem__), list(heights)
    for rank, seat in enumerate(order):
        below_last = placed[order[rank - 1]] + _NAME_HEIGHT if rank else 0
        placed[seat] = min(max(heights[seat], below_last), bottom - (len(order) - 1 - rank) * _NAME_HEIGHT)
    return placed


def _draw_lines(lines: _Lines, me: int, width: float, height: float, pixels: int) -> Surface:
    parts = []
    for seat in sorted(range(len(lines)), key=lambda seat: seat == me):
        points = [complex(x * width, y * height) for x, y in lines[seat]]
        dotted = points[1:] if len(points) <= _MOST_DOTS else points[-1:]
        weight = 3.2 if seat == me else 1.8
        dots = "".join(circle(at.real, at.imag, weight / 2 + 1.8) for at in dotted)
        parts += [line(through(points), _INKS[seat], weight), fill(dots, _INKS[seat])]
    view = (-_RIM, -_RIM, width + 2 * _RIM, height + 2 * _RIM)
    return paint(group(*parts), (pixels, round(pixels * view[3] / view[2])), view)
