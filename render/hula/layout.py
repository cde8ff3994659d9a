"""Where everything at the Hula table goes, for two to five seats and a window of any size.

Each seat has a row for its discards and an area for its melds. The opponents' lie before their plates, and
the player's above the hand: with room on either side of the stock and the pile, and else both on one side.
"""

from __future__ import annotations

from dataclasses import dataclass
from functools import lru_cache
from math import ceil
from typing import NamedTuple

from pygame import FRect

from game.core.cards import FULL_DECK
from game.hula.rules import HAND_SIZE
from render.art.cards import ASPECT
from render.base import theme
from render.base.geometry import centred, clamp, columns, cut_bottom, cut_left, cut_right, cut_top
from render.hula.melds import span
from render.table.frame import Frame, Space, frame_for
from render.table.hand import RAISED
from render.table.layout import Layout
from render.table.places import DEEPEST_SAG
from render.table.seats import inline_seat

TAB_HEIGHT = 56  # above the hand: a group's label, and beneath it a card's mark or the rise of a selection
CAPTION = 20  # beneath the stock and the pile
FACE_ROOM, FIRST_ROOM = 30, 38  # in a row of discards: the player's face, and the first seat's token
_PROMPT, _PLATE, _RULES, _COUNTER = 36, 46, 18, 52
_GAP = 6
_IN_VIEW = 0.84  # of a card's height: in a wide window the hand is held partly out of the picture
_CORNER_DIP = 0.07  # of a card's width: how far the tilted cards at the fan's ends reach below it
_WIDEST_PLACE, _WIDEST_ALONE = 412, 760
_MEDALLION = 2.9  # in widths of the stock
_LEAST_MEDALLION = 184  # a smaller one's rim would cross the captions
_LEAST_ROW = 0.9  # of its length: the player's row gives way this far, to keep the stock in the middle
_LEGEND = 12  # above the player's melds


@dataclass(frozen=True)
class HulaLayout(Layout):
    stock: FRect
    pile: FRect  # of the last discard
    discards: tuple[FRect, ...]  # the earlier ones, in the order of the seats
    melds: tuple[FRect, ...]  # in the order of the seats
    felt: FRect  # holds all of those
    actions: FRect | None  # where there is no room for them, there is none for tabs either
    sort: FRect
    total: FRect
    heading: FRect
    rules: FRect | None  # None where a note or the counter has taken its room. A meld may lie there too.
    medallion: FRect | None = None  # beneath the stock and the pile, where they have the middle of the table


class _Felt(NamedTuple):
    stock: FRect
    pile: FRect
    discards: tuple[FRect, ...]
    melds: tuple[FRect, ...]
    open_hands: tuple[FRect, ...]
    band: FRect  # the stock, the pile and the player's own place
    medallion: FRect | None = None


@lru_cache(maxsize=8)
def layout_for(space: Space, players: int, is_asking: bool = False) -> HulaLayout:
    """`is_asking` if the note is a question, which must be answered before anything else is pressed."""
    frame = frame_for(space, players - 1)
    return _wide(space, frame) if space.wide else _tall(space, frame, is_asking)


def discards_each(players: int) -> int:
    """A seat's share of the stock."""
    return ceil(len(FULL_DECK) / players) - HAND_SIZE


