"""Each choice that is worth a look is played out on the same sampled deals."""

from __future__ import annotations

from collections.abc import Sequence
from typing import NamedTuple

import numpy as np

from game.bots.batch import joined
from game.hula.master.bits import Array
from game.hula.master.laying import Spreads
from game.hula.master.playout import end_after_discard, play_out
from game.hula.master.tables import CODES, NOBODY, Tables, settle
from game.hula.master.turns import OUT, End
from game.hula.moves import Decline, Draw, Stop
from game.hula.rules import Ending

Choice = End | Draw | Stop | Decline


class Situation(NamedTuple):
    """What a choice is made in, beside the cards. Seats count from the one that chooses."""

    turn: int
    offer: int  # the discard that the seat is asked about
    thanked: int  # the seat that would pay for all if this turn emptied the hand
    would_be_a_hula: bool


class Outcomes(NamedTuple):
    """The last two axes are the choice and the deal."""

    stakes: Array  # for each seat
    winner: Array
    is_hula: Array
    ended: Tables  # the first choice's, and then the next one's


def outcomes(deals: Tables, stocks: Array, situation: Situation, choices: Sequence[Choice]) -> Outcomes:
    tables = joined([_after(deals, len(stocks), situation, choice) for choice in choices])
    tables.number = np.arange(len(tables))
    may_stop = np.repeat([choice != Draw() for choice in choices], len(deals))
    ended = play_out(tables, stocks, may_stop)
    stakes, winner = settle(ended)
    shape = (len(choices), len(deals))
    return Outcomes(
        stakes.reshape(-1, *shape),
        winner.reshape(shape),
        (ended.ending == CODES[Ending.HULA]).reshape(shape),
        ended,
    )


def _after(deals: Tables, stock: int, situation: Situation, choice: Choice) -> Tables:
    every = np.arange(len(deals))
    tables, own, all_over = deals.select(every), np.zeros_like(every), np.ones(len(deals), np.bool_)
    match choice:
        case Stop():
            tables.end(all_over, Ending.STOP, own)
        case Decline():
            tables.turn[:], tables.offer[:] = situation.turn, situation.offer
            tables.declined[:] = -situation.turn % deals.room.players + 1
        case End(kept, thrown):
            left, up, down, sets, melded = (np.full(len(deals), each) for each in kept[:5])
            tables.end_turn(
                own, every, Spreads(left, up, down, sets, melded != 0), np.full(len(deals), thrown)
            )
            tables.thanked[:] = situation.thanked if choice == OUT else NOBODY
            tables.end(
                all_over & (choice == OUT), Ending.HULA if situation.would_be_a_hula else Ending.OUT, own
            )
            end_after_discard(tables, own, stock)
    return tables
