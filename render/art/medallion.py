"""What is printed on the felt: the medallion in the middle of play, and the lines that mark out places."""

from __future__ import annotations

import pygame

from game.core.cards import SUITS
from render.art import inks
from render.art.drawing import fill, group, line, paint
from render.art.motifs import SPARK
from render.art.paths import around, circle, moved, polar
from render.art.suits import sign

DIVIDER_WIDTH = 8
_INK, _STRONG, _FAINT = inks.PALE_GOLD, 0.42, 0.2
_NOTCH = 6
_PETAL = "M0-9C7-15 9-26 0-38C-9-26-7-15 0-9Z"
_SCALLOP = "M-4.7-71.8Q0-66 4.7-71.8"


def draw_medallion(size: int) -> pygame.Surface:
    corners = [polar(88, 45 + 90 * index) for index in range(len(SUITS))]
    suits = "".join(sign(suit, at.real, at.imag, 11) for suit, at in zip(SUITS, corners, strict=True))
    beads = "".join(around(circle(0, -88, 0.9), 4, turn) for turn in (9, 18, 27, 36, 54, 63, 72, 81))
    drawing = group(
        line(circle(0, 0, 88), (0, 0, 0), 18, opacity=0.14),
        line(circle(0, 0, 99) + circle(0, 0, 79), _INK, 0.8, opacity=_STRONG),
        line(circle(0, 0, 96.5), _INK, 0.4, opacity=_STRONG),
        fill(suits + beads + around(moved(SPARK, 0, -88, 1.1), 4), _INK, _STRONG),
        line(around(_SCALLOP, 48) + around(_PETAL, 8) + circle(0, 0, 5), _INK, 0.5, opacity=_FAINT),
        fill(around(_PETAL, 8), _INK, 0.06),
    )
    return paint(drawing, (size, size), (-100, -100, 200, 200))


def draw_frame(width: int, height: int, opening: int, pixels: int) -> pygame.Surface:
    """A line with notched corners, `width` by `height` points. It leaves an opening on top for a name."""
    right, foot, notch = width - 1, height - 1, f"A{_NOTCH} {_NOTCH} 0 0 0"
    outline = (
        f"M{(width + opening) / 2} 1H{right - _NOTCH}{notch} {right} {1 + _NOTCH}"
        f"V{foot - _NOTCH}{notch} {right - _NOTCH} {foot}H{1 + _NOTCH}{notch} 1 {foot - _NOTCH}"
        f"V{1 + _NOTCH}{notch} {1 + _NOTCH} 1H{(width - opening) / 2}"
    )
    beads = "".join(circle(x, y, 1.2) for x in (2, width - 2) for y in (2, height - 2))
    drawing = group(line(outline, _INK, 1.1, opacity=_STRONG), fill(beads, _INK, _STRONG))
    return paint(drawing, (pixels, round(pixels * (height / width))), (0, 0, width, height))


def draw_divider(length: int, pixels: int) -> pygame.Surface:
    """An upright line that tapers away from a spark at its middle."""
    half = length / 2
    drawing = fill(f"M-.8-7L0 {-half}L.8-7ZM-.8 7L0 {half}L.8 7Z{SPARK}", _INK, _STRONG)
    size = (pixels, round(pixels * (length / DIVIDER_WIDTH)))
    return paint(drawing, size, (-DIVIDER_WIDTH / 2, -half, DIVIDER_WIDTH, length))
