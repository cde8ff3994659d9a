"""Who sits where, as a `room` message gives it."""

from __future__ import annotations

from game.core.seats import USUAL_LEVEL, Seat, Seating
from game.net.protocol import RoomNews
from game.text.names import clean_name


def seating_of(room: RoomNews | None, me: int) -> Seating:
    """In the lobby, a free seat counts as the computer's."""
    seats = room.seats if room else ()
    levels = ((each.level or USUAL_LEVEL) if each.status in ("free", "computer") else None for each in seats)
    return Seating(tuple(map(Seat, (clean_name(each.name) for each in seats), levels)), me)
