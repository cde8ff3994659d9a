"""The scrollwork on either side of a sheet's title."""

from __future__ import annotations

from pygame import Surface

from game.core.cards import Suit
from render.art.drawing import fill, group, line, paint, placed
from render.art.inks import RGB
from render.art.motifs import DOT, LEAF, LOZENGE
from render.art.suits import sign

ASPECT = 1 / 4
_VINE = "M40 0C52 0 56-10 66-10C74-10 75-2 69.5-2C66-2 66-6 68.5-6M58 0C72 0 78-7 86-7C91-7 91-2 88-2.5"


def draw_filigree(side: int, colour: RGB, width: int) -> Surface:
    """Two suits, and a vine that grows away from the title: to the right for a `side` of 1."""
    near, far = (Suit.DIAMONDS, Suit.CLUBS) if side > 0 else (Suit.HEARTS, Suit.SPADES)
    half = group(line(_VINE, colour, 1.3), placed(fill(LEAF, colour), x=44, y=-1, scale=0.55, turn=28))
    spray = placed(
        fill(sign(near, 8, 0, 14) + sign(far, 26, 0, 14) + "M38-.9L112 0L38 .9Z", colour),
        half,
        placed(half, turn=180, flip=True),
        placed(fill(LOZENGE, colour), x=100),
        placed(fill(DOT, colour), x=116),
        flip=side < 0,
    )
    return paint(spray, (width, round(width * ASPECT)), (min(0, side * 120), -15, 120, 30))
