"""What the player starts with, and the fine for giving up a round."""

from __future__ import annotations

from game.core.spec import PurseRules
from game.hula.rules import Room

OPENING_PURSE = 100_000_000_000
MOST_COUNTED = 5


def fine(room: Room, given_up_today: int) -> int:
    fourth_place_base = room.stake * 5 // 2
    each_time = room.stake * 100 if room.payout == "score" else fourth_place_base * 3
    return each_time * min(given_up_today, MOST_COUNTED)


PURSE = PurseRules(OPENING_PURSE, fine)
