"""What every game's layout has. A layout is a pure function of a `Space`."""

from __future__ import annotations

from dataclasses import dataclass, field

from pygame import FRect

from render.base.geometry import Point
from render.base.rail import Rail
from render.table.seats import Seat


@dataclass(frozen=True)
class Layout:
    rail: Rail
    seats: tuple[Seat, ...]  # the viewer's, and then to the left; with no viewer, from the first seat
    centre: Point  # of the play
    prompt: FRect
    hand: FRect
    card_width: float
    open_hands: tuple[FRect, ...]  # where each opponent's hand lies when it is shown face up
    counter: FRect | None  # None where a note or open hands have taken its room
    note: FRect  # its width does not depend on the height that is asked for
    tallest_note: float
    invitation: FRect | None = field(default=None, kw_only=True)  # the room's code, at a table with no seat
