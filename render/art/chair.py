"""The back of an empty chair, as it shows above the rail."""

from __future__ import annotations

import pygame

from game.core.cards import Suit
from render.art import inks
from render.art.drawing import band, fill, group, line, paint, shape
from render.art.motifs import DOT
from render.art.paths import along, hatched, whole
from render.art.suits import sign
from render.base.palette import Trim, mixed

_VIEW = (-50, -104, 100, 208)  # its centre is on the rail's far edge


def draw_chair(trim: Trim, slope: float, width: int) -> pygame.Surface:
    """`slope` is the rail's, which its posts end on."""
    edge, wood = mixed(trim.wood, inks.BLACK, 0.75), mixed(trim.wood, inks.LAMPLIGHT, 0.16)
    frame = whole("M0-96C12-96 16-88 28-88C42-88 45-76 43-60C41-44 38-30 36-18Q18-13 0-13")
    cushion = whole("M0-87C11-87 15-80 27-80C35-80 37-72 35.5-60C34-46 32-36 30-25Q16-21 0-21")
    posts = "".join(f"M{x}-24V{x * slope + 0.5}" for x in (-30, 30))
    chair = group(
        band(posts, wood, 8, edge, sharp=True),
        shape(frame, wood, edge, 1.5),
        shape(cushion, mixed(trim.curtain, inks.CREAM, 0.06), edge),
        line(hatched(cushion, 13, 55, -55), mixed(trim.curtain, inks.BLACK, 0.3), 0.9),
        fill(along(cushion, DOT, 7), trim.metal),
        shape(sign(Suit.HEARTS, 0, -52, 20), trim.metal, edge, 1),
    )
    return paint(chair, (width, round(width * _VIEW[3] / _VIEW[2])), _VIEW)
