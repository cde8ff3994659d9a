"""The room: a wall, the table's rail, and the felt, as one picture taller than the window.

A scene puts the rail where it wants it by sliding the picture, so it is drawn once for each size.
"""

from __future__ import annotations

from math import ceil
from typing import NamedTuple

from pygame import Surface

from render.art.felt import lay_felt
from render.art.rail import lay_rail
from render.art.wall import DADO, draw_paper, draw_wainscot, furnish
from render.base.palette import TRIMS
from render.base.rail import HIGHEST, LOWEST, Rail, rail_at

_SLICE = 32  # pixels: the wainscot is laid in slices, whose stepped feet the rail hides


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
    dado, felt_top = max(1, top - round(DADO * unit)), top + round(depth / 2)
    draw_paper(picture.subsurface((0, 0, width, dado)), trim, unit)
    lay_felt(felt, picture.subsurface((0, felt_top, width, picture.height - felt_top)))
    wainscot = draw_wainscot(trim, (width, felt_top - dado + ceil(sag)), unit)
    for x in range(0, width, _SLICE):
        drop = round(sag * ((2 * x + _SLICE) / width - 1) ** 2)
        picture.blit(wainscot, (x, dado), (x, 0, _SLICE, felt_top - dado + drop))
    furnish(picture, trim, top, unit)
    lay_rail(picture, trim, top, sag, depth)
    return Room(picture, top)
