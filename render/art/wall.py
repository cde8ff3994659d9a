"""The wall behind the table."""

from __future__ import annotations

import numpy as np
import pygame
from pygame import Surface

from render.art.drawing import fill, group, line, paint
from render.art.paths import rounded
from render.base.palette import Trim, mixed

_BAY, _TALL = 164, 420  # points: one panel of the wainscot
_BLACK, _WHITE = (0, 0, 0), (255, 255, 255)


def draw_wall(wall: Surface, trim: Trim, rail_top: int, unit: float) -> None:
    """Over the whole surface. The table's rail will cross it at `rail_top`, and lower at the sides."""
    wall.fill(trim.wall)
    panel = group(
        fill(rounded(14, 14, _BAY - 14, _TALL, 3), mixed(trim.wall, _BLACK, 0.12)),
        line(rounded(14, 14, _BAY - 14, _TALL, 3), mixed(trim.wall, _BLACK, 0.4), 2),
        line(rounded(22, 22, _BAY - 22, _TALL, 2), mixed(trim.wall, _WHITE, 0.12), 1.2),
    )
    bay = paint(panel, (round(_BAY * unit), round(_TALL * unit)), (0, 0, _BAY, _TALL))
    for left in range((wall.width // 2 + bay.width // 2) % bay.width - bay.width, wall.width, bay.width):
        wall.blit(bay, (left, rail_top - round(200 * unit)))
    x, y = np.meshgrid(np.linspace(-1, 1, 96), np.linspace(-1, 0.3, 32), indexing="ij")
    brightness = 70 + 185 * np.exp(-1.3 * x * x - 0.9 * y * y)
    light = pygame.surfarray.make_surface(np.repeat(brightness[..., None], 3, axis=2).astype(np.uint8))
    wall.blit(
        pygame.transform.smoothscale(light.convert(wall), wall.size), special_flags=pygame.BLEND_RGB_MULT
    )
