"""A drawing is a tree of filled and stroked curves. `paint` turns one into pixels.

Curves are written as SVG path data, because the SVG rasteriser inside pygame gives smooth edges
and round joins at any size.
"""

from __future__ import annotations

import io
from dataclasses import dataclass

import pygame

from render.art.inks import RGB

Box = tuple[float, float, float, float]  # left, top, width, height


@dataclass(frozen=True, slots=True)
class Drawing:
    markup: str


def _hex(colour: RGB | None) -> str:
    return "none" if colour is None else f"#{colour[0]:02x}{colour[1]:02x}{colour[2]:02x}"


def fill(path: str, colour: RGB, opacity: float = 1) -> Drawing:
    return Drawing(f'<path d="{path}" fill="{_hex(colour)}" opacity="{opacity}"/>')


def line(path: str, colour: RGB, weight: float) -> Drawing:
    return Drawing(f'<path d="{path}" fill="none" stroke="{_hex(colour)}" stroke-width="{weight}"/>')


def group(*parts: Drawing) -> Drawing:
    return Drawing("".join(part.markup for part in parts))


def paint(drawing: Drawing, size: tuple[int, int], view: Box) -> pygame.Surface:
    left, top, width, height = view
    fit = f"scale({size[0] / width:.5f} {size[1] / height:.5f}) translate({-left} {-top})"
    document = (
        f'<svg width="{size[0]}" height="{size[1]}">'
        f'<g stroke-linecap="round" stroke-linejoin="round" transform="{fit}">{drawing.markup}</g></svg>'
    )
    return pygame.image.load(io.BytesIO(document.encode()), "drawing.svg")
