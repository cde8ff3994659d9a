"""The table's rail: stitched leather, then a strip of wood with each felt's own ornament."""

from __future__ import annotations

from functools import cache
from math import ceil

import numpy as np
import pygame
from pygame import Surface

from render.art.drawing import Drawing, fill, group, line, paint
from render.art.inks import BLACK, LAMPLIGHT, WHITE
from render.art.light import side_light, tile
from render.art.motifs import LOZENGE
from render.art.paths import circle, moved
from render.base.palette import Trim, mixed

_SHADE_BEHIND, _SHADE_ON_FELT = 0.3, 0.7  # of the rail's depth
_FINE = 6  # steps to a pixel across the rail, which keep its edges smooth
_PIECE = 160  # pixels: it is laid in pieces, each no taller than its part of the curve
_LENGTH, _DEPTH = 24, 38  # of the drawing that is repeated along the rail


def _section(trim: Trim) -> list[tuple[float, tuple[int, ...], int]]:
    """Across the rail from the wall to the felt: how far in rail depths, a colour and an opacity."""
    leather, wood, metal = trim.leather, trim.wood, trim.metal
    return [
        (-_SHADE_BEHIND, BLACK, 0),
        (-0.015, BLACK, 110),
        (0.015, mixed(leather, BLACK, 0.6), 255),
        (0.08, leather, 255),
        (0.19, mixed(leather, LAMPLIGHT, 0.34), 255),
        (0.3, mixed(leather, LAMPLIGHT, 0.1), 255),
        (0.5, mixed(leather, BLACK, 0.25), 255),
        (0.61, mixed(leather, BLACK, 0.8), 255),
        (0.65, mixed(wood, BLACK, 0.45), 255),
        (0.72, wood, 255),
        (0.84, mixed(wood, LAMPLIGHT, 0.1), 255),
        (0.91, mixed(wood, BLACK, 0.4), 255),
        (0.93, mixed(metal, WHITE, 0.3), 255),
        (0.98, mixed(metal, BLACK, 0.3), 255),
        (1.01, BLACK, 160),
        (1.2, BLACK, 70),
        (1 + _SHADE_ON_FELT, BLACK, 0),
    ]


@cache
def _ornament(trim: Trim) -> Drawing:
    stitches, dark = "M1.8 17H6.2M9.8 17H14.2M17.8 17H22.2", mixed(trim.wood, BLACK, 0.6)
    path = {
        "studs": circle(12, 29.6, 2.3),
        "rope": "".join(
            moved("M-4 2.2C0 2.2-1-2.2 4-2.2C1-2.2 2 2.2-4 2.2Z", x, 29.6) for x in range(0, 25, 4)
        ),
        "lozenges": moved(LOZENGE, 12, 29.6, 1.2) + circle(0, 29.6, 1) + circle(24, 29.6, 1),
    }[trim.ornament]
    return group(
        line("M-1 17.4H25", BLACK, 1.8, opacity=0.3),
        line(stitches, mixed(trim.leather, trim.metal, 0.62), 1.1),
        fill(moved(path, y=0.9), dark),
        fill(path, trim.metal),
    )


def lay_rail(room: Surface, trim: Trim, top: int, sag: float, depth: float) -> None:
    """One short length, repeated along the curve. All lengths are in pixels."""
    length, width = _short_length(trim, depth), room.width
    pixels, period = np.frombuffer(length.get_buffer().raw, np.uint32), length.width
    drops = (sag * np.linspace(-1, 1, width) ** 2 * _FINE).astype(np.int32)
    starts = np.arange(width, dtype=np.int32) % period - drops * period
    light = side_light(width)
    for left in range(0, width, _PIECE):
        part = slice(left, left + _PIECE)
        first, last = int(drops[part].min()) // _FINE, (int(drops[part].max()) + length.height) // _FINE
        # An index past either end is clipped to the first or the last pixel, and both are clear.
        index = np.arange(first, last, dtype=np.int32)[:, None] * (_FINE * period) + starts[part]
        piece = pygame.image.frombytes(pixels.take(index, mode="clip").tobytes(), index.shape[::-1], "BGRA")
        tile(piece, light.subsurface((left, 0, piece.width, light.height)), pygame.BLEND_RGB_MULT)
        room.blit(piece, (left, top - round(depth * _SHADE_BEHIND) + first))


def _short_length(trim: Trim, depth: float) -> Surface:
    """Straight, and stretched across by `_FINE`."""
    behind, stops = round(depth * _SHADE_BEHIND), _section(trim)
    rows, period = ceil(behind + depth * (1 + _SHADE_ON_FELT) + 1) * _FINE, round(depth * _LENGTH / _DEPTH)
    along = (np.arange(rows) / _FINE - behind) / depth
    channels = zip(*((*colour[::-1], alpha) for _, colour, alpha in stops), strict=True)
    section = np.stack([np.interp(along, [stop[0] for stop in stops], each) for each in channels], axis=1)
    length = pygame.image.frombytes(
        section.astype(np.uint8).repeat(period, 0).tobytes(), (period, rows), "BGRA"
    )
    ornament = paint(_ornament(trim), (period, round(depth)), (0, 0, _LENGTH, _DEPTH))
    length.blit(
        pygame.transform.smoothscale(ornament, (period, ornament.height * _FINE)), (0, behind * _FINE)
    )
    return length