def _share_felt(space: Space, frame: Frame, lane: FRect, ceiling: float | None = None) -> _Felt:
    """`lane` runs from the plates to the prompt, and is as wide as the player's band may be.

    The opponents' melds end above `ceiling`, if there is one.
    """
    is_two_seats = len(frame.opponents) == 1
    width = min(frame.pitch - theme.GAP, _WIDEST_PLACE)
    if is_two_seats:
        width = min(space.size[0] - 2 * theme.EDGE, _WIDEST_ALONE)
    shown = clamp(min(width * 0.3, lane.h * 0.2), 40, 73)
    height = lane.h - (shown + _GAP) * space.open_hands
    row = clamp(height * (0.145 if space.wide else 0.125), 36, 50)
    length = row / ASPECT * span(discards_each(len(frame.opponents) + 1)) + FIRST_ROOM
    # With two seats each throws twenty cards, so the player's row needs the band's whole width.
    own = clamp(height * (0.38 if space.wide else 0.34), 76, 150) + min(row, height * 0.13) * is_two_seats
    band = cut_bottom(lane, own)[0]
    own_row, rest = cut_bottom(band, row, 4) if is_two_seats else (None, band)
    card = min((rest.h - CAPTION) / ASPECT, rest.w * 0.145)
    piles, own_melds = cut_left(rest, 2 * max(card + 14, 66), _GAP)
    stock, pile = _stock_and_pile(piles, card)
    if own_row is None:
        own_row, own_melds = cut_bottom(own_melds, row, 4)

    hands, discards, melds = [], [_shortened(own_row, length + FACE_ROOM)], [own_melds]
    depth = min(band.top, ceiling or band.top) - _GAP - lane.top
    for seat in frame.opponents:
        place = FRect(seat.plate.centerx - width / 2, seat.plate.bottom + _GAP, width, depth)
        hand, beneath = cut_top(place, shown, _GAP)
        thrown, laid = cut_top(beneath if space.open_hands else place, row, 4)
        hands.append(hand)
        discards.append(_shortened(thrown, length))
        melds.append(laid)
    return _Felt(stock, pile, tuple(discards), tuple(melds), tuple(hands), band)


def _stock_and_pile(area: FRect, card: float) -> list[FRect]:
    cells = columns(area, 2, 0)
    return [centred((cell.centerx, cell.centery - CAPTION / 2), card, card * ASPECT) for cell in cells]


def _opened_out(felt: _Felt, width: float) -> _Felt:
    """The stock and the pile take the middle, and the player's melds run on to the window's edge."""
    band, row = felt.band, felt.discards[0]
    # The rail's curve leaves the middle seat's place further off.
    rise = 14 * (len(felt.melds) % 2 == 0)
    card = (band.h + rise - CAPTION) / ASPECT
    size = max(card * _MEDALLION, _LEAST_MEDALLION)
    x = max(width / 2, band.left + row.w * _LEAST_ROW + theme.GAP + size / 2)
    length = min(row.w, x - size / 2 - theme.GAP - band.left)
    piles = centred((x, band.centery - rise / 2), 2 * max(card + 10, 66), band.h + rise)
    stock, pile = _stock_and_pile(piles, card)
    left, top = x + size / 2 + theme.GAP, band.top + _LEGEND
    melds = FRect(left, top, width - theme.MARGIN - left, band.bottom - 2 - top)
    row = FRect(x - size / 2 - theme.GAP - length, melds.centery - row.h / 2, length, row.h)
    return felt._replace(
        stock=stock,
        pile=pile,
        discards=(row, *felt.discards[1:]),
        melds=(melds, *felt.melds[1:]),
        medallion=centred(piles.center, size, size),
    )


def _shortened(row: FRect, length: float) -> FRect:
    return centred(row.center, min(row.w, length), row.h)


