"""Where the pips stand on the cards from two to ten."""

from __future__ import annotations

from dataclasses import dataclass

from game.core.cards import Card
from render.art.drawing import Box
from render.art.suits import sign

Spot = tuple[float, float]  # column and row, each from -1 to 1

_CORNERS = ((-1, -1), (1, -1))
_INNER_ROW = ((-1, -1 / 3), (1, -1 / 3))
_WAIST = ((-1, 0), (1, 0))


@dataclass(frozen=True)
class Layout:
    two_way: tuple[Spot, ...]  # in the upper half, and again upside down in the lower
    upright: tuple[Spot, ...] = ()


LAYOUTS = {
    2: Layout(((0, -1),)),
    3: Layout(((0, -1),), ((0, 0),)),
    4: Layout(_CORNERS),
    5: Layout(_CORNERS, ((0, 0),)),
    6: Layout(_CORNERS, _WAIST),
    7: Layout(_CORNERS, (*_WAIST, (0, -0.5))),
    8: Layout((*_CORNERS, (0, -0.5)), _WAIST),
    9: Layout(_CORNERS + _INNER_ROW, ((0, 0),)),
    10: Layout((*_CORNERS, *_INNER_ROW, (0, -2 / 3))),
}


@dataclass(frozen=True)
class Grid:
    column: float
    row: float
    pip: float

    def bounds(self, spots: tuple[Spot, ...]) -> Box:
        reach = max(x for x, _ in spots) * self.column + self.pip / 2
        top = min(y for _, y in spots) * self.row - self.pip / 2
        return -reach, top, 2 * reach, self.pip / 2 - top

    def pips(self, card: Card, spots: tuple[Spot, ...]) -> str:
        return "".join(sign(card.suit, x * self.column, y * self.row, self.pip) for x, y in spots)
