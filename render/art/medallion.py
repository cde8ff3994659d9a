"""The ornament printed on the felt, where the tricks are played."""

from __future__ import annotations

import pygame

from game.core.cards import SUITS
from render.art import inks
from render.art.drawing import fill, group, line, paint
from render.art.motifs import SPARK
from render.art.paths import around, circle, moved, polar
from render.art.suits import sign

_FAINT, _FAINTER = 0.17, 0.09
_PETAL = "M0-9C7-15 9-26 0-38C-9-26-7-15 0-9Z"
_SCALLOP = "M-4.7-71.8Q0-66 4.7-71.8"


def draw_medallion(size: int) -> pygame.Surface:
    ink = inks.PALE_GOLD
    corners = [polar(88, 45 + 90 * index) for index in range(len(SUITS))]
    suits = "".join(sign(suit, at.real, at.imag, 10) for suit, at in zip(SUITS, corners, strict=True))
    beads = "".join(around(circle(0, -88, 0.7), 4, turn) for turn in (9, 18, 27, 36, 54, 63, 72, 81))
    drawing = group(
        line(circle(0, 0, 99) + circle(0, 0, 79), ink, 0.55, opacity=_FAINT),
        line(circle(0, 0, 96.5), ink, 0.3, opacity=_FAINT),
        fill(suits + beads + around(moved(SPARK, 0, -88, 0.8), 4), ink, _FAINT),
        line(around(_SCALLOP, 48) + around(_PETAL, 8) + circle(0, 0, 5), ink, 0.4, opacity=_FAINTER),
    )
    return paint(drawing, (size, size), (-100, -100, 200, 200))
