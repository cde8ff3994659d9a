"""The scrollwork on either side of a sheet's title."""

from __future__ import annotations

from pygame import Surface

from game.core.cards import Suit
from render.art.drawing import fill, line, paint, placed
from render.art.inks import RGB
from render.art.motifs import DOT, LEAF
from render.art.suits import sign

HEIGHT, WHOLE, SUITS_ONLY = 30, 120, 36  # in the drawing's units
_STEM = "M38 0C48 0 52 7 63 7C76 7 78-6 91-6C100-6 104 0 116 0"
_CURLS = (
    "M44 1.3C52 2 54-10 63-10C71-10 71-1 65-1C61-1 61-6 64.5-5.5"
    "M73 3.5C80-1 82 10 90 10C97 10 97 2 92 2C88.5 2 88.5 6.5 91.5 6"
)


def draw_filigree(side: int, colour: RGB, length: int, width: int) -> Surface:
    """Two suits, and a vine that grows away from the title: to the right for a `side` of 1."""
    near, far = (Suit.DIAMONDS, Suit.CLUBS) if side > 0 else (Suit.HEARTS, Suit.SPADES)
    leaves = ((50, 4, 128), (74, 2, 18), (98, -4.5, 58), (104, -2, 142))
    spray = placed(
        fill(sign(near, 8, 0, 15) + sign(far, 26, 0, 15), colour),
        line(_STEM + _CURLS, colour, 1.4),
        *(placed(fill(LEAF, colour), x=x, y=y, scale=0.62, turn=turn) for x, y, turn in leaves),
        placed(fill(DOT, colour), x=117),
        flip=side < 0,
    )
    view = (min(0, side * length), -HEIGHT / 2, length, HEIGHT)
    return paint(spray, (width, round(width * HEIGHT / length)), view)
