"""The application's icon: a heart that spins a hoop, or at the smallest sizes the heart alone."""

from __future__ import annotations

import pygame

from game.core.cards import Suit
from render.art import inks
from render.art.drawing import Drawing, fill, group, line, paint_cut_out, placed, shape
from render.art.motifs import SPARK
from render.art.paths import circle, moved, rounded
from render.art.suits import sign

_TILE = rounded(-48, -48, 48, 48, 21)
_FINE_DETAIL_FROM = 40  # pixels


def draw_emblem(size: int) -> pygame.Surface:
    picture = _on_felt() if size >= _FINE_DETAIL_FROM else _one_heart()
    return paint_cut_out(group(fill(circle(0, 0, 75), inks.PINE), picture), _TILE, size, (-50, -50, 100, 100))


def _one_heart() -> Drawing:
    return group(
        fill(rounded(-37.5, -37.5, 37.5, 37.5, 12), inks.PAPER),
        fill(sign(Suit.HEARTS, 0, 2, 62), inks.SUIT_RED),
    )


def _on_felt() -> Drawing:
    return group(
        *(fill(circle(0, -4, radius), inks.JADE, 0.14) for radius in range(24, 56, 8)),
        line(rounded(-44, -44, 44, 44, 17.3), inks.GOLD, 1.1),
        placed(hooped_heart(), y=1, scale=0.6),
    )


def hooped_heart() -> Drawing:
    """Hearts, and Hula. It is 100 tall, about the origin."""

    def half_hoop(way: int) -> Drawing:
        arc = moved(f"M-64 0C-64 {22 * way} 64 {22 * way} 64 0", y=2, turn=-15)
        return group(line(arc, inks.LINE, 10.5, sharp=True), line(arc, inks.GOLD, 6.5))

    return group(
        half_hoop(-1),
        shape(sign(Suit.HEARTS, 0, 0, 104), inks.GOLD, weight=2),
        shape(sign(Suit.HEARTS, 0, -0.5, 89), inks.SUIT_RED, weight=1.4),
        fill("M34-34C52-12 24 16 0 42C8 22 42-6 34-34Z", inks.WINE, 0.55),
        line("M-33-20C-33-29-28-34-21-34", inks.PINK, 4),
        half_hoop(1),
        fill(moved(SPARK, 58, -40, 2.4) + moved(SPARK, -56, -12, 1.6), inks.PALE_GOLD),
    )
