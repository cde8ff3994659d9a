"""What the end of a round is worth beyond its money: the next round's start, and the game itself."""

from __future__ import annotations

import numpy as np

from game.hula.master.bits import Array
from game.hula.master.search import Outcomes
from game.hula.rules import Room, seats_from
from game.hula.view import View

# In what second place usually pays:
FIRST_TURN = 0.5  # what going first in a round is worth
ROUND_SPREAD = 5.0  # the lead that, a round from the end, makes a seat e times as likely to win as another
GAME = 60.0  # what winning the game is worth
USUAL_TOTAL = 15


def usual_payment(room: Room) -> float:
    """In stakes."""
    return (USUAL_TOTAL if room.payout == "score" else 1.0) * (1 + room.hula_only)


def beyond_the_money(view: View, found: Outcomes) -> Array:
    """Choice, deal: in stakes of this round, to be added to the seat's result."""
    room, usual, stage = view.room, usual_payment(view.room), 1 + view.double_stage
    goes_first = found.winner == np.arange(room.players)[:, None, None]
    # The winner starts the next round, which a Hula makes a double stage.
    edge = FIRST_TURN * usual * (1 + found.is_hula) * (view.rounds_to_come > 0)
    starts: Array = edge * np.where(goes_first, 1, -1 / (room.players - 1))
    if not view.end_in_sight:
        return np.asarray(starts[0] / stage)
    before = np.array([view.totals[seat] for seat in seats_from(view.seat, room.players)]) / room.stake
    totals = before[:, None, None] + stage * found.stakes + starts
    chance = chance_of_winning(totals / usual, view.rounds_to_come, found.is_hula)
    return np.asarray((starts[0] + GAME * usual * chance) / stage)


def chance_of_winning(totals: Array, rounds: int, is_doubled: Array) -> Array:
    """The first seat's, with so many rounds to come. A double stage swings as much as four rounds."""
    behind = totals - totals.max(axis=0)
    if not rounds:
        return np.asarray(behind[0] == 0, np.float64)
    odds = np.exp(behind / (ROUND_SPREAD * np.sqrt(rounds + 3 * is_doubled)))
    return np.asarray(odds[0] / odds.sum(axis=0))
