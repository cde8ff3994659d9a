"""How melds lie in their owner's area, and what their jokers stand for.

The area is cut into slots before any meld is laid, so that laying one or attaching to one moves no other.
There are two exceptions: a seat's fourth meld may cut its area anew, and where three slots share one row
a long run borrows from the third while that is empty.
"""

from __future__ import annotations

from collections.abc import Sequence
from itertools import accumulate, product
from math import ceil, inf
from typing import NamedTuple

from pygame import FRect

from game.hula.melds import LARGEST_SET, MELD_SIZE, Meld
from render.art.cards import ASPECT
from render.base import theme
from render.base.geometry import Point, centred, clamp, columns, cut_top
from render.ui.canvas import UiCanvas

STEP = 0.54  # of a card's width: leaves a compact face's index in view
NAME_HEIGHT, _NAME_WIDTH = 16, 40  # of the tag that says what a joker stands for
_USUAL_MELDS = 3  # a seat has more only with two lone 7s
_SPARE = 0.76  # a row that only a third meld needs is this much of the others' size
_SQUEEZE = 0.9  # a meld may shrink to this much as it takes its fourth card
_WIDEST, _READABLE = 80, 24
_PAD = 2


class MeldSpot(NamedTuple):
    rect: FRect  # of the cards
    slot: FRect
    width: float  # of a card
    centres: tuple[Point, ...]
    names_beside: bool  # or else beneath


class Slot(NamedTuple):
    rect: FRect
    width: int  # of a card
    names_beside: bool
    names_height: float  # kept beneath the cards
    reach: FRect  # the rect, and what it may borrow


def span(count: int) -> float:
    """Of that many cards, in card widths."""
    return 1 + STEP * (count - 1)


def card_offsets(meld: Meld, width: float, room: float = inf) -> list[float]:
    """Each card's left edge, from the meld's. A run too long for the room keeps its two ends in view."""
    count, step = len(meld.cards), width * STEP
    if count <= MELD_SIZE:
        return [index * step for index in range(count)]
    inner = clamp((room - width - step) / (count - 2), 0, step)
    return list(accumulate([0, step, *[inner] * (count - 2)]))


def _cut(area: FRect, count: int, across: int, jokers: bool, beside: bool, spare: float) -> list[Slot]:
    """In the order in which they are filled: row by row, each from its ends."""
    sizes = [1.0] * (ceil(count / across) - 1) + [spare]
    # Smaller cards leave room beside them.
    besides = [beside or size < 1 for size in sizes]
    left = area.h - len(sizes) * 2 * _PAD - NAME_HEIGHT * jokers * besides.count(False)
    ends_first = sorted(range(across), key=lambda column: -abs(2 * column + 1 - across))
    slots, rest = [], area
    for row, size in enumerate(sizes):
        names = NAME_HEIGHT * (jokers and not besides[row])
        room = area.w / across - theme.GAP
        named = (room - _NAME_WIDTH * (jokers and besides[row])) / span(MELD_SIZE)
        widest = min(room / span(LARGEST_SET) / _SQUEEZE, named, _WIDEST)
        height = min(left * size / sum(sizes[row:]), widest * ASPECT + theme.GAP)
        left -= height
        line, rest = cut_top(rest, height + names + 2 * _PAD)
        cells, width = columns(line, across, 0), max(12, int(min(widest, height / ASPECT)))
        slots += [Slot(cells[column], width, besides[row], names, cells[column]) for column in ends_first]
    return slots


def _best_cut(area: FRect, count: int, jokers: bool, spare: float = 1) -> list[Slot]:
    """`spare` is the size of the last of several rows, as a share of the others'."""
    ways = product(range(1, count + 1), (False, True))
    cuts = (
        _cut(area, count, across, jokers, beside, spare if across < count else 1) for across, beside in ways
    )
    return max(cuts, key=_first_width)


def _first_width(slots: Sequence[Slot]) -> int:
    return slots[0].width


def slots_in(area: FRect, count: int, jokers: bool) -> list[Slot]:
    """Room for three melds. Only where those could not be read is less kept for melds that may never come."""
    slots = _best_cut(area, _USUAL_MELDS, jokers, _SPARE)
    if count > len(slots):
        return _best_cut(area, count, jokers)
    for planned in range(_USUAL_MELDS, count - 1, -1):
        if slots[0].width < _READABLE or slots[-1].width < _READABLE * 0.85:
            slots = _best_cut(area, planned, jokers)
    if count < len(slots) == _USUAL_MELDS and slots[0].rect.y == slots[-1].rect.y:
        halves = columns(slots[0].rect.union(slots[1].rect), 2, 0)
        return [slot._replace(reach=half) for slot, half in zip(slots, halves, strict=False)]
    return slots


def spot_in(slot: Slot, meld: Meld, below: int) -> MeldSpot:
    """`below` counts the cards gained at a run's low end, so that the others stay put while there is room."""
    has_joker = any(laid.card.is_joker for laid in meld.cards)
    margins = theme.GAP + _NAME_WIDTH * (has_joker and slot.names_beside)
    area = slot.rect if slot.width * span(len(meld.cards)) + margins <= slot.rect.w else slot.reach
    room = area.w - margins
    width = int(clamp(room / span(len(meld.cards)), min(slot.width, _READABLE), slot.width))
    offsets = card_offsets(meld, width, room)
    length, least = offsets[-1] + width, area.x + theme.GAP / 2
    wanted = slot.rect.centerx - slot.width * span(MELD_SIZE) / 2 - below * width * STEP
    left, y = clamp(wanted, least, least + room - length), slot.rect.centery - slot.names_height / 2
    rect = centred((left + length / 2, y), length, width * ASPECT)
    centres = tuple((left + width / 2 + offset, y) for offset in offsets)
    return MeldSpot(rect, area, width, centres, slot.names_beside)


def name_jokers(
    canvas: UiCanvas, meld: Meld, centres: Sequence[Point], width: float, beside: bool = False
) -> None:
    """Says what each joker stands for, on a tag beneath it or after the meld's last card."""
    jokers = [(laid, at) for laid, at in zip(meld.cards, centres, strict=True) if laid.card.is_joker]
    left, right = centres[0][0] - width / 2, centres[-1][0] + width / 2
    for order, (laid, (x, y)) in enumerate(jokers):
        if beside:
            at = (right + _NAME_WIDTH / 2 + 2, y + (order - (len(jokers) - 1) / 2) * NAME_HEIGHT)
        else:
            least = left + (order + 0.5) * _NAME_WIDTH
            most = right - (len(jokers) - order - 0.5) * _NAME_WIDTH
            left = (x := clamp(x - width / 4, least, most)) - (order + 0.5) * _NAME_WIDTH
            at = (x, y + (width * ASPECT + NAME_HEIGHT) / 2 + 1)
        tag = centred(at, _NAME_WIDTH - 2, NAME_HEIGHT - 1)
        with canvas.ground(paper=True):
            canvas.box(tag, theme.PANEL, 5)
            canvas.label(f"★{laid.stands_for}", tag.inflate(-2, 0), theme.CAPTION)
