"""What sets a seat off: the light behind whoever is to move, the scrolls beside a name, a label's tip."""

from __future__ import annotations

import numpy as np
import pygame
from pygame import Surface

from render.art import inks
from render.art.drawing import fill, line, paint, placed
from render.art.inks import RGB
from render.art.paths import through

SCROLL_ASPECT = 3 / 8
_BRIGHTEST = 140  # fainter than anything solid, so that it hides nothing


def draw_lamplight(side: int) -> Surface:
    axis = np.linspace(-1, 1, side, dtype=np.float32)
    depth = np.clip((1 - np.hypot(axis[:, None], axis[None, :])) * 2, 0, 1)
    light = Surface((side, side), pygame.SRCALPHA)
    light.fill(inks.CREAM)
    pygame.surfarray.pixels_alpha(light)[:] = depth * depth * (3 - 2 * depth) * _BRIGHTEST
    return light


def draw_scroll(side: int, colour: RGB, width: int) -> Surface:
    """It points away from the name: to the right for a `side` of 1."""
    scroll = placed(
        fill("M-15.5 0L-12-3L-8.5 0L-12 3ZM-2-.8L16 0L-2 .8Z", colour),
        line("M2 0C-3 0-8-1-7-3.6C-6-5.4-3.4-4.6-4-3M2 0C-3 0-8 1-7 3.6C-6 5.4-3.4 4.6-4 3", colour, 0.9),
        flip=side < 0,
    )
    return paint(scroll, (width, round(width * SCROLL_ASPECT)), (-16, -6, 32, 12))


def draw_tip(towards: tuple[float, float], colour: RGB, size: int) -> Surface:
    way = complex(*towards)
    outline = through(way * corner for corner in (-5 - 7j, 6, -5 + 7j))
    return paint(fill(outline + "Z", colour), (size, size), (-7, -7, 14, 14))
