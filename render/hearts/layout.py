"""Where everything at the Hearts table goes, for a window of any size."""

from __future__ import annotations

from dataclasses import dataclass
from functools import lru_cache

from pygame import FRect

from game.hearts.rules import SEATS
from render.art.cards import ASPECT
from render.base import theme
from render.base.geometry import Point, centred, clamp, cut_bottom, cut_right, cut_top
from render.table.frame import Frame, Space, frame_for
from render.table.hand import RAISED
from render.table.layout import Layout
from render.table.places import DEEPEST_SAG, SECOND_ROW, row_count
from render.table.seats import inline_seat, upright_seat

_TOWARDS = ((0, 1), (-1, 0), (0, -1), (1, 0))  # from the centre to each seat
_IN_A_ROW = (0.5, -1.5, -0.5, 1.5)
_ACROSS, _DOWN = 1.12, 0.38  # to a card of the trick, in its own width and height
_PROMPT = 36
_BESIDE_TRICK, _LEAST_COUNTER = 28, 240
_OFF_THE_FOOT = 0.16  # of a card's height: in a wide window the hand is held partly out of the picture
_LEAST_DIAMOND = 60  # a trick whose cards would be narrower lies in a row


@dataclass(frozen=True)
class HeartsLayout(Layout):
    trick_width: float
    is_in_a_row: bool
    least_step: float
    piles: tuple[FRect, ...]  # of won tricks, in the order of the seats
    pile_width: float  # of a card in them
    status: FRect

    def in_trick(self, side: int) -> Point:
        """Sides count to the left, from 0 at the bottom."""
        (x, y), width = self.centre, self.trick_width
        if self.is_in_a_row:
            return x + _IN_A_ROW[side] * max(width * _ACROSS, 76), y + theme.MARK / 2
        across, down = _TOWARDS[side]
        return x + across * width * _ACROSS, y + down * width * ASPECT * _DOWN

    def beside_trick(self, side: int, width: float) -> Point:
        """The middle of a label of that width. They go round the trick, so each has a corner to itself."""
        (x, y), clear = self.in_trick(side), theme.MARK / 2 + 6
        across, down = self.trick_width / 2 + 8 + width / 2, self.trick_width * ASPECT / 2
        if self.is_in_a_row:
            return x, y - down - clear + 2
        outwards = max(0, width - self.trick_width) / 2
        return (
            (x - across, y + down - theme.MARK / 2),
            (x - outwards, y - down - clear),
            (x + across, y - down + theme.MARK / 2),
            (x + outwards, y + down + clear),
        )[side]


@lru_cache(maxsize=8)
def layout_for(space: Space, cards: int) -> HeartsLayout:
    """In a narrow window the trick grows once the hand's `cards` fit in one row."""
    frame = frame_for(space, SEATS - 1)
    return _wide(space, frame) if space.wide else _tall(space, frame, cards)


def before_plates(frame: Frame, height: float, widest: float) -> tuple[FRect, ...]:
    width = min(frame.pitch - theme.GAP, widest)
    return tuple(
        FRect(seat.plate.centerx - width / 2, seat.plate.bottom + 6, width, height)
        for seat in frame.opponents
    )


def _trick_in(room: FRect, widest: float) -> tuple[float, bool]:
    """The width of its cards, and whether they lie in a row."""
    diamond = min(widest, room.h / ASPECT / (1 + 2 * _DOWN), room.w / (1 + 2 * _ACROSS))
    if diamond >= _LEAST_DIAMOND:
        return diamond, False
    return clamp((room.h - theme.MARK - 4) / ASPECT, 24, min(widest, room.w / 4.5)), True


