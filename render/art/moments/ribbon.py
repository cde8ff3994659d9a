"""The ribbon that a moment's words are written on, and the halo behind whoever brought it about."""

from __future__ import annotations

from typing import NamedTuple

from render.art import inks
from render.art.drawing import Drawing, fill, group, line, placed, shape
from render.art.inks import RGB
from render.art.moments.cel import Cel, cel
from render.art.motifs import DOT, SPARK
from render.art.paths import along, around, circle, moved

HEIGHT, HEM = 50, 16  # the hem is the part of the band that an end carries
TAIL = 54  # how far an end reaches


class Silk(NamedTuple):
    face: RGB
    back: RGB
    light: RGB


RED = Silk(inks.CRIMSON, inks.WINE, inks.PINK)
VIOLET = Silk(inks.PLUM, inks.VIOLET, inks.LILAC)
BLUE = Silk(inks.NAVY, inks.BLUE, inks.SKY)
RUSSET = Silk(inks.AUBURN_STRAND, inks.ORANGE, inks.PALE_GOLD)


def _band(silk: Silk, end: float) -> Drawing:
    return group(
        fill(f"M-9-21H{end + 2}V30H-9Z", inks.NIGHT, 0.3),
        shape(f"M-9-25H{end}V25H-9Z", inks.GOLD),
        fill(f"M-9-22.4H{end - 2.6}V22.4H-9Z", silk.face),
    )


def band(silk: Silk) -> Cel:
    """A sliver, to be drawn out to any length."""
    return Cel(lambda: _band(silk, 40), (0, -27, 2, 58), ("band", silk))


def end(silk: Silk, side: int) -> Cel:
    """To the right of its origin for a `side` of 1, and to the left for -1."""

    def draw() -> Drawing:
        return placed(
            shape("M2-13H52L39 11L52 35H2Z", silk.back),
            line("M4-9H45.4L34.4 11L45.4 31H4", inks.GOLD, 1.1),
            fill(moved(SPARK, 25.5, 11, 1.4), inks.PALE_GOLD),
            shape(f"M2 35L{HEM} 25H2Z", inks.OLD_GOLD),
            _band(silk, HEM),
            fill(along("M8.5-18V18", DOT, 7.2), inks.GOLD),
            flip=side < 0,
        )

    return Cel(draw, (min(0, side * TAIL), -27, TAIL, 64), ("end", silk, side))


@cel(74, 74)
def halo(silk: Silk) -> Drawing:
    """Round petals, since points would make a crown of it."""
    return group(
        shape(around(circle(0, -63, 9.5), 22), silk.back, inks.GOLD, 1.4),
        fill(around(moved(DOT, 0, -67, 1.1), 22), inks.PALE_GOLD),
        shape(circle(0, 0, 62), inks.GOLD, weight=0.9),
        fill(circle(0, 0, 59), silk.light),
        line(circle(0, 0, 55), silk.back, 0.9),
    )
