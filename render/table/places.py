"""Where cards belong: pure geometry, in points."""

from __future__ import annotations

from collections.abc import Callable, Iterator, Sequence
from enum import IntEnum
from functools import lru_cache, wraps
from math import ceil, cos, degrees, sin
from typing import NamedTuple, ParamSpec

from pygame import FRect

from game.core.cards import FULL_DECK, Card, Hand, Suit
from render.art.cards import ASPECT
from render.base.geometry import Point
from render.base.palette import Paint
from render.table.backs import Piece


class Layer(IntEnum):
    """A place's depth is one of these plus its order within the layer."""

    HELD = 0  # by the opponents, before their chests
    TABLE = 100
    HAND = 300
    DRAGGED = 400


class Place(NamedTuple):
    x: float
    y: float
    width: float
    angle: float = 0
    face: float = 1  # 0 shows the back; in between the card is turning over
    lift: float = 0
    depth: float = Layer.TABLE
    ring: Paint | None = None
    compact: bool = False
    source: float = 0  # a larger width at which the face is already drawn, and can be scaled from
    buried: bool = False  # under other things, so not worth drawing once it is there
    owner: int | None = None  # whose card it is, which says what back it was or becomes
    in_front: bool = False  # in the nearer of a hand's two rows


Places = dict[Piece, Place]
Placing = Iterator[tuple[Piece, Place]]

SUIT_ORDER = (Suit.CLUBS, Suit.DIAMONDS, Suit.SPADES, Suit.HEARTS)  # the colours alternate
SECOND_ROW = 0.56  # of a card's height
DEEPEST_SAG = 0.14  # of a card's width: how far the ends of the fan hang below its middle
_WIDEST_STEP = 0.62
_SQUEEZE = 0.9  # of the least step: what a row may come down to, to keep a suit whole
_FAN_RADIUS = 17  # card widths
_OPEN_STEP, _OPEN_PITCH = 0.54, 0.9  # of a card's width and height: a compact face's index
_WIDEST_OPEN = 52
_CARDS_AN_EDGE = 14  # a stack shows one edge for so many cards

P = ParamSpec("P")


def remembered(lay_out: Callable[P, Placing]) -> Callable[P, Placing]:
    """For piles that are asked for in every frame, and seldom change."""
    listed = lru_cache(maxsize=8)(lambda *args, **kwargs: tuple(lay_out(*args, **kwargs)))
    return wraps(lay_out)(lambda *args, **kwargs: iter(listed(*args, **kwargs)))


def row_count(cards: int, area_width: float, width: float, least_step: float) -> int:
    return 2 if cards > 1 and (area_width - width) / (cards - 1) < least_step else 1


def fanned(
    hand: Sequence[Card], area: FRect, width: float, least_step: float, breaks: Sequence[int] = ()
) -> Placing:
    """The player's hand along the foot of the area: one arc, or two rows where one would be slivers.

    The rows part at one of `breaks`, such as between two suits, if both then have room.
    """
    return _fanned(tuple(hand), area.midbottom, area.w, width, least_step, tuple(breaks))


def _back_row(count: int, room: float, width: float, least_step: float, breaks: Sequence[int]) -> int:
    """How many cards it has."""
    if row_count(count, room, width, least_step) == 1:
        return count
    fitting = [at for at in breaks if row_count(max(at, count - at), room, width, least_step * _SQUEEZE) == 1]
    return min(fitting, key=lambda at: abs(2 * at - count - 0.5), default=ceil(count / 2))


@remembered
def _fanned(
    hand: Hand, foot: Point, span: float, width: float, least_step: float, breaks: tuple[int, ...]
) -> Placing:
    height, room = width * ASPECT, span - width * 0.2
    split = _back_row(len(hand), room, width, least_step, breaks)
    rows = [row for row in (hand[:split], hand[split:]) if row]
    longest = max(split, len(hand) - split)
    step = min(width * _WIDEST_STEP, (room - width) / max(1, longest - 1))
    radius = max(width * _FAN_RADIUS, (step * (longest - 1) / 2) ** 2 / (2 * DEEPEST_SAG * width))
    radius *= 4 if rows[1:] else 1  # two rows lie flatter
    sag = radius * (1 - cos(step * (longest - 1) / 2 / radius))
    for row_index, row in enumerate(rows):
        y = foot[1] - sag - height * (0.5 + SECOND_ROW * (len(rows) - 1 - row_index))
        for index, card in enumerate(row):
            turn = (index - (len(row) - 1) / 2) * step / radius
            x, depth = foot[0] + radius * sin(turn), Layer.HAND + row_index * split + index
            yield (
                card,
                Place(
                    x,
                    y + radius * (1 - cos(turn)),
                    width,
                    degrees(turn),
                    depth=depth,
                    in_front=bool(row_index),
                ),
            )


def laid_open(hand: Sequence[Card], area: FRect, owner: int) -> Placing:
    """Face up from the area's top, as large as it allows with every index in view."""

    def width_in(row_total: int) -> float:
        across = area.w / (1 + _OPEN_STEP * (ceil(len(hand) / row_total) - 1))
        return min(across, area.h / ASPECT / (1 + _OPEN_PITCH * (row_total - 1)), _WIDEST_OPEN)

    if not hand:
        return
    row_total = max((1, 2, 3), key=width_in)
    width, per_row = int(width_in(row_total)), ceil(len(hand) / row_total)
    for index, card in enumerate(hand):
        row, column = divmod(index, per_row)
        in_row = min(per_row, len(hand) - row * per_row)
        x = area.centerx + (column - (in_row - 1) / 2) * width * _OPEN_STEP
        y = area.y + width * ASPECT * (0.5 + row * _OPEN_PITCH)
        yield card, Place(x, y, width, depth=Layer.TABLE + 100 + index, compact=True, owner=owner)


def stacked(pile: Sequence[Piece], centre: Point, width: float, parted: bool = False) -> Placing:
    """Face down with the first card on top; `parted` in two for a riffle.

    Places count from the bottom, so that taking the top card moves no other.
    """
    levels = _stack_levels(centre, width, parted)
    for index, card in enumerate(pile):
        yield card, levels[len(pile) - 1 - index][index < 2]


@lru_cache(maxsize=4)
def _stack_levels(centre: Point, width: float, parted: bool) -> list[tuple[Place, Place]]:
    """Each card's place when it lies deep in the stack, and when it is near the top."""
    levels = []
    for height in range(len(FULL_DECK)):
        rise, side = height // _CARDS_AN_EDGE * width / 55, (height % 2 * 2 - 1) * parted
        x, y = centre[0] - rise / 2 + side * width * 0.62, centre[1] - rise
        place = Place(x, y, width, side * 8, face=0, depth=Layer.TABLE + height)
        levels.append((place._replace(buried=height % _CARDS_AN_EDGE > parted), place))
    return levels


def tilt(card: Card, most: int) -> int:
    """A small angle for a card on the table. It follows from the card, so it is the same in every frame."""
    return card * 7 % (2 * most + 1) - most
