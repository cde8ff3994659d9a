"""The cloth on the table."""

from __future__ import annotations

import math
import random
from functools import cache

import numpy as np
import pygame

from render.base.palette import RGB, TRIMS

FELTS = tuple(TRIMS)

_LAMP, _SHADOW = 1.2, 0.5  # brightness under the lamp and in the corners, against the mid tone
_GRAIN = 7  # the grain adds from nothing to twice this, in levels of 255
_TILE = 256
_LIGHT_STEP = 2  # the light is scaled smoothly to one part in this many, and the grain hides the rest


def felt_colour(name: str) -> RGB:
    if name not in TRIMS:
        raise ValueError(f"there is no felt called {name!r}; choose from {', '.join(FELTS)}")
    return TRIMS[name].felt


def draw_felt(name: str, size: tuple[int, int]) -> pygame.Surface:
    coarse = pygame.transform.smoothscale(_light(name), [max(1, side // _LIGHT_STEP) for side in size])
    felt = pygame.transform.scale(coarse, size)
    for top in range(0, size[1], _TILE):
        for left in range(0, size[0], _TILE):
            felt.blit(_grain(), (left, top), special_flags=pygame.BLEND_RGB_ADD)
    return felt


@cache
def _light(name: str) -> pygame.Surface:
    x, y = np.meshgrid(np.linspace(-1, 1, 288), np.linspace(-0.92, 1.08, 180), indexing="ij")
    brightness = _SHADOW + (_LAMP - _SHADOW) * np.exp(-1.15 * (x * x + y * y))
    levels = brightness[..., None] * felt_colour(name) - _GRAIN
    # Rounding at random, so that no two neighbouring levels meet along a visible ring.
    levels += _noise(*x.shape, 1) + 0.5
    return _surface(levels)


@cache
def _grain() -> pygame.Surface:
    """Specks, and short fibres lying both ways. It wraps around, so the tiles leave no seam."""
    specks, across, down = _noise(3, _TILE, _TILE)
    fibres = sum(np.roll(across, (n, n // 2), (0, 1)) + np.roll(down, (-n // 2, n), (0, 1)) for n in range(4))
    levels = np.clip(_GRAIN + 0.5 + 5.5 * specks + 1.9 * fibres, 0, 2 * _GRAIN)
    return _surface(np.repeat(levels[..., None], 3, axis=2))


def _noise(*shape: int) -> np.ndarray:
    """Even from -0.5 to 0.5, and the same every time. numpy's own generator is slow to import."""
    noise = random.Random(0).randbytes(math.prod(shape))
    return np.frombuffer(noise, np.uint8).reshape(shape) / np.float32(256) - 0.5


def _surface(levels: np.ndarray) -> pygame.Surface:
    surface = pygame.Surface(levels.shape[:2], depth=32)
    pygame.surfarray.blit_array(surface, levels.clip(0, 255).astype(np.uint8))
    return surface
