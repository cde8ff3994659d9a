"""A frame as it is drawn. It takes points, and collects the frame as a list of cached images."""

from __future__ import annotations

from collections.abc import Callable, Hashable, Iterator
from contextlib import contextmanager
from typing import Literal

import pygame
from pygame import FRect, Surface

from render.art.cards import DeckStyle
from render.art.icons import draw_icon
from render.base import theme
from render.base.geometry import Point
from render.base.palette import Ink, Paint, on_felt, on_paper
from render.base.theme import Colour, Type
from render.graphics import panels, typeset
from render.graphics.image_cache import ImageCache
from render.graphics.painter import DrawItem

Align = Literal["left", "centre", "right"]
_ALIGNMENT = {"left": 0.0, "centre": 0.5, "right": 1.0}
_SCRIM_STRIP = 96


class Canvas:
    def __init__(
        self,
        images: ImageCache,
        pixels: tuple[int, int],
        unit: float,
        felt: str,
        suits: DeckStyle,
        last: Canvas | None,
    ) -> None:
        self.images = images
        self.felt, self.suits = felt, suits
        self.palette = on_felt(felt)
        self.pixels = pixels
        self.unit = unit  # pixels to a point
        self.size: Point = (pixels[0] / unit, pixels[1] / unit)
        self.wide = is_wide(self.size)
        self.items: list[DrawItem] = []
        self.opacity = 1.0
        self.drop = 0.0  # moves a whole scene down while it arrives or leaves
        self.restless = False  # something is still moving, so another frame is due
        # Most of a frame is as it was in the last, so each thing drawn is remembered by its arguments.
        self._drawn: dict[Hashable, DrawItem] = {}
        self.look = (pixels, unit, felt, suits)
        self.reuses = last is not None and last.look == self.look
        self._drawn_last = last._drawn if last and self.reuses else {}

    @property
    def rect(self) -> FRect:
        return FRect((0, 0), self.size)

    def use_ground(self, paper: bool) -> None:
        """Whether what follows is drawn on card stock, or on something dark."""
        self.palette = (on_paper if paper else on_felt)(self.felt)

    @contextmanager
    def ground(self, paper: bool) -> Iterator[None]:
        """As `use_ground`, for a while."""
        before = self.palette
        self.use_ground(paper)
        yield
        self.palette = before

    def paint_of(self, colour: Colour) -> Paint:
        return self.palette[colour] if isinstance(colour, Ink) else colour

    def px(self, length: float) -> int:
        return round(length * self.unit) or 1

    def place(self, image: Surface, at: Point, anchor: float = 0.5) -> DrawItem:
        """Centred on a point, or with `anchor` as the share of its width that lies left of it."""
        width, height = image.size
        x, y = round(at[0] * self.unit - width * anchor), round((at[1] + self.drop) * self.unit - height / 2)
        item = DrawItem(image, (x, y, width, height), round(self.opacity * 255))
        self.items.append(item)
        return item

    def _repeat(self, call: Hashable) -> DrawItem | None:
        if item := self._drawn_last.get(call):
            self._drawn[call] = item
            self.items.append(item)
        return item

    def picture(
        self, name: Hashable, centre: Point, width: float, draw: Callable[[int], Surface], aspect: float = 1
    ) -> None:
        """A drawing that is a function of its width in pixels."""
        call = (name, *centre, width, self.opacity, self.drop)
        if not self._repeat(call):
            across = self.px(width)
            size = (across, round(across * aspect))
            item = self.place(self.images.sized(name, size, lambda: draw(across)), centre)
            if (name, size) in self.images:  # and not a stand-in, stretched from another size
                self._drawn[call] = item

    def icon(self, name: str, centre: Point, size: float, colour: Colour = theme.TEXT) -> None:
        paint = self.paint_of(colour)
        ink = (paint[0], paint[1], paint[2])
        self.picture(("icon", name, ink), centre, size, lambda across: draw_icon(name, across, ink))

    def box(
        self,
        rect: FRect,
        fill: Colour,
        radius: float = theme.RADIUS,
        edge: Colour = theme.CLEAR,
        stroke: float = 1,
    ) -> None:
        fill, edge = self.paint_of(fill), self.paint_of(edge)
        call = (*rect, fill, radius, edge, stroke, self.opacity, self.drop)
        if not self._repeat(call):
            size = (self.px(rect.w), self.px(rect.h))
            shape = (size, self.px(radius), fill, edge, max(1, stroke * self.unit))
            image = self.images.get(("box", shape), lambda: panels.rounded_box(*shape))
            self._drawn[call] = self.place(image, rect.center)

    def raised_box(
        self, rect: FRect, fill: Colour, radius: float, edge: Colour, lip: float = theme.LIP
    ) -> None:
        fill, edge = self.paint_of(fill), self.paint_of(edge)
        call = ("raised", *rect, fill, radius, edge, lip, self.opacity, self.drop)
        if not self._repeat(call):
            shape = ((self.px(rect.w), self.px(rect.h)), self.px(radius), fill, edge, self.px(lip))
            image = self.images.get(("raised", shape), lambda: panels.raised_box(*shape))
            self._drawn[call] = self.place(image, rect.center)

    def card_stock(self, rect: FRect, radius: float = theme.RADIUS, rule: Colour = theme.METAL) -> None:
        """A panel with a fine rule inside its edge, as a card has."""
        fill, edge, rule = map(self.paint_of, (theme.PANEL, theme.PANEL_EDGE, rule))
        call = ("stock", *rect, fill, radius, rule, self.opacity, self.drop)
        if not self._repeat(call):
            shape = ((self.px(rect.w), self.px(rect.h)), self.px(radius), fill, edge, rule, self.unit)
            image = self.images.get(("stock", shape), lambda: panels.ruled_box(*shape))
            self._drawn[call] = self.place(image, rect.center)

    def ring(self, rect: FRect, colour: Colour, radius: float = theme.RADIUS) -> None:
        self.box(rect, theme.CLEAR, radius, colour, theme.RING)

    def shadow(self, rect: FRect, radius: float, blur: float, strength: int = 110) -> None:
        shape = ((self.px(rect.w), self.px(rect.h)), self.px(radius), self.px(blur), strength)
        image = self.images.get(("shadow", shape), lambda: panels.soft_shadow(*shape))
        self.place(image, (rect.centerx, rect.centery + blur / 3))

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

        strip = self.images.get(("scrim", size), draw) if self.opacity == 1 else draw()
        self.items += [DrawItem(strip, (0, y, *size)) for y in range(0, self.pixels[1], _SCRIM_STRIP)]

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
        colour = self.paint_of(colour)
        call = (text, at, style, colour, align, width, self.opacity, self.drop)
        if not (item := self._repeat(call)):
            size = self.px(style.size)
            if width is not None:
                text, size = typeset.fit(text, size, style.bold, self.px(width))
            line = (text, size, style.bold, colour, self.suits)
            image = self.images.get(line, lambda: typeset.draw_line(*line))
            item = self._drawn[call] = self.place(image, at, _ALIGNMENT[align])
        return item.area[2] / self.unit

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
