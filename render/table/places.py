"""Where cards belong: pure geometry, in points."""

from __future__ import annotations

from collections.abc import Callable, Iterator, Sequence
from enum import IntEnum
from functools import lru_cache, wraps
from math import ceil, cos, degrees, radians, sin
from typing import NamedTuple, ParamSpec

from pygame import FRect

from game.core.cards import Card, Hand, Suit
from render.art.cards import ASPECT
from render.base import theme
from render.base.geometry import Point
from render.base.theme import Colour
from render.table.backs import Back, Piece


class Layer(IntEnum):
    """A place's depth is one of these plus its order within the layer."""

    HELD = 0  # by the opponents, behind their portraits
    TABLE = 100
    HAND = 300
    DRAGGED = 400


class Place(NamedTuple):
    x: float
    y: float
    width: float
    angle: float = 0
    face: float = 1  # 0 shows the back; in between the card is turning over
    dim: float = 0
    lift: float = 0
    depth: float = Layer.TABLE
    ring: Colour | None = None
    compact: bool = False
    source: float = 0  # a larger width at which the face is already drawn, and can be scaled from
    buried: bool = False  # under other things, so not worth drawing once it is there
    owner: int | None = None  # whose card it is, which says what back it was or becomes


Places = dict[Piece, Place]
Placing = Iterator[tuple[Piece, Place]]

SUIT_ORDER = (Suit.CLUBS, Suit.DIAMONDS, Suit.SPADES, Suit.HEARTS)  # the colours alternate
SECOND_ROW = 0.58  # of a card's height
DEEPEST_SAG = 0.2  # of a card's width: how far the ends of the fan hang below its middle
_WIDEST_STEP = 0.62
_FAN_RADIUS = 17  # card widths
_HELD_SPREAD, _HELD_STEP = 132, 15  # degrees

P = ParamSpec("P")


def _remembered(lay_out: Callable[P, Placing]) -> Callable[P, Placing]:
    """For piles that are asked for in every frame, and seldom change."""
    listed = lru_cache(maxsize=8)(lambda *args, **kwargs: tuple(lay_out(*args, **kwargs)))
    return wraps(lay_out)(lambda *args, **kwargs: iter(listed(*args, **kwargs)))


def row_count(cards: int, area_width: float, width: float, least_step: float) -> int:
    return 2 if cards > 1 and (area_width - width) / (cards - 1) < least_step else 1


def fanned(hand: Sequence[Card], area: FRect, width: float, least_step: float = theme.LEAST_TOUCH) -> Placing:
    """The player's hand along the foot of the area: one arc, or two rows where one would be slivers."""
    return _fanned(tuple(hand), area.midbottom, area.w, width, least_step)


@_remembered
def _fanned(hand: Hand, foot: Point, span: float, width: float, least_step: float) -> Placing:
    height, room = width * ASPECT, span - width * 0.3
    split = ceil(len(hand) / row_count(len(hand), room, width, least_step))
    rows = [row for row in (hand[:split], hand[split:]) if row]
    step = min(width * _WIDEST_STEP, (room - width) / max(1, split - 1))
    radius = max(width * _FAN_RADIUS, (step * (split - 1) / 2) ** 2 / (2 * DEEPEST_SAG * width))
    sag = radius * (1 - cos(step * (split - 1) / 2 / radius))
    for row_index, row in enumerate(rows):
        y = foot[1] - sag - height * (0.53 + SECOND_ROW * (len(rows) - 1 - row_index))
        for index, card in enumerate(row):
            turn = (index - (len(row) - 1) / 2) * step / radius
            x, depth = foot[0] + radius * sin(turn), Layer.HAND + row_index * split + index
            yield card, Place(x, y + radius * (1 - cos(turn)), width, degrees(turn), depth=depth)


@_remembered
def held(hand: tuple[Back, ...], centre: Point, diameter: float, owner: int) -> Placing:
    """An opponent's hand, spread behind the portrait."""
    width, reach = diameter * 0.56, diameter * 0.5
    step = min(_HELD_STEP, _HELD_SPREAD / max(1, len(hand) - 1))
    for index, card in enumerate(hand):
        angle = round((index - (len(hand) - 1) / 2) * step)
        x, y = centre[0] + reach * sin(radians(angle)), centre[1] - reach * cos(radians(angle))
        yield card, Place(x, y, width, angle, face=0, depth=Layer.HELD + index, owner=owner)


def laid_open(hand: Sequence[Card], area: FRect, width: float, owner: int) -> Placing:
    """Face up and small, in as many rows as the area's width needs."""
    step = width * 0.56
    per_row = max(1, int((area.w - width) / step) + 1)
    row_total = max(1, ceil(len(hand) / per_row))
    per_row = max(1, ceil(len(hand) / row_total))
    height = width * ASPECT
    pitch = min(height + 2, max(height * 0.66, (area.h - height) / max(1, row_total - 1)))
    for index, card in enumerate(hand):
        row, column = divmod(index, per_row)
        in_row = min(per_row, len(hand) - row * per_row)
        x = area.centerx + (column - (in_row - 1) / 2) * step
        y = area.centery + (row - (row_total - 1) / 2) * pitch
        yield card, Place(x, y, width, depth=Layer.TABLE + 100 + index, compact=True, owner=owner)


@_remembered
def stacked(pile: tuple[Piece, ...], centre: Point, width: float, parted: bool = False) -> Placing:
    """Face down with the first card on top; `parted` in two for a riffle."""
    shown = min(len(pile), 2 + len(pile) // 13)
    for index, card in enumerate(pile):
        rise, side = max(0, shown - 1 - index) * width / 55, (index % 2 * 2 - 1) * parted
        x, y = centre[0] - rise / 2 + side * width * 0.62, centre[1] - rise
        yield (
            card,
            Place(x, y, width, side * 8, face=0, depth=Layer.TABLE + 60 - index, buried=index >= shown),
        )


def tilt(card: Card, most: int) -> int:
    """A small angle for a card on the table. It follows from the card, so it is the same in every frame."""
    return card * 7 % (2 * most + 1) - most
