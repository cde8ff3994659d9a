"""The small things that are thrown in the air."""

from __future__ import annotations

from game.core.cards import Suit
from render.art import inks
from render.art.drawing import Drawing, fill, group, placed, shape
from render.art.inks import RGB
from render.art.moments.cel import cel, narrowed
from render.art.motifs import SPARK
from render.art.paths import moved
from render.art.suits import sign


@cel(54, 54)
def pip(suit: Suit, colour: RGB, share: float = 1, turn: float = 0) -> Drawing:
    face = group(
        shape(sign(suit, 0, 0, 88), colour, weight=5),
        fill(moved(SPARK, -11, -9, 3.4), inks.WHITE, 0.75),
    )
    return placed(narrowed(face, share), turn=turn)


@cel(54, 54)
def star(share: float) -> Drawing:
    return group(
        fill(moved(SPARK, scale=7 * share, turn=45), inks.GOLD),
        fill(moved(SPARK, scale=13 * share), inks.CREAM),
    )
