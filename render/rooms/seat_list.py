"""A room's seats, one a row, for the menu at its table."""

from __future__ import annotations

from collections.abc import Sequence

from pygame import FRect

from render.base import theme
from render.base.geometry import centred, cut_left, cut_right
from render.rooms.seats import ShownSeat
from render.ui.canvas import UiCanvas
from render.ui.widgets.buttons import button
from render.ui.widgets.cards import portrait

ROW, PITCH = 58, 62
_FACE, _BUTTON = 48, 88
_LIGHTS = {"here": theme.GAIN, "away": theme.LOSS, "replaced": theme.LOSS, "left": theme.UNLIT}


def draw_seat_list(canvas: UiCanvas, area: FRect, seats: Sequence[ShownSeat]) -> None:
    for index, seat in enumerate(seats):
        row = FRect(area.x, area.y + index * PITCH, area.w, ROW)
        canvas.box(row, theme.ROW_BEST if seat.is_viewers else theme.ROW)
        face, text = cut_left(row.inflate(-12, -10), _FACE, theme.GAP + 2)
        portrait(canvas, seat.character, face.center, _FACE)
        if light := _LIGHTS.get(seat.news.status):
            canvas.box(centred((face.centerx + 18, face.centery + 17), 14, 14), light, 14, theme.PANEL, 2)
        for offer in seat.offers:
            cell, text = cut_right(text, _BUTTON, 4)
            button(canvas, offer.control(cell), style=theme.SMALL_STRONG)
        canvas.label(seat.name, text.move(0, -11), theme.STRONG, align="left")
        canvas.label(seat.status, text.move(0, 12), theme.NOTE, theme.QUIET, "left")
