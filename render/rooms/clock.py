"""The move clock: a ring that drains round the face of whoever is waited for."""

from __future__ import annotations

from functools import partial

import numpy as np
import pygame
from pygame import Surface

from render.base import theme
from render.base.palette import Paint
from render.table.seats import Seat
from render.ui.canvas import UiCanvas

HURRY_FROM = 5  # seconds left
_RING, _STEPS = 5, 60


def draw_ring(canvas: UiCanvas, seat: Seat, left: int, whole: int) -> None:
    colour, side = theme.LOSS if left <= HURRY_FROM else theme.GOLD, seat.diameter + 2 * _RING
    draw = partial(
        _ring,
        round(left / whole * _STEPS) / _STEPS,
        _RING / side,
        canvas.paint_of(colour),
        canvas.paint_of(theme.PANEL),
    )
    canvas.picture(("clock", *draw.args), seat.centre, side, draw)


def _ring(share: float, thickness: float, colour: Paint, ground: Paint, side: int) -> Surface:
    across, down = np.indices((side, side)) - (side - 1) / 2
    from_middle = np.abs(np.hypot(across, down) - side * (1 - thickness) / 2)
    is_left = np.arctan2(-across, -down) % (2 * np.pi) < 2 * np.pi * share
    image = Surface((side, side), pygame.SRCALPHA)
    pygame.surfarray.pixels3d(image)[:] = np.where(is_left[..., None], colour, ground)
    pygame.surfarray.pixels_alpha(image)[:] = np.clip(side * thickness / 2 - from_middle + 0.5, 0, 1) * 255
    return image
