"""Where the lobby's things are: a sign on the wall, the seats at the rail, and the invitation on the felt."""

from __future__ import annotations

from typing import NamedTuple

from pygame import FRect

from render.base import theme
from render.base.geometry import Point, centred, clamp, columns, cut_bottom, cut_left, cut_right, rows
from render.base.rail import Rail, rail_at
from render.graphics.canvas import is_wide

_BUST_HEIGHT = 1.34  # against a face's width
_WIDEST_PITCH, _WIDEST_PLATE, _SIDE_BY_SIDE = 236, 190, 110
_INVITATION = (560, 310)  # at most
_LARGE_INVITATION, _WAYS = (760, 440), 210
_SMALLER_SEATS = 0.31  # of the window's height: the rail, where the QR code is to be large


class SeatRow(NamedTuple):
    rail: Rail
    across: tuple[float, ...]  # each seat's middle
    face: float
    width: float  # of a plate

    def plate(self, seat: int, height: float) -> FRect:
        x = self.across[seat]
        return FRect(x - self.width / 2, self.rail.far_edge(x) + 4, self.width, height)

    def buttons(self, plate: FRect, count: int) -> list[FRect]:
        """Beneath a plate."""
        area = centred(
            (plate.centerx, plate.bottom + 2 + theme.TOUCH / 2), min(plate.w, 76 * count), theme.TOUCH
        )
        if count > 1 and self.width >= _SIDE_BY_SIDE:
            return columns(area, count, 0)
        return [area.move(0, index * area.h) for index in range(count)]

    @property
    def sign(self) -> FRect:
        """The bare wall above the heads."""
        width = min(self.rail.width - 2 * theme.EDGE, 520)
        return FRect((self.rail.width - width) / 2, 4, width, self.rail.top - self.face * _BUST_HEIGHT - 4)


class FeltPlaces(NamedTuple):
    invitation: FRect
    fan: FRect | None
    way_on: FRect
    leave: FRect


def lobby_rail(window: Point, is_seated: bool = True) -> Rail:
    top = window[1] * 0.5 - (100 if is_wide(window) else 176)
    return rail_at(window, top if is_seated else min(top, window[1] * _SMALLER_SEATS))


def seat_row(window: Point, count: int, is_seated: bool = True) -> SeatRow:
    rail, pitch = lobby_rail(window, is_seated), min((window[0] - theme.GAP) / count, _WIDEST_PITCH)
    across = tuple(window[0] / 2 + (index - (count - 1) / 2) * pitch for index in range(count))
    face = min(pitch * 0.74, (rail.top - 108) / _BUST_HEIGHT, 132)
    return SeatRow(rail, across, face, min(pitch - 4, _WIDEST_PLATE))


def felt_places(window: Point, top: float, invites: bool, is_seated: bool = True) -> FeltPlaces:
    """For the felt below `top`. With nobody to invite, the game's cards have the middle."""
    felt = FRect(theme.EDGE, top, window[0] - 2 * theme.EDGE, window[1] - top - theme.EDGE)
    widest, tallest = _LARGE_INVITATION if invites and not is_seated else _INVITATION
    if invites and is_wide(window) and not is_seated:
        both = centred(felt.center, min(widest + theme.MARGIN + _WAYS, felt.w), min(tallest, felt.h))
        beside, card = cut_right(both, _WAYS, theme.MARGIN)
        return FeltPlaces(card, None, *rows(centred(beside.center, beside.w, 2 * theme.BUTTON + 12), 2, 12))
    if invites and is_wide(window):
        card = centred(felt.center, min(widest, felt.w * 0.53), min(tallest, felt.h))
        side = min(card.x - 2 * theme.PAD, 290)
        fan = centred((card.x - theme.PAD - side / 2, card.centery), side, card.h)
        ways = centred(
            (card.right + theme.PAD + side / 2, card.centery), min(side, 230), 2 * theme.BUTTON + 12
        )
        return FeltPlaces(card, fan, *rows(ways, 2, 12))
    foot, felt = cut_bottom(felt, theme.BUTTON + clamp(felt.h - 380, 0, 30), theme.EDGE)
    width = min(widest, felt.w)
    leave, way_on = cut_left(FRect(foot.centerx - width / 2, foot.y, width, theme.BUTTON), width * 0.36, 10)
    card = centred(felt.center, width, min(tallest, felt.h))
    return FeltPlaces(card, None if invites else card, way_on, leave)
