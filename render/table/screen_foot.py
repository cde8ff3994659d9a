"""The foot of a table without a seat, where a hand would be."""

from __future__ import annotations

from typing import NamedTuple

from pygame import FRect

from render.base import theme
from render.base.geometry import centred, clamp, cut_bottom, cut_left, cut_right
from render.table.frame import Space

_BESIDE_QR, _STATUS = 140, 64
_PROMPT, _LOW_PROMPT = 60, 48
_LEAST_PROMPT = 470  # wide enough for a moment's ribbon with a long name


class Foot(NamedTuple):
    invitation: FRect
    status: FRect
    prompt: FRect
    note: FRect
    hand: FRect  # empty: the big moments stay above it

    @property
    def top(self) -> float:
        """The felt above this is free."""
        return min(self.invitation.top, self.status.top, self.prompt.top, self.note.top) - theme.GAP


def foot_for(space: Space, middle: float = 0) -> Foot:
    """In a wide window, the prompt can stand aside, with a `middle` of that width free to its left."""
    width, height = space.size
    whole = FRect(0, 0, width, height).inflate(-2 * theme.EDGE, -2 * theme.EDGE)
    if not space.wide:
        strip, room = cut_bottom(whole, clamp(height * 0.22 - 92, 80, 120), 12)
        invitation, rest = cut_left(strip, strip.h + _BESIDE_QR, theme.GAP)
        prompt, note = cut_bottom(room, _LOW_PROMPT)[0], cut_bottom(room, space.note)[0]
        return Foot(invitation, centred(rest.center, rest.w, _STATUS), prompt, note, strip)
    card = clamp(height * 0.16, 104, 128)
    invitation, rest = cut_left(cut_bottom(whole, card)[0], card + _BESIDE_QR, theme.PAD)
    if middle:
        status = FRect(invitation.x, invitation.top - theme.GAP - _STATUS, invitation.w, _STATUS)
        rest = cut_right(rest, max((whole.w - middle) / 2, _LEAST_PROMPT))[0]
    else:
        corner, rest = cut_right(rest, invitation.w, theme.PAD)
        status = centred(corner.center, corner.w, _STATUS)
    prompt, note = centred(rest.center, rest.w, _PROMPT), cut_bottom(rest, space.note)[0]
    return Foot(invitation, status, prompt, note, FRect(rest.bottomleft, (rest.w, 0)))
