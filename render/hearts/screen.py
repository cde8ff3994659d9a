"""The Hearts table in a window without a seat: each card of the trick lies before whoever played it."""

from __future__ import annotations

from dataclasses import dataclass
from functools import lru_cache

from pygame import FRect

from game.hearts.rules import SEATS
from render.art.cards import ASPECT
from render.base import theme
from render.base.geometry import Point, centred, clamp, cut_top
from render.hearts.layout import HeartsLayout, before_plates
from render.table.frame import Space, frame_for
from render.table.screen_foot import foot_for
from render.ui.canvas import UiCanvas

_TAG, _WIDEST_CARD, _TILT_ROOM = 52, 200, 12


@dataclass(frozen=True)
class ScreenLayout(HeartsLayout):
    pitch: float

    def in_trick(self, side: int) -> Point:
        return self.seats[side].centre[0], self.centre[1]

    def place(self, side: int) -> FRect:
        return centred(self.in_trick(side), self.trick_width, self.trick_width * ASPECT)

    def tag(self, side: int) -> FRect:
        card = self.place(side)
        width = min(self.pitch - 6, max(card.w, 170))
        return centred((card.centerx, card.bottom + _TILT_ROOM + _TAG / 2), width, _TAG)


@lru_cache(maxsize=4)
def screen_layout(space: Space) -> ScreenLayout:
    frame, foot = frame_for(space, SEATS), foot_for(space)
    pile = clamp(frame.pitch * 0.17, 28, 44)
    piles = before_plates(frame, pile * ASPECT, 280)
    top, floor = piles[0].bottom + _TILT_ROOM, foot.top - _TAG - _TILT_ROOM
    card = min((floor - top) / ASPECT, frame.pitch - _TILT_ROOM, _WIDEST_CARD)
    return ScreenLayout(
        rail=frame.rail,
        seats=frame.opponents,
        centre=(space.size[0] / 2, (top + floor) / 2),
        prompt=foot.prompt,
        hand=foot.hand,
        card_width=card,
        open_hands=piles,
        counter=None,
        note=foot.note,
        tallest_note=170,
        invitation=foot.invitation,
        trick_width=card,
        is_in_a_row=True,
        least_step=0,
        piles=piles,
        pile_width=pile,
        status=foot.status,
        pitch=frame.pitch,
    )


def draw_places(canvas: UiCanvas, layout: ScreenLayout, awaited: int | None) -> None:
    """A place on the felt for each seat's card. The one that is waited for has a bright edge."""
    for side in range(SEATS):
        place, radius = layout.place(side).inflate(-4, -4), layout.trick_width / 14
        edge, weight = (theme.TEXT, 3) if side == awaited else (theme.INLAY_EDGE, 1)
        canvas.box(place, theme.INLAY, radius, edge, weight)


def draw_tag(canvas: UiCanvas, tag: FRect, name: str, state: str, wins: bool) -> None:
    """Beneath a card: whose it is, and whether it led or is winning."""
    style = theme.HEADING if canvas.width_of(name, theme.HEADING) < tag.w else theme.SMALL_STRONG
    with canvas.ground(paper=wins):
        canvas.box(tag, theme.PANEL, theme.RADIUS, theme.PLATE_EDGE)
        inner = tag.inflate(-theme.GAP, -6)
        upper, lower = cut_top(inner, inner.h * (0.56 if state else 1))
        canvas.label(name, upper, style)
        canvas.label(state, lower, theme.SMALL_STRONG, theme.TEXT if wins else theme.QUIET)
