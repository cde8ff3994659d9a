"""What a finished round adds to a seat's statistics."""

from __future__ import annotations

from game.hula.events import LaidOut, Thanked
from game.hula.position import Position
from game.hula.rules import Ending


def tally(position: Position, seat: int) -> dict[str, int]:
    end = position.settlement
    won = end is not None and end.winner == seat
    stopped = end is not None and end.stopper == seat
    thanks = [
        event.seat
        for event in position.history
        if isinstance(event, Thanked) or (isinstance(event, LaidOut) and event.thanked)
    ]
    return {
        "hulas": int(won and end is not None and end.ending is Ending.HULA),
        "thanks": thanks.count(seat),
        "stops_won": int(stopped and won),
        "stops_lost": int(stopped and not won),
        "rounds_won": int(won),
    }
