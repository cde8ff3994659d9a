"""Quick ways to cover a large surface: light worked out coarsely, and small pictures repeated."""

from __future__ import annotations

import numpy as np
import pygame
from pygame import Surface

_SMOOTH_WIDTH = 640  # light is scaled smoothly to about this many pixels, and the grain hides the rest
_LOST_AT_SIDES, _STRIP = 0.42, 32


def surface_of(levels: np.ndarray) -> Surface:
    """From red, green and blue levels, by column and then by row."""
    surface = Surface(levels.shape[:2], depth=32)
    pygame.surfarray.blit_array(surface, levels.clip(0, 255).astype(np.uint8))
    return surface


def spread(levels: np.ndarray, over: Surface) -> None:
    step = max(1, round(over.width / _SMOOTH_WIDTH))
    coarse = pygame.transform.smoothscale(surface_of(levels), [max(1, side // step) for side in over.size])
    pygame.transform.scale(coarse, over.size, over)


def tile(surface: Surface, picture: Surface, blend: int = 0) -> None:
    """With one copy in the middle of the surface's foot."""
    (width, height), (across, down) = surface.size, picture.size
    lefts = range((width - across) // 2 % across - across, width, across)
    surface.fblits([(picture, (x, y)) for y in range(height - down, -down, -down) for x in lefts], blend)


def side_light(width: int) -> Surface:
    """A strip to multiply by, which is darker away from the lamp."""
    light = np.full((width, 4), 255, np.uint8)
    light[:, :3] = (255 * (1 - _LOST_AT_SIDES * np.linspace(-1, 1, width) ** 2))[:, None]
    return pygame.image.frombytes(light.tobytes() * _STRIP, (width, _STRIP), "BGRA")
