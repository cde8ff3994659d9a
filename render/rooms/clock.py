"""The move clock: a dial that drains at the seat of whoever is waited for."""

from __future__ import annotations

from functools import partial

import numpy as np
import pygame
from pygame import FRect, Surface

from render.base import theme
from render.base.geometry import centred
from render.base.palette import Paint
from render.table.seats import Seat
from render.ui.canvas import UiCanvas

HURRY_FROM = 5  # seconds left
_DIAL, _RING, _STEPS = 40, 4, 60


def _dial_of(seat: Seat) -> FRect:
    """It stands on the plate's right end; where cards lie just above the plate, it takes the face's place."""
    if seat.is_inline:
        return centred(seat.centre, seat.diameter + 4, seat.diameter + 4)
    return FRect(seat.plate.right - _DIAL, seat.plate.top - _DIAL + 4, _DIAL, _DIAL)


def draw_dial(canvas: UiCanvas, seat: Seat, left: int, whole: int, text: str) -> None:
    dial = _dial_of(seat)
    with canvas.ground(paper=True):
        ink = theme.LOSS if left <= HURRY_FROM else theme.CHOSEN
        share = round(left / whole * _STEPS) / _STEPS
        ring = dial.w - 4
        draw = partial(_ring, share, _RING / ring, canvas.paint_of(ink), canvas.paint_of(theme.KEY_PRESSED))
        canvas.box(dial, theme.PANEL, dial.h, theme.PANEL_EDGE)
        canvas.picture(("clock", *draw.args), dial.center, ring, draw)
        canvas.label(text, dial.inflate(-12, 0), theme.CAPTION, ink)


def _ring(share: float, thickness: float, colour: Paint, ground: Paint, side: int) -> Surface:
    across, down = np.indices((side, side)) - (side - 1) / 2
    from_middle = np.abs(np.hypot(across, down) - side * (1 - thickness) / 2)
    is_left = np.arctan2(-across, -down) % (2 * np.pi) < 2 * np.pi * share
    image = Surface((side, side), pygame.SRCALPHA)
    pygame.surfarray.pixels3d(image)[:] = np.where(is_left[..., None], colour, ground)
    pygame.surfarray.pixels_alpha(image)[:] = np.clip(side * thickness / 2 - from_middle + 0.5, 0, 1) * 255
    return image
