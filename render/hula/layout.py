"""Where everything at the Hula table goes, for a window of any size."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import dataclass
from functools import lru_cache

from pygame import FRect

from game.hula.melds import Meld
from render.art.cards import ASPECT
from render.base import theme
from render.base.geometry import Point, centred, clamp, columns, rows
from render.table.frame import Frame, Space, frame_for
from render.table.layout import Layout
from render.table.seats import inline_seat, upright_seat

_TOOLS = theme.EDGE + theme.TOUCH + theme.GAP
_MELD_WIDTHS = (72, 63, 56, 50, 45, 41, 37, 34, 31, 28, 25, 22)  # the largest that fits is used
_MELD_STEP, _JOKER_STEP = 0.54, 0.9  # a joker shows what it stands for, so more of it is left in view
_MELD_PAD = 5


@dataclass(frozen=True)
class HulaLayout(Layout):
    stock: FRect
    pile: FRect
    discards: FRect
    melds: FRect
    buttons: tuple[FRect, ...]  # draw, thank, stop, meld, attach, discard
    sort: FRect
    total: FRect
    purse: FRect
    own_badge: Point
    heading: FRect
    room: FRect


@dataclass(frozen=True)
class MeldSpot:
    rect: FRect
    width: float  # of a card
    centres: tuple[Point, ...]


@lru_cache(maxsize=4)
def layout_for(space: Space, players: int) -> HulaLayout:
    frame = frame_for(space, players - 1)
    return _wide(*space.size, frame, space) if space.wide else _tall(*space.size, frame, space)


def _open_hands(frame: Frame) -> tuple[FRect, ...]:
    return tuple(centred(seat.centre, frame.pitch - 8, seat.diameter) for seat in frame.opponents)


def _wide(width: float, height: float, frame: Frame, space: Space) -> HulaLayout:
    middle, corner = width / 2, clamp(width * 0.22, 262, 330)
    card = min(height * 0.15, 126)
    hand = FRect(corner, height - card * ASPECT - 20, width - 2 * corner, card * ASPECT + 14)
    prompt = centred((middle, hand.top - 70), min(660, width - 2 * theme.MARGIN), 44)
    face, reach = clamp(height * 0.095, 52, 80), min(middle - 100, 600)
    pile = min(card * 0.68, 84)
    row = FRect(middle - reach + 96, frame.felt_top + 12, 2 * reach - 192, pile * ASPECT)
    melds = FRect(row.x, row.bottom + 14, row.w, prompt.top - row.bottom - 26)

    me = upright_seat((theme.EDGE + 70, height - face / 2 - 56), face, 132)
    keys = FRect(width - corner + 6, height - 2 * 58 - theme.GAP - 12, corner - 18, 2 * 58 + theme.GAP)
    beside = me.plate.right + theme.GAP
    return HulaLayout(
        seats=(me, *frame.opponents),
        stock=FRect(middle - pile - 10, row.y, pile, row.h),
        pile=FRect(middle + 10, row.y, pile, row.h),
        discards=FRect(middle + pile + 28, row.y, min(400, row.right - middle - pile - 28), row.h),
        melds=melds,
        prompt=prompt,
        hand=hand,
        card_width=card,
        open_hands=_open_hands(frame),
        rail=frame.rail,
        centre=melds.center,
        tallest_note=300,
        buttons=tuple(cell for line in rows(keys, 2, theme.GAP) for cell in columns(line, 3, theme.GAP)),
        sort=FRect(beside, me.plate.bottom - 56, min(104, corner - beside - 4), 56),
        total=FRect(beside, me.plate.bottom - 56 - 46, min(104, corner - beside - 4), 40),
        purse=FRect(theme.EDGE, me.centre[1] - face / 2 - 38, 140, 26),
        own_badge=(beside + min(104, corner - beside - 4) / 2, me.plate.bottom - 120),
        heading=FRect(row.x, row.y + 2, middle - pile - 28 - row.x, 24),
        room=FRect(row.x, row.y + 28, middle - pile - 28 - row.x, row.h - 28),
        counter=FRect(theme.EDGE, _TOOLS, 268, 84),
        note=FRect(width - 380 - theme.EDGE, _TOOLS, 380, space.note),
    )


def _tall(width: float, height: float, frame: Frame, space: Space) -> HulaLayout:
    """While the round is only being watched there are no buttons, and the melds get their room."""
    middle, inner = width / 2, width - 2 * theme.EDGE
    strip = FRect(theme.EDGE, height - theme.TOUCH - 8, inner, theme.TOUCH)
    keys = FRect(theme.EDGE, strip.top - 62, inner, 56)
    card = min(width * 0.19, height * 0.108, 116)
    hand = FRect(
        4, (strip if space.watching else keys).top - card * ASPECT - 12, width - 8, card * ASPECT + 8
    )
    prompt = centred((middle, hand.top - (28 if space.watching else 60)), inner, 44)
    pile = clamp(height * 0.078, 58, 80)
    row = FRect(theme.EDGE + 4, frame.felt_top + 10, inner - 4, pile * ASPECT)
    discards = FRect(row.x + 2 * pile + 26, row.y, row.w - 2 * pile - 26, row.h)
    sort = FRect(strip.right - 72, strip.y, 72, strip.h)
    return HulaLayout(
        seats=(inline_seat(FRect(strip.x, strip.y + 2, 158, strip.h - 4)), *frame.opponents),
        stock=FRect(row.x, row.y, pile, row.h),
        pile=FRect(row.x + pile + 10, row.y, pile, row.h),
        discards=discards,
        melds=FRect(theme.EDGE, row.bottom + 12, inner, prompt.top - row.bottom - 22),
        prompt=prompt,
        hand=hand,
        card_width=card,
        open_hands=_open_hands(frame),
        rail=frame.rail,
        centre=(middle, row.bottom + 80),
        tallest_note=300,
        buttons=tuple(columns(keys, 6, 5)),
        sort=sort,
        total=FRect(sort.left - 92, strip.y + 4, 86, 40),
        purse=FRect(strip.x + 164, strip.y - 1, 124, 24),
        own_badge=(strip.x + 226, strip.bottom - 11),
        heading=centred((middle, theme.EDGE + 12), width - 336, 24),
        room=FRect(theme.EDGE, _TOOLS - 5, inner, 18),
        counter=discards,
        note=FRect(theme.EDGE, _TOOLS, inner, space.note),
    )


def card_offsets(meld: Meld, width: float) -> list[float]:
    """Each card's left edge, from the meld's."""
    offsets = [0.0]
    for laid in meld.cards[:-1]:
        offsets.append(offsets[-1] + width * (_JOKER_STEP if laid.card.is_joker else _MELD_STEP))
    return offsets


@lru_cache(maxsize=4)
def meld_spots(melds: tuple[Meld, ...], area: tuple[float, float, float, float]) -> tuple[MeldSpot, ...]:
    """In the order laid, in rows, at the largest size at which they all fit."""
    room = FRect(area)
    for width in _MELD_WIDTHS:
        lines = _lines(melds, width, room.w)
        pitch = width * ASPECT + 2 * _MELD_PAD + 4
        if len(lines) * pitch <= room.h + 4 and all(_span([meld], width) <= room.w for meld in melds):
            break
    spots = []
    for row, line in enumerate(lines):
        x, y = room.centerx - _span(line, width) / 2, room.centery + (row - (len(lines) - 1) / 2) * pitch
        for meld in line:
            rect = FRect(x, y - pitch / 2 + 2, _span([meld], width), pitch - 4)
            left = rect.centerx - card_offsets(meld, width)[-1] / 2
            spots.append(
                MeldSpot(rect, width, tuple((left + offset, y) for offset in card_offsets(meld, width)))
            )
            x = rect.right + _gap(width)
    return tuple(spots)


def _gap(width: float) -> float:
    return width / 5


def _span(line: Sequence[Meld], width: float) -> float:
    spans = (max(theme.LEAST_TOUCH, card_offsets(meld, width)[-1] + width + 2 * _MELD_PAD) for meld in line)
    return sum(spans) + _gap(width) * (len(line) - 1)


def _lines(melds: Sequence[Meld], width: float, room: float) -> list[list[Meld]]:
    lines: list[list[Meld]] = []
    for meld in melds:
        if lines and _span([*lines[-1], meld], width) <= room:
            lines[-1].append(meld)
        else:
            lines.append([meld])
    return lines
