"""What a staging draws with, for one frame."""

from __future__ import annotations

from collections.abc import Callable, Hashable
from dataclasses import dataclass, field
from functools import partial

import numpy as np
import pygame
from pygame import Rect, Surface, transform

from render.art.moments.cel import Cel
from render.base import theme
from render.base.geometry import Point
from render.graphics import typeset
from render.graphics.canvas import Canvas
from render.graphics.painter import DrawItem
from render.table.flourish import Burst, draw_burst
from render.table.layout import Layout
from render.table.seats import Seat

Offcuts = dict[Hashable, Surface]
_STRETCH_STEP = 512  # pixels: while a ribbon unfurls, it is cut from a longer piece
SETTLED = 60.0  # the age that a still picture shows


@dataclass
class Stage:
    canvas: Canvas
    layout: Layout
    age: float
    leaving: float = 0  # from 0 to 1
    seat: Seat | None = None  # whose moment it is
    speaker: Seat | None = None
    headline: str = ""
    byline: str = ""
    # Cut and turned pictures are kept for one frame only: one that is at rest is then not painted again.
    last_offcuts: Offcuts = field(default_factory=dict)
    offcuts: Offcuts = field(default_factory=dict)
    wanted: dict[Hashable, tuple[Cel, float]] | None = None  # in a rehearsal, cels are only noted here

    def put(
        self, cel: Cel, at: Point, scale: float = 1, opacity: float = 1, zoom: float = 1, turn: float = 0
    ) -> None:
        """`zoom` and `turn` work on the pixels, about their middle, so they are for small cels only."""
        if opacity <= 0 or zoom <= 0.05 or not (found := self._find(cel, at, scale)):
            return
        image, area = found
        pose = (round(-turn, 1), round(zoom, 2))
        if pose != (0, 1):
            image = self.offcut((image, pose), partial(transform.rotozoom, image, *pose))
            area = image.get_rect(center=area.center)
        self.show(image, area, opacity)

    def put_behind_rail(self, cel: Cel, at: Point, scale: float) -> None:
        if not (found := self._find(cel, at, scale)):
            return
        (image, area), unit = found, self.canvas.unit

        def cut() -> Surface:
            across = np.arange(area.left, area.right) / unit
            rail = self.layout.rail
            edge = np.interp(across, across[::8], [rail.far_edge(x) * unit - area.y for x in across[::8]])
            top, bottom = (int(np.clip(y, 0, area.h)) for y in (edge.min(), edge.max() + 1))
            part = image.subsurface((0, 0, area.w, bottom)).copy()
            if bottom > top:
                alpha = pygame.surfarray.pixels_alpha(part)[:, top:]
                alpha[:] = alpha * np.clip(edge[:, None] - np.arange(top, bottom), 0, 1)
            return part

        part = self.offcut((image, *area), cut)
        if part.height:
            self.show(part, part.get_rect(topleft=area.topleft))

    def stretch(self, cel: Cel, left: float, right: float, y: float, scale: float, opacity: float) -> None:
        """A sliver, repeated from side to side."""
        unit = self.canvas.unit
        width = round(right * unit) - round(left * unit)
        if (found := self._find(cel, (left, y), scale)) and width > 0:
            sliver, area = found
            size = (-(-width // _STRETCH_STEP) * _STRETCH_STEP, area.h)
            whole = self.offcut((sliver, size), partial(transform.scale, sliver, size))
            part = self.offcut((whole, width), partial(whole.subsurface, (0, 0, width, area.h)))
            self.show(part, part.get_rect(topleft=area.topleft), opacity)

    def write(
        self, text: str, at: Point, style: theme.Type, ink: theme.Colour, width: float, opacity: float = 1
    ) -> None:
        canvas, before = self.canvas, self.canvas.opacity
        canvas.opacity *= opacity
        if opacity > 0:
            canvas.text(text, at, style, ink, width=width)
        canvas.opacity = before

    def write_aslant(
        self, text: str, at: Point, size: float, width: float, turn: float, opacity: float
    ) -> None:
        canvas = self.canvas

        def draw() -> Surface:
            fitted = typeset.fit(text, canvas.px(size), True, canvas.px(width))
            return transform.rotozoom(typeset.draw_line(*fitted, True, theme.ON_DARK, canvas.suits), -turn, 1)

        image = canvas.images.get(("aslant", text, canvas.px(size), turn), draw)
        self.show(image, image.get_rect(center=self._pixel(at)), opacity)

    def burst(self, burst: Burst, at: Point, since: float, lasts: float, count: int, reach: float) -> None:
        before = self.canvas.opacity
        self.canvas.opacity *= 1 - self.leaving
        draw_burst(self.canvas, burst, at, (self.age - since) / lasts, count, reach)
        self.canvas.opacity = before

    def offcut(self, key: Hashable, make: Callable[[], Surface]) -> Surface:
        image = self.offcuts[key] = self.last_offcuts.get(key) or make()
        return image

    def show(self, image: Surface, area: Rect, opacity: float = 1) -> None:
        alpha = round(255 * min(1, opacity) * self.canvas.opacity)
        self.canvas.items.append(DrawItem(image, (area.x, area.y, area.w, area.h), alpha))

    def _pixel(self, at: Point) -> tuple[int, int]:
        return round(at[0] * self.canvas.unit), round((at[1] + self.canvas.drop) * self.canvas.unit)

    def _find(self, cel: Cel, at: Point, scale: float) -> tuple[Surface, Rect] | None:
        pixels = scale * self.canvas.unit
        key = (cel.name, pixels)
        if self.wanted is not None:
            self.wanted[key] = (cel, pixels)
            return None
        return self.canvas.images.get(key, partial(cel.painted, pixels)), cel.area(pixels).move(
            self._pixel(at)
        )
