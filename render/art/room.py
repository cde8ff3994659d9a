"""The room: a wall, the table's rail, and the felt, as one picture taller than the window.

A scene puts the rail where it wants it by sliding the picture, so it is drawn once for each size.
"""

from __future__ import annotations

from math import ceil
from typing import NamedTuple

import numpy as np
import pygame
from pygame import Surface

from render.art.felt import draw_felt
from render.art.wall import draw_wall
from render.base.palette import TRIMS, Trim, mixed
from render.base.rail import HIGHEST, LOWEST, Rail, rail_at

_SHADE_BEHIND, _SHADE_ON_FELT = 0.3, 0.7  # of the rail's depth
_FINE = 8  # steps to a pixel across the rail, which keep its edges smooth
_SLICE = 16  # pixels: the felt is laid in slices, whose stepped tops the rail hides
_BLACK, _WHITE = (0, 0, 0), (255, 255, 255)


class Room(NamedTuple):
    picture: Surface
    rail_top: int  # in the picture

    def offset(self, rail: Rail, unit: float) -> int:
        """Where the picture's top goes in the window."""
        return min(0, round(rail.top * unit) - self.rail_top)


def draw_room(felt: str, pixels: tuple[int, int], unit: float) -> Room:
    (width, height), trim = pixels, TRIMS[felt]
    rail = rail_at((width / unit, height / unit), 0)
    top, sag, depth = ceil(height * LOWEST), rail.sag * unit, rail.depth * unit
    below = ceil(height * (1 - HIGHEST)) + 1
    picture = Surface((width, top + below), depth=32)
    draw_wall(
        picture.subsurface((0, 0, width, min(picture.height, ceil(top + sag + depth)))), trim, top, unit
    )
    cloth = draw_felt(felt, (width, below))
    for x in range(0, width, _SLICE):
        drop = round(sag * ((2 * x + _SLICE) / width - 1) ** 2 + depth / 2)
        picture.blit(cloth, (x, top + drop), (x, drop, _SLICE, below))
    picture.blit(_rail(trim, width, sag, depth), (0, top - round(depth * _SHADE_BEHIND)))
    return Room(picture, top)


def _section(trim: Trim) -> list[tuple[float, tuple[int, ...], int]]:
    """Across the rail from the wall to the felt: how far in rail depths, a colour and an opacity."""
    leather, wood, metal = trim.leather, trim.wood, trim.metal
    return [
        (-_SHADE_BEHIND, _BLACK, 0),
        (-0.015, _BLACK, 90),
        (0.015, mixed(leather, _BLACK, 0.45), 255),
        (0.1, leather, 255),
        (0.2, mixed(leather, (255, 226, 190), 0.3), 255),
        (0.32, mixed(leather, (255, 226, 190), 0.08), 255),
        (0.52, mixed(leather, _BLACK, 0.35), 255),
        (0.62, mixed(leather, _BLACK, 0.75), 255),
        (0.66, mixed(wood, _BLACK, 0.4), 255),
        (0.74, wood, 255),
        (0.79, mixed(wood, _BLACK, 0.15), 255),
        (0.84, mixed(wood, _WHITE, 0.08), 255),
        (0.9, mixed(wood, _BLACK, 0.3), 255),
        (0.92, mixed(metal, _WHITE, 0.3), 255),
        (0.98, mixed(metal, _BLACK, 0.3), 255),
        (1.01, _BLACK, 150),
        (1.2, _BLACK, 60),
        (1 + _SHADE_ON_FELT, _BLACK, 0),
    ]


def _rail(trim: Trim, width: int, sag: float, depth: float) -> Surface:
    """One cross-section, drawn out along the curve, and darker away from the lamp."""
    behind, stops = round(depth * _SHADE_BEHIND), _section(trim)
    height = ceil(behind + sag + depth * (1 + _SHADE_ON_FELT))
    along = (np.arange(height * _FINE) / _FINE - behind) / depth
    channels = zip(*((*colour[::-1], alpha) for _, colour, alpha in stops), strict=True)
    section = np.stack([np.interp(along, [stop[0] for stop in stops], each) for each in channels], axis=1)
    across = np.linspace(-1, 1, width)
    drops = (sag * across**2 * _FINE).astype(np.int32)
    index = np.arange(height, dtype=np.int32)[:, None] * _FINE - drops
    pixels = section.astype(np.uint8).view(np.uint32)[:, 0].take(index, mode="clip")
    rail = pygame.image.frombytes(pixels.tobytes(), (width, height), "BGRA")
    light = np.full((width, 4), 255, np.uint8)
    light[:, :3] = (255 - 110 * across**2)[:, None]
    row = pygame.image.frombytes(light.tobytes(), (width, 1), "BGRA")
    rail.blit(pygame.transform.scale(row, rail.size), special_flags=pygame.BLEND_RGBA_MULT)
    return rail
