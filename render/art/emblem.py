"""The application's icon: a heart in front of a spade, or at the smallest sizes the heart alone."""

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
    picture = _two_cards() if size >= _FINE_DETAIL_FROM else _one_heart()
    return paint_cut_out(group(fill(circle(0, 0, 75), inks.PINE), picture), _TILE, size, (-50, -50, 100, 100))


def _one_heart() -> Drawing:
    return group(
        fill(rounded(-37.5, -37.5, 37.5, 37.5, 12), inks.PAPER),
        fill(sign(Suit.HEARTS, 0, 2, 62), inks.SUIT_RED),
    )


def _two_cards() -> Drawing:
    card = rounded(-22, -30, 22, 30, 4.5)
    shadow = group(*(line(moved(card, y=1), inks.NIGHT, spread, opacity=0.07) for spread in (1.5, 3, 4.5, 6)))
    return group(
        *(fill(circle(0, -6, radius), inks.JADE, 0.07) for radius in range(20, 64, 4)),
        line(rounded(-44, -44, 44, 44, 17.3), inks.GOLD, 1.1),
        placed(
            shadow,
            shape(card, inks.PLUM, inks.PAPER, 2),
            fill(sign(Suit.SPADES, -11, -18, 14), inks.PALE_GOLD),
            fill(moved(SPARK, -13, 2, 0.9) + moved(SPARK, -15, 13, 0.6), inks.LILAC),
            x=-10,
            y=-1,
            turn=-14,
        ),
        placed(
            shadow,
            fill(card, inks.PAPER),
            line(rounded(-19, -27, 19, 27, 2.5), inks.GOLD, 0.7),
            fill(sign(Suit.HEARTS, 0, 1, 33), inks.SUIT_RED),
            x=11,
            y=2,
            turn=10,
        ),
    )
