"""The lobby's seats: a friend or an empty chair behind the rail, a plate on it, and the maker's buttons."""

from __future__ import annotations

from collections.abc import Sequence
from functools import partial
from operator import add

from pygame import FRect

from render.art.chair import draw_chair
from render.art.portraits import Mood
from render.base import theme
from render.base.geometry import centred, cut_top, ease_out
from render.base.palette import TRIMS
from render.rooms.lobby_layout import SeatRow
from render.rooms.seats import ShownSeat
from render.table.seats import BELOW_EYES
from render.ui.canvas import UiCanvas
from render.ui.widgets.bare_button import bare_button
from render.ui.widgets.people import bust

_PADDING = 4
_ROOMY = 130  # a plate narrower than this has smaller type
_CHAIR = 1.0  # against a face's width
_ABSENT = ("away", "replaced", "left")


def draw_seats(canvas: UiCanvas, row: SeatRow, seats: Sequence[ShownSeat], now: float) -> float:
    """Gives the height at which the free felt begins."""
    is_roomy, room = row.width >= _ROOMY, row.width - 6
    name_style, style = (theme.STRONG, theme.NOTE) if is_roomy else (theme.SMALL_STRONG, theme.Type(12))
    names = [canvas.height_of(seat.name, name_style, room) for seat in seats]
    statuses = [canvas.height_of(seat.status, style, room) for seat in seats]
    height = max(map(add, names, statuses)) + 2 * _PADDING
    taken: list[FRect] = []
    for index, seat in enumerate(seats):
        _draw_sitter(canvas, row, row.across[index], seat, ease_out((now - seat.since) / theme.FLIGHT))
        plate = row.plate(index, height)
        with canvas.ground(paper=seat.is_viewers):
            canvas.box(plate, theme.PANEL, theme.GAP, theme.PANEL_EDGE)
            name, status = cut_top(centred(plate.center, room, names[index] + statuses[index]), names[index])
            name_ink = theme.QUIET if seat.news.status == "free" else theme.TEXT
            canvas.paragraph(seat.name, name, name_style, name_ink, "centre")
            ink = (
                theme.LOSS if seat.news.status in _ABSENT else theme.GAIN if seat.news.ready else theme.QUIET
            )
            canvas.paragraph(seat.status, status, style, ink, "centre")
        cells = row.buttons(plate, len(seat.offers))
        for offer, cell in zip(seat.offers, cells, strict=True):
            bare_button(canvas, offer.control(cell), offer.icon)
        taken += [plate, *cells]
    return max(rect.bottom for rect in taken)


def _draw_sitter(canvas: UiCanvas, row: SeatRow, x: float, seat: ShownSeat, arrived: float) -> None:
    """Fades in as `arrived` rises to 1."""
    rail, opacity = row.rail, canvas.opacity
    canvas.restless |= arrived < 1
    canvas.opacity *= arrived
    if seat.news.status == "free" or seat.news.status in _ABSENT:
        slope = round(rail.far_edge(x + 0.5) - rail.far_edge(x - 0.5), 2)
        draw = partial(draw_chair, TRIMS[canvas.felt], slope)
        canvas.picture(("chair", canvas.felt, slope), (x, rail.far_edge(x)), row.face * _CHAIR, draw, 2.08)
    else:
        eyes = (x, rail.far_edge(x) - row.face * BELOW_EYES)
        bust(canvas, seat.character, eyes, row.face, rail, Mood.HAPPY if seat.news.ready else Mood.CALM)
    canvas.opacity = opacity
