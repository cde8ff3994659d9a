"""The aces' ornament."""

from __future__ import annotations

from functools import cache

from game.core.cards import Suit
from render.art import inks
from render.art.drawing import Drawing, fill, group, line, mirrored, placed, shape
from render.art.inks import RGB
from render.art.motifs import LEAF, SPARK
from render.art.paths import along, around, circle, moved, pair, whole
from render.art.suits import sign

# Each sign is nudged until it looks centred in the ring.
_SETTLE = {Suit.CLUBS: -4, Suit.DIAMONDS: 0, Suit.HEARTS: 6}


@cache
def ace(suit: Suit, colour: RGB) -> Drawing:
    if suit is Suit.SPADES:
        return _ace_of_spades(colour)
    return group(
        line(circle(0, 0, 68), inks.GOLD, 1.6),
        fill(around(moved(SPARK, 0, -76, 2), 4) + around("M0-73L2-76L0-79L-2-76Z", 12, 15), inks.OLD_GOLD),
        fill(sign(suit, 0, _SETTLE[suit], 94), colour),
    )


def _ace_of_spades(colour: RGB) -> Drawing:
    scrolls = (
        "M0 22C6 4 26-6 42 2C56 10 52 32 38 32C28 32 26 18 35 17Q40 17 40 22"
        "M0 4C2-14 14-30 26-24C34-18 28-8 22-12M0-30Q2-44 10-46"
    )
    leaves = moved(LEAF, 17, 5, 0.8, 150) + moved(LEAF, 30, -1, 0.75, 35) + moved(LEAF, 9, -17, 0.8, 8)
    halo = "M9-84C34-48 81-26 81 17C81 34 74 46 64 53"
    laurel = "M10 98Q40 98 58 72"
    return group(
        line(pair(halo), inks.GOLD, 1.6),
        fill(pair(along(halo, circle(0, -6.5, 1.7), 9)), inks.OLD_GOLD),
        shape(moved(whole("M0-17L5-7L13-13L10 2H0"), y=-94), inks.GOLD, inks.OLD_GOLD, 1),
        fill(sign(Suit.SPADES, 0, -2, 172), colour),
        line(whole("M0-75C22-42 68-18 68 17C68 35 56 46 41 46C24 46 12 36 8 24L0 24"), inks.GOLD, 1.5),
        mirrored(
            line(scrolls, inks.PAPER, 1.7),
            fill(leaves + circle(40, 22, 2.6) + circle(22, -12, 2.2) + circle(10, -46, 2), inks.GOLD),
            line(laurel, inks.OLD_GOLD, 1.3),
            fill(
                along(laurel, moved(LEAF, scale=0.7, turn=55) + moved(LEAF, scale=0.7, turn=125), 12),
                inks.OLD_GOLD,
            ),
        ),
        line("M0 22V-48", inks.PAPER, 1.7),
        fill(moved(LEAF, 0, -46, 0.9), inks.GOLD),
        placed(shape(moved(SPARK, scale=3), inks.GOLD, colour, 1.5), y=8),
        fill(moved(SPARK, 0, 98, 1.8) + moved(SPARK, 0, 72, 1.4), inks.GOLD),
    )
