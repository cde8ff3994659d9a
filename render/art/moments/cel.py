"""One moving part of a big moment, as an animator would paint it on a sheet of its own."""

from __future__ import annotations

from collections.abc import Callable, Hashable, Iterator
from typing import NamedTuple, ParamSpec

import pygame
from pygame import Rect, Surface

from render.art.drawing import Box, Drawing, paint

P = ParamSpec("P")
_BAND = 20_000  # pixels, which take a few ms to paint


class Cel(NamedTuple):
    draw: Callable[[], Drawing]
    view: Box
    name: Hashable

    def area(self, scale: float) -> Rect:
        """In pixels from its origin. Cels whose views meet have areas that meet."""
        left, top, width, height = self.view
        x, y = round(left * scale), round(top * scale)
        return Rect(
            x, y, max(1, round((left + width) * scale) - x), max(1, round((top + height) * scale) - y)
        )

    def painting(self, scale: float) -> Iterator[Surface]:
        """Adds a band at each step, so that a large one can be spread over several frames."""
        area, drawing = self.area(scale), self.draw()
        picture, step = Surface(area.size, pygame.SRCALPHA), max(1, _BAND // area.w)
        for top in range(0, area.h, step):
            height = min(step, area.h - top)
            view = (area.x / scale, (area.y + top) / scale, area.w / scale, height / scale)
            picture.blit(paint(drawing, (area.w, height), view), (0, top), None, pygame.BLEND_RGBA_MAX)
            yield picture

    def painted(self, scale: float) -> Surface:
        return list(self.painting(scale))[-1]


def cel(across: float, down: float) -> Callable[[Callable[P, Drawing]], Callable[P, Cel]]:
    """For a drawing that reaches that far each way from its origin. It is not made until it is painted."""

    def decorate(draw: Callable[P, Drawing]) -> Callable[P, Cel]:
        def named(*args: P.args, **kwargs: P.kwargs) -> Cel:
            view = (-across, -down, 2 * across, 2 * down)
            return Cel(lambda: draw(*args, **kwargs), view, (draw, args, *kwargs.items()))

        return named

    return decorate


def narrowed(drawing: Drawing, share: float) -> Drawing:
    """As a flat thing looks when it is turned partly edge on."""
    return Drawing(f'<g transform="scale({share} 1)">{drawing.markup}</g>')