def _wide(space: Space, frame: Frame) -> HeartsLayout:
    width, height = space.size
    middle, corner = width / 2, 154 if space.watching else clamp(width * 0.16, 184, 230)
    span = width - 2 * corner
    card = min(height * (0.13 if space.watching else 0.17), 146, span / 4.6)
    hand = FRect(corner, height - card * ASPECT * (1 - _OFF_THE_FOOT), span, card * (ASPECT + DEEPEST_SAG))
    reach = hand.top - theme.MARK - (6 if space.watching else card * RAISED + 6)
    prompt = centred((middle, reach - _PROMPT / 2), min(640, hand.w), _PROMPT)
    pile = clamp(height * 0.046, 30, 40)
    open_hands = before_plates(frame, clamp(height * 0.17, 100, 140), frame.pitch - 40)
    piles = before_plates(frame, pile * ASPECT, 250)
    if space.open_hands:
        piles = tuple(each.move(0, open_hands[0].h + 4) for each in piles)
    top = piles[1].bottom + theme.GAP
    room = FRect(0, top, width, (reach if space.watching else prompt.top) - top - theme.GAP)
    trick, is_in_a_row = _trick_in(room, card * 1.1)
    half = trick * (_ACROSS + 0.5) + _BESIDE_TRICK
    centre = (max(middle, theme.EDGE + _LEAST_COUNTER * space.counter + half), room.centery)
    lane = FRect(theme.EDGE, piles[0].bottom + theme.GAP, centre[0] - half - theme.EDGE, 0)
    tallest = prompt.top - 6 - lane.y
    me = upright_seat((corner / 2, height - 84), 68, corner - theme.EDGE)
    own_pile = FRect(theme.EDGE / 2, me.bounds.top - piles[0].h - 10, corner - theme.EDGE, piles[0].h)
    note_width = min(lane.w, 420)
    status = FRect(width - corner + theme.EDGE / 2, height - 58, corner - theme.EDGE, 48)
    return HeartsLayout(
        rail=frame.rail,
        seats=(me, *frame.opponents),
        centre=centre,
        prompt=prompt,
        hand=hand,
        card_width=card,
        open_hands=open_hands,
        counter=FRect(lane.x, lane.y + max(0, (tallest - 108) / 2), min(lane.w, 286), 108),
        note=FRect(width - lane.right, prompt.top - 6 - space.note, note_width, space.note),
        tallest_note=tallest,
        trick_width=trick,
        is_in_a_row=is_in_a_row,
        least_step=0,
        piles=(own_pile, *piles),
        pile_width=pile,
        status=status,
    )


def _tall(space: Space, frame: Frame, cards: int) -> HeartsLayout:
    width, height = space.size
    strip = FRect(6, height - 52, width - 12, 46)
    card = min(width * (0.15 if space.watching else 0.2), height * 0.114, 124)
    least_step = 0 if space.watching else theme.LEAST_TOUCH
    rows = row_count(cards, width - card * 0.2, card, least_step)
    hand_height = card * ASPECT * (1 + SECOND_ROW * (rows - 1)) + card * DEEPEST_SAG / rows**2
    beneath = 8 if space.watching else max(theme.MARK, card * 0.2) + 12
    hand = FRect(0, strip.top - beneath - hand_height, width, hand_height)
    pile = clamp(width * 0.06, 28, 36)
    open_hands = before_plates(frame, frame.pitch * 0.62, 300)
    piles = before_plates(frame, pile * ASPECT, 250)
    if space.open_hands:
        piles = tuple(each.move(0, open_hands[0].h + 2) for each in piles)
    top = piles[0].bottom + 6
    floor = hand.top - theme.MARK - (8 if space.watching else card * RAISED + 8)
    room = FRect(theme.EDGE, top, width - 2 * theme.EDGE, floor - top)
    tallest = min(room.h - 76, 190)
    prompt = centred((width / 2, floor - _PROMPT / 2), room.w, _PROMPT)
    note, rest = cut_bottom(room, space.note or _PROMPT * (not space.watching), 6)
    counter = None
    if space.counter and not (space.note or space.open_hands):
        counter, rest = cut_top(rest, 52, 6)
    trick, is_in_a_row = _trick_in(rest, card * 1.2)
    status, own = cut_right(strip, clamp(width * 0.27, 128, 170), 4)
    own_pile, plate = cut_right(own, own.w - clamp(width * 0.42, 200, 220), 6)
    return HeartsLayout(
        rail=frame.rail,
        seats=(inline_seat(plate), *frame.opponents),
        centre=rest.center,
        prompt=prompt,
        hand=hand,
        card_width=card,
        open_hands=open_hands,
        counter=counter,
        note=note,
        tallest_note=tallest,
        trick_width=trick,
        is_in_a_row=is_in_a_row,
        least_step=least_step,
        piles=(centred(own_pile.center, own_pile.w, piles[0].h), *piles),
        pile_width=pile,
        status=status,
    )
