"""A piece of the table set into a sheet: lamplit felt in a wooden frame."""

from __future__ import annotations

import pygame
from pygame import FRect, Surface

from render.art import inks
from render.art.felt import draw_felt
from render.base import theme
from render.base.palette import TRIMS
from render.graphics.panels import rounded_box
from render.ui.canvas import UiCanvas

_FRAME = 5


def felt_mat(canvas: UiCanvas, rect: FRect, felt: str = "") -> None:
    """Of the table's own felt, unless another is named."""
    name, size = felt or canvas.felt, (canvas.px(rect.w), canvas.px(rect.h))
    shape = (name, size, canvas.px(theme.RADIUS + 3), canvas.px(_FRAME))
    canvas.place(canvas.images.get(("mat", shape), lambda: _draw_mat(*shape)), rect.center)


def _draw_mat(name: str, size: tuple[int, int], radius: int, frame: int) -> Surface:
    trim, inner = TRIMS[name], (size[0] - 2 * frame, size[1] - 2 * frame)
    cloth = Surface(inner, pygame.SRCALPHA)
    cloth.blit(draw_felt(name, inner))
    stencil = rounded_box(inner, radius - frame, inks.WHITE, theme.CLEAR, 0)
    cloth.blit(stencil, special_flags=pygame.BLEND_RGBA_MIN)
    cloth.blit(rounded_box(inner, radius - frame, theme.CLEAR, trim.metal, max(1, frame / 4)))
    mat = rounded_box(size, radius, trim.wood, trim.leather, max(1, frame / 4))
    mat.blit(cloth, (frame, frame))
    return mat