def _wide(space: Space, frame: Frame) -> HulaLayout:
    width, height = space.size
    left = clamp(width * 0.245, 256 if space.watching else 292, 340)
    right = width - (theme.EDGE if space.watching else clamp(width * 0.235, 236, 340))
    card = min(height * (0.125 if space.watching else 0.16), 140, (right - left) / 4.8)
    hand = FRect(left, height - card * ASPECT * _IN_VIEW, right - left, card * (ASPECT + DEEPEST_SAG / 2))
    reach = hand.top - (theme.MARK + _GAP if space.watching else TAB_HEIGHT)
    prompt = FRect(left, reach - _GAP - _PROMPT, hand.w, _PROMPT)
    top, floor = frame.felt_top + _GAP, (reach if space.watching else prompt.top) - _GAP

    corner = FRect(theme.EDGE, height - theme.EDGE - 2 * _PLATE - 12, left - 2 * theme.EDGE, 2 * _PLATE + 12)
    own, figures = cut_bottom(corner, _PLATE, _GAP)
    sort, plate = cut_right(own, 0 if space.watching else 68, 0 if space.watching else _GAP)
    total, heading = columns(figures, 2, _GAP)
    note = FRect(corner.x, corner.top - theme.GAP - space.note, corner.w, space.note)
    felt = _share_felt(space, frame, FRect(left, top, hand.w, floor - top), note.top if space.note else None)

    side = FRect(corner.x, felt.band.top, corner.w, min(felt.band.h, 104))
    actions = FRect(right + theme.EDGE, height - theme.EDGE - 184, width - right - 2 * theme.EDGE, 184)
    is_under_note = bool(space.note) and note.top < side.bottom
    counter = side
    if space.counter and is_under_note and not space.watching:
        counter = FRect(actions.x, side.y, actions.w, side.h)
    elif len(frame.opponents) > 1 and not space.watching:
        felt = _opened_out(felt, width)
    is_taken = space.counter or is_under_note
    return HulaLayout(
        rail=frame.rail,
        seats=(inline_seat(plate), *frame.opponents),
        centre=(width / 2, felt.band.top - theme.MARGIN),
        prompt=prompt,
        hand=hand,
        card_width=card,
        open_hands=felt.open_hands,
        counter=counter,
        note=note,
        tallest_note=note.bottom - felt.band.top,
        stock=felt.stock,
        pile=felt.pile,
        discards=felt.discards,
        melds=felt.melds,
        felt=FRect(0, top, width, floor - top),
        actions=None if space.watching else actions,
        sort=sort,
        total=total,
        heading=heading,
        rules=None if is_taken else side,
        medallion=felt.medallion,
    )


def _tall(space: Space, frame: Frame, is_asking: bool) -> HulaLayout:
    """A note takes the room of the prompt and the counter, and the rest from the felt.

    A question, or the hands opened at a round's end, take that of the actions and the tabs first.
    """
    width, height = space.size
    top, inner = frame.felt_top + _GAP, width - 2 * _GAP
    strip, room = cut_bottom(FRect(_GAP, top, inner, height - 4 - top), theme.LEAST_TOUCH, 5)
    has_actions = not (space.watching or space.open_hands or is_asking)
    actions = None
    if has_actions:
        actions, room = cut_bottom(room, clamp(height * 0.064, 50, 62), 4)
    card = min(width * 0.18, height * (0.1 if space.watching else 0.102), 124)
    above = TAB_HEIGHT + 2 if has_actions else theme.MARK + _GAP + card * RAISED * is_asking
    room.h -= card * _CORNER_DIP
    hand, room = cut_bottom(room, card * (ASPECT + DEEPEST_SAG), above)
    sort, strip = cut_right(strip, 0 if space.watching else 62, 0 if space.watching else 4)
    plate, figures = cut_left(strip, strip.w * 0.43, 4)
    total, heading = columns(figures, 2, 4)

    prompt, note = cut_bottom(room, _PROMPT)[0], cut_bottom(room, space.note)[0]
    lane = cut_bottom(room, space.note or _PROMPT * (not space.watching), _GAP * (not space.watching))[1]
    counter = None
    if space.counter and not (space.note or space.open_hands):
        counter, lane = cut_bottom(lane, _COUNTER, 4)
    felt = _share_felt(space, frame, lane)
    return HulaLayout(
        rail=frame.rail,
        seats=(inline_seat(plate), *frame.opponents),
        centre=(width / 2, felt.band.top - theme.MARGIN),
        prompt=prompt,
        hand=hand,
        card_width=card,
        open_hands=felt.open_hands,
        counter=counter,
        note=note,
        tallest_note=clamp(room.h * 0.38, 116, 190),
        stock=felt.stock,
        pile=felt.pile,
        discards=felt.discards,
        melds=felt.melds,
        felt=lane,
        actions=actions,
        sort=sort,
        total=total,
        heading=heading,
        rules=FRect(lane.x, felt.band.top - _RULES - 4, lane.w, _RULES),
    )
