from functools import cache

from game.hula.levels import hard
from tests.game.hula.positions import EVERY_ROOM, played_out

HOME_RULES = {"upcard": True, "thank_seven": True, "stop_at": 20, "high": 83, "joker_value": 0}
ROOMS = [*EVERY_ROOM[::5], *(each.changed(players=5, **HOME_RULES) for each in EVERY_ROOM[:32:5])]


@cache
def positions():
    """Those of a round of Hard's play in each room."""
    rounds = (played_out(room, number, hard.choose) for number, room in enumerate(ROOMS))
    return [position for each in rounds for position in each if position.turn is not None]
