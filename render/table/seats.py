"""A seat at the table: a face, a name and a figure."""

from __future__ import annotations

from collections.abc import Callable
from typing import NamedTuple

from pygame import FRect

from render.art.portraits import Mood
from render.base import theme
from render.base.geometry import Point, centred
from render.ui.canvas import UiCanvas
from render.ui.widgets.cards import portrait

PLATE_HEIGHT = 44


class Seat(NamedTuple):
    centre: Point
    diameter: float
    plate: FRect
    open_hand: FRect  # where the hand lies when it is shown face up

    @property
    def is_inline(self) -> bool:
        return self.plate.collidepoint(self.centre)

    def beside(self, side: int, down: float = 0.2, out: float = 0) -> Point:
        """Where a badge hangs on the portrait's left (-1) or right (1)."""
        return self.centre[0] + side * (self.diameter * 0.56 + out), self.centre[1] + self.diameter * down


def upright_seat(centre: Point, diameter: float, width: float, open_hand: FRect | None = None) -> Seat:
    plate = FRect(centre[0] - width / 2, centre[1] + diameter / 2 - 4, width, PLATE_HEIGHT)
    return Seat(centre, diameter, plate, open_hand or plate)


def inline_seat(rect: FRect) -> Seat:
    """The portrait at the plate's left end, for a narrow window."""
    return Seat((rect.x + rect.h / 2, rect.centery), rect.h, rect, rect)


def draw_seat(
    canvas: UiCanvas,
    seat: Seat,
    character: str,
    mood: Mood,
    name: str,
    figure: str,
    ink: theme.Colour,
    to_move: bool,
    is_speaking: bool,
    mark_face: Callable[[], None],
) -> None:
    """A seat speaks on its own plate, in place of its figure, so that no card is ever covered."""
    plate, inline = seat.plate, seat.is_inline
    words = FRect(plate.x + seat.diameter, plate.y, plate.w - seat.diameter - 8, plate.h) if inline else plate
    if inline:
        canvas.box(
            plate,
            theme.TEXT if is_speaking else theme.PLATE,
            plate.h,
            theme.GOLD if to_move else theme.PLATE_EDGE,
            1 + to_move,
        )
    rim = centred(seat.centre, seat.diameter + 6, seat.diameter + 6)
    canvas.box(rim, theme.GOLD if to_move else theme.PANEL, rim.h)
    portrait(canvas, character, seat.centre, seat.diameter, mood)
    mark_face()
    if not inline:
        fill = theme.TEXT if is_speaking else theme.GOLD if to_move else theme.PANEL
        canvas.box(plate, fill, theme.RADIUS, theme.PLATE_EDGE)
    on_light = is_speaking or (to_move and not inline)
    room = words.w - theme.GAP
    name_ink = theme.ON_LIGHT if on_light else theme.QUIET
    canvas.text(name, (words.centerx, words.centery - 10), theme.SMALL_STRONG, name_ink, width=room)
    canvas.text(
        figure,
        (words.centerx, words.centery + 9),
        theme.STRONG,
        theme.ON_LIGHT if on_light else ink,
        width=room,
    )
