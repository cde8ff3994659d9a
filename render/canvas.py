"""What scenes draw on. It takes points, and collects the frame as a list of cached images."""

from __future__ import annotations

from collections.abc import Callable, Hashable
from typing import Literal

import pygame
from pygame import FRect, Surface

from render import panels, theme, typeset
from render.art.icons import draw_icon
from render.compositor import Stamp
from render.controls import Controls
from render.geometry import Point
from render.studio import Studio
from render.theme import Colour, Type

Align = Literal["left", "centre", "right"]
_ALIGNMENT = {"left": 0.0, "centre": 0.5, "right": 1.0}
_SCRIM_STRIP = 96


class Canvas:
    def __init__(self, studio: Studio, pixels: tuple[int, int], unit: float) -> None:
        self.studio = studio
        self.pixels = pixels
        self.unit = unit  # pixels to a point
        self.size: Point = (pixels[0] / unit, pixels[1] / unit)
        self.stamps: list[Stamp] = []
        self.controls = Controls()
        self.opacity = 1.0
        self.drop = 0.0  # moves a whole scene down while it arrives or leaves
        self.restless = False  # something is still moving, so another frame is due

    @property
    def rect(self) -> FRect:
        return FRect((0, 0), self.size)

    @property
    def wide(self) -> bool:
        return is_wide(self.size)

    def px(self, length: float) -> int:
        return max(1, round(length * self.unit))

    def stamp(self, image: Surface, at: Point, anchor: Point = (0.5, 0.5), alpha: float = 1.0) -> None:
        strength = round(alpha * self.opacity * 255)
        if strength > 0:
            x = round(at[0] * self.unit - image.width * anchor[0])
            y = round((at[1] + self.drop) * self.unit - image.height * anchor[1])
            self.stamps.append(Stamp(image, x, y, min(strength, 255)))

    def picture(
        self, name: Hashable, centre: Point, width: float, draw: Callable[[int], Surface], aspect: float = 1
    ) -> None:
        """A drawing that is a function of its width in pixels."""
        across = self.px(width)
        self.stamp(self.studio.sized(name, (across, round(across * aspect)), lambda: draw(across)), centre)

    def icon(self, name: str, centre: Point, size: float, colour: Colour = theme.TEXT) -> None:
        ink = (colour[0], colour[1], colour[2])
        self.picture(("icon", name, ink), centre, size, lambda across: draw_icon(name, across, ink))

    def box(
        self,
        rect: FRect,
        fill: Colour,
        radius: float = theme.RADIUS,
        edge: Colour = theme.CLEAR,
        stroke: float = 1,
    ) -> None:
        shape = ((self.px(rect.w), self.px(rect.h)), self.px(radius), fill, edge, max(1, stroke * self.unit))
        self.stamp(self.studio.get(("box", shape), lambda: panels.rounded_box(*shape)), rect.center)

    def ring(self, rect: FRect, colour: Colour, radius: float = theme.RADIUS) -> None:
        self.box(rect, theme.CLEAR, radius, colour, theme.RING)

    def shadow(self, rect: FRect, radius: float, blur: float, strength: int = 110) -> None:
        shape = ((self.px(rect.w), self.px(rect.h)), self.px(radius), self.px(blur), strength)
        image = self.studio.get(("shadow", shape), lambda: panels.soft_shadow(*shape))
        self.stamp(image, (rect.centerx, rect.centery + blur / 3))

    def scrim(self) -> None:
        """Darken all that has been drawn. One strip is repeated, to spare a window's worth of memory."""
        size, colour = (
            (self.pixels[0], _SCRIM_STRIP),
            (*theme.SCRIM[:3], round(theme.SCRIM[3] * self.opacity)),
        )

        def draw() -> Surface:
            strip = Surface(size, pygame.SRCALPHA)
            strip.fill(colour)
            return strip

        strip = self.studio.get(("scrim", size), draw) if self.opacity == 1 else draw()
        self.stamps += [Stamp(strip, 0, y, 255) for y in range(0, self.pixels[1], _SCRIM_STRIP)]

    def width_of(self, text: str, style: Type) -> float:
        return typeset.measure(text, self.px(style.size), style.bold) / self.unit

    def text(
        self,
        text: str,
        at: Point,
        style: Type = theme.BODY,
        colour: Colour = theme.TEXT,
        align: Align = "centre",
        width: float | None = None,
    ) -> float:
        """One line, with its middle at the height of `at`. Gives the width that it took."""
        if not text:
            return 0
        size = self.px(style.size)
        if width is not None:
            text, size = typeset.fit(text, size, style.bold, self.px(width))
        line = (text, size, style.bold, colour)
        image = self.studio.get(line, lambda: typeset.draw_line(*line))
        self.stamp(image, at, (_ALIGNMENT[align], 0.5))
        return image.width / self.unit

    def label(
        self,
        text: str,
        rect: FRect,
        style: Type = theme.BODY,
        colour: Colour = theme.TEXT,
        align: Align = "centre",
    ) -> float:
        """One line, fitted into a rectangle."""
        return self.text(
            text, (rect.x + rect.w * _ALIGNMENT[align], rect.centery), style, colour, align, rect.w
        )

    def lines_of(self, text: str, style: Type, width: float) -> tuple[str, ...]:
        return typeset.wrap(text, self.px(style.size), style.bold, self.px(width))

    def height_of(self, text: str, style: Type, width: float) -> float:
        return len(self.lines_of(text, style, width)) * style.size * theme.LINE_HEIGHT

    def paragraph(
        self,
        text: str,
        rect: FRect,
        style: Type = theme.BODY,
        colour: Colour = theme.TEXT,
        align: Align = "left",
    ) -> float:
        """Wrapped from the rectangle's top. Gives the height that it took."""
        leading = style.size * theme.LINE_HEIGHT
        lines = self.lines_of(text, style, rect.w)
        for index, line in enumerate(lines):
            at = (rect.x + rect.w * _ALIGNMENT[align], rect.y + (index + 0.5) * leading)
            self.text(line, at, style, colour, align)
        return len(lines) * leading


def is_wide(size: Point) -> bool:
    return size[0] >= size[1] * theme.WIDE_ASPECT
