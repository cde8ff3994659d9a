"""A drawing is a stack of filled and stroked paths. `paint` turns one into pixels.

It is held as SVG, because the rasteriser inside pygame gives smooth edges and round joins at any
size, in less time than drawing large and scaling down.
"""

from __future__ import annotations

import io
from dataclasses import dataclass

import pygame

from render.art import inks
from render.art.inks import RGB

Box = tuple[float, float, float, float]  # left, top, width, height

OUTLINE = 1.25


@dataclass(frozen=True, slots=True)
class Drawing:
    markup: str


def _hex(colour: RGB) -> str:
    """Blue first: the rasteriser's bytes then lie in the screen's order, which is the fastest to blit."""
    return "#" + bytes(reversed(colour)).hex()


def fill(path: str, colour: RGB, opacity: float = 1) -> Drawing:
    return Drawing(f'<path d="{path}" fill="{_hex(colour)}" opacity="{opacity}"/>')


def line(
    path: str, colour: RGB = inks.LINE, weight: float = OUTLINE, *, sharp: bool = False, opacity: float = 1
) -> Drawing:
    ends = ' stroke-linecap="butt" stroke-linejoin="miter" stroke-miterlimit="2"' if sharp else ""
    pen = f'stroke="{_hex(colour)}" stroke-width="{weight}" opacity="{opacity}"{ends}'
    return Drawing(f'<path d="{path}" fill="none" {pen}/>')


def shape(path: str, colour: RGB, edge: RGB = inks.LINE, weight: float = OUTLINE) -> Drawing:
    """Filled and outlined."""
    return Drawing(f'<path d="{path}" fill="{_hex(colour)}" stroke="{_hex(edge)}" stroke-width="{weight}"/>')


def band(path: str, colour: RGB, width: float, edge: RGB = inks.LINE, *, sharp: bool = False) -> Drawing:
    """An outlined ribbon or rod that follows the path."""
    return group(line(path, edge, width + 2 * OUTLINE, sharp=sharp), line(path, colour, width, sharp=sharp))


def group(*parts: Drawing) -> Drawing:
    return Drawing("".join(part.markup for part in parts))


def placed(
    *parts: Drawing, x: float = 0, y: float = 0, scale: float = 1, turn: float = 0, flip: bool = False
) -> Drawing:
    move = f"translate({x} {y}) rotate({turn}) scale({-scale if flip else scale} {scale})"
    return Drawing(f'<g transform="{move}">{group(*parts).markup}</g>')


def mirrored(*parts: Drawing) -> Drawing:
    """The parts, and their reflection in x = 0."""
    return group(*parts, placed(*parts, flip=True))


def paint(drawing: Drawing, size: tuple[int, int], view: Box) -> pygame.Surface:
    """The part of the drawing inside `view`, stretched to `size`, on a clear ground."""
    if min(size) < 1:
        return pygame.Surface((max(size[0], 0), max(size[1], 0)), pygame.SRCALPHA)
    left, top, width, height = view
    fit = f"scale({size[0] / width:.6f} {size[1] / height:.6f}) translate({-left:.4f} {-top:.4f})"
    document = (
        f'<svg width="{size[0]}" height="{size[1]}">'
        f'<g stroke-linecap="round" stroke-linejoin="round" transform="{fit}">{drawing.markup}</g></svg>'
    )
    painted = pygame.image.load(io.BytesIO(document.encode()), "drawing.svg")
    return pygame.image.frombytes(pygame.image.tobytes(painted, "RGBA"), size, "BGRA")


def paint_cut_out(drawing: Drawing, outline: str, size: int, view: Box) -> pygame.Surface:
    """A drawing that covers the whole view, cut to the outline."""
    surface = pygame.transform.smoothscale(paint(drawing, (size * 2, size * 2), view), (size, size))
    surface.fill((0, 0, 0, 255), special_flags=pygame.BLEND_RGBA_MAX)
    stencil = paint_in_one_ink(fill(outline, inks.WHITE), size, view, inks.WHITE)
    surface.blit(stencil, (0, 0), special_flags=pygame.BLEND_RGBA_MIN)
    return surface


def paint_in_one_ink(drawing: Drawing, size: int, view: Box, colour: RGB) -> pygame.Surface:
    """Even the clear pixels take the colour, so that scaling or turning never darkens an edge."""
    surface = paint(drawing, (size * 2, size * 2), view)
    surface = pygame.transform.smoothscale(surface, (size, size))
    surface.fill(inks.WHITE, special_flags=pygame.BLEND_RGB_MAX)
    surface.fill(colour, special_flags=pygame.BLEND_RGB_MIN)
    return surface
