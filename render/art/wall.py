"""The wall behind the table: lamplit paper over a wainscot. Small pictures are repeated, for speed."""

from __future__ import annotations

from functools import cache
from typing import NamedTuple

import numpy as np
import pygame
from pygame import Surface

from game.core.cards import Suit
from render.art import furnishings, inks
from render.art.drawing import Box, Drawing, fill, group, line, paint, shape
from render.art.light import side_light, spread, tile
from render.art.motifs import LEAF, SPARK
from render.art.paths import moved, pair, rounded
from render.art.suits import sign
from render.base.palette import Trim, mixed

# In points. Heights are measured up from the rail's far edge.
DADO = 44
_BAY, _REPEAT = 132, (64, 96)  # one panel of the wainscot, and of the paper's pattern
_BAY_HEAD = 36  # below this a panel is the same all the way down
_SILL, _LAMP_HEIGHT = 62, 226
_WINDOWS_FROM, _LAMPS_FROM = 480, 610  # half of the room's width
_LIGHT_STEP = 7
_PATTERN = (13, 11, 7)  # what the pattern adds to the paper


class _Places(NamedTuple):
    """How far from the middle the pair of windows and the pair of lamps are, if there is room for them."""

    window: float | None
    lamp: float | None


def _places(half: float) -> _Places:
    window = min(half - 116, 640) if half >= _WINDOWS_FROM else None
    return _Places(window, window - 178 if window and half >= _LAMPS_FROM else None)


def draw_paper(wall: Surface, trim: Trim, unit: float) -> None:
    """Over the whole surface, whose foot is the top of the wainscot."""
    half, height = wall.width / unit / 2, wall.height / unit
    x = np.linspace(-half, half, max(2, round(2 * half / _LIGHT_STEP)), dtype=np.float32)[:, None]
    up = np.linspace(height, 0, max(2, round(height / _LIGHT_STEP)), dtype=np.float32) + DADO
    light = 0.4 + 0.56 * np.exp(-((x / max(half, 380) / 0.86) ** 2) - ((up - 90) / 330) ** 2)
    levels = light[..., None] * np.array(trim.wall, np.float32)
    if lamp := _places(half).lamp:
        reach = (abs(x) - lamp) ** 2 + (up - _LAMP_HEIGHT - 16) ** 2 * 0.7
        glow = 0.3 * np.exp(-reach / 44**2) + 0.17 * np.exp(-reach / 112**2)
        levels += glow[..., None] * np.array(inks.LAMPLIGHT, np.float32)
    spread(levels, wall)
    pattern = Surface([round(side * unit) for side in _REPEAT], depth=32)
    pattern.blit(paint(_pattern(), pattern.size, (-_REPEAT[0] / 2, 0, *_REPEAT)))
    tile(wall, pattern, pygame.BLEND_RGB_ADD)


@cache
def _pattern() -> Drawing:
    """A trellis, with a heart or a spade in each opening."""
    across, down = _REPEAT[0] / 2, _REPEAT[1]
    trellis = pair(f"M0 0C0 22 {across} 26 {across} 48C{across} 70 0 74 0 {down}")
    spades = "".join(sign(Suit.SPADES, x, y, 17) for x in (-across, across) for y in (0, down))
    sprigs = pair(moved(LEAF, 2, 68, 0.62, 52)) + moved(SPARK, 0, 29, 0.9)
    return group(line(trellis, _PATTERN, 1.6), fill(sign(Suit.HEARTS, 0, 47, 18) + spades + sprigs, _PATTERN))


def draw_wainscot(trim: Trim, size: tuple[int, int], unit: float) -> Surface:
    def wood(shade: float) -> inks.RGB:
        return mixed(trim.wood, inks.BLACK if shade < 0 else inks.LAMPLIGHT, abs(shade))

    def strip(top: float, bottom: float, shade: float) -> Drawing:
        return fill(f"M-1 {top}H{_BAY + 1}V{bottom}H-1Z", wood(shade))

    height = _BAY_HEAD
    panel = group(
        shape(rounded(12, 24, _BAY - 12, height + 9, 2), wood(-0.42), wood(-0.68), 1.5),
        shape(rounded(19, 31, _BAY - 19, height + 9, 1), wood(-0.2), wood(-0.04), 1),
        *(strip(*each) for each in ((0, 13, -0.7), (1.2, 4, 0.2), (4, 8, -0.04), (9, 11.5, -0.25))),
        fill(f"M-1 13H{_BAY + 1}V17H-1Z", inks.BLACK, 0.2),
    )
    bay = Surface((round(_BAY * unit), size[1]), depth=32)
    bay.fill(wood(-0.26))
    head = paint(panel, (bay.width, round(height * unit)), (0, 0, _BAY, height))
    last_row = head.subsurface((0, head.height - 1, head.width, 1))
    bay.blits([(head, (0, 0)), (pygame.transform.scale(last_row, size=bay.size), (0, head.height))])
    wainscot = Surface(size, depth=32)
    tile(wainscot, bay)
    tile(wainscot, side_light(size[0]), pygame.BLEND_RGB_MULT)
    return wainscot


def furnish(room: Surface, trim: Trim, rail_top: int, unit: float) -> None:
    middle = room.width // 2
    window, lamp = _places(middle / unit)

    def painted(drawing: Drawing, box: Box) -> Surface:
        return paint(drawing, (round(box[2] * unit), round(box[3] * unit)), box)

    def corner(box: Box, x: float, up: float) -> tuple[int, int]:
        return middle + round((x + box[0]) * unit), rail_top + round((box[1] - up) * unit)

    if window is None:
        right, top = painted(furnishings.drape(trim), furnishings.DRAPE), corner(furnishings.DRAPE, 0, 0)[1]
        room.blit(right, (room.width - right.width, top))
        room.blit(pygame.transform.flip(right, True, False), (0, top))
        return
    right = painted(furnishings.half_window(trim), furnishings.HALF_WINDOW)
    left = pygame.transform.flip(right, True, False)
    for x in (-window, window):
        seam, top = corner(furnishings.HALF_WINDOW, x, _SILL)
        room.blits([(left, (seam - left.width, top)), (right, (seam, top))])
        room.blit(painted(furnishings.sky(x > 0), furnishings.SKY), corner(furnishings.SKY, x, _SILL))
    if lamp:
        sconce = painted(furnishings.sconce(trim), furnishings.SCONCE)
        room.blits([(sconce, corner(furnishings.SCONCE, x, _LAMP_HEIGHT)) for x in (-lamp, lamp)])
