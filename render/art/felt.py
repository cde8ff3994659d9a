"""The cloth on the table."""

from __future__ import annotations

import math
import random
from functools import cache

import numpy as np
import pygame

from render.art.light import spread, surface_of, tile
from render.base.palette import RGB, TRIMS

FELTS = tuple(TRIMS)

_LAMP, _SHADOW = 1.13, 0.46  # brightness under the lamp and in the corners, against the mid tone
_GRAIN = 7  # the grain adds from nothing to twice this, in levels of 255
_WARMTH = (6, 0, -2)  # added under the lamp
_TILE = 160


def felt_colour(name: str) -> RGB:
    if name not in TRIMS:
        raise ValueError(f"there is no felt called {name!r}; choose from {', '.join(FELTS)}")
    return TRIMS[name].felt


def draw_felt(name: str, size: tuple[int, int]) -> pygame.Surface:
    felt = pygame.Surface(size, depth=32)
    lay_felt(name, felt)
    return felt


def lay_felt(name: str, table: pygame.Surface) -> None:
    spread(_light(name), table)
    tile(table, _grain(), pygame.BLEND_RGB_ADD)


@cache
def _light(name: str) -> np.ndarray:
    """A pool with a soft rim, warmer in its middle, which is where the cards are played."""
    x, y = np.linspace(-1, 1, 192, dtype=np.float32)[:, None], np.linspace(-0.72, 1.28, 120, dtype=np.float32)
    reach = (x / 0.82) ** 2 + (y / 0.86) ** 2
    pool = (0.5 / (1 + reach**5) + 0.5 * np.exp(-0.8 * reach))[..., None]
    colour, warmth = np.array([felt_colour(name), _WARMTH], np.float32)
    levels = (_SHADOW + (_LAMP - _SHADOW) * pool) * colour + pool**3 * warmth
    # Rounding at random, so that no two neighbouring levels meet along a visible ring.
    dithered: np.ndarray = levels - _GRAIN + _noise(*reach.shape, 1) + 0.5
    return dithered


@cache
def _grain() -> pygame.Surface:
    """Specks, and short fibres lying both ways. It wraps around, so the tiles leave no seam."""
    specks, across, down = _noise(3, _TILE, _TILE)
    fibres = sum(np.roll(across, (n, n // 2), (0, 1)) + np.roll(down, (-n // 2, n), (0, 1)) for n in range(4))
    levels = np.clip(_GRAIN + 0.5 + 5.5 * specks + 1.9 * fibres, 0, 2 * _GRAIN)
    return surface_of(np.repeat(levels[..., None], 3, axis=2))


def _noise(*shape: int) -> np.ndarray:
    """Even from -0.5 to 0.5, and the same every time. numpy's own generator is slow to import."""
    noise = random.Random(0).randbytes(math.prod(shape))
    return np.frombuffer(noise, np.uint8).reshape(shape) / np.float32(256) - 0.5
