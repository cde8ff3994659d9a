"""Many rounds of Hula in arrays, and what each ending pays. Seat 0 is the one that is thinking."""

from __future__ import annotations

from dataclasses import dataclass

import numpy as np

from game.bots.batch import Batch
from game.hula.master.bits import JOKERS, SEVENS, Array, total
from game.hula.master.laying import Spreads, counts, totals
from game.hula.master.spreads import Spread, spreads
from game.hula.payments import ENDING_MULTIPLIERS, HALF_STAKES_BY_PLACE, STOP_PENALTY
from game.hula.rules import Ending, Room

NOBODY = -1
ENDINGS = tuple(Ending)
CODES = {ending: code for code, ending in enumerate(ENDINGS)}
GOES_ON = -1
_TIMES = np.array([ENDING_MULTIPLIERS.get(ending, 1) for ending in ENDINGS])
_STAKES_BY_PLACE = np.array([0, *HALF_STAKES_BY_PLACE.values()]) / 2


@dataclass
class Tables(Batch):
    """The last axis of every array is the table. Cards are bits."""

    room: Room
    first: int
    # One row for each seat.
    hands: Array
    melded: Array
    # One value for each table.
    number: Array  # which of all the tables it is, and so which stock it draws from
    drawn: Array
    unseen: Array  # in the stock or in a hand
    up: Array
    down: Array
    sets: Array
    turn: Array  # the seat after the one that threw
    offer: Array  # the discard, while it can be thanked
    declined: Array  # in battle Hula, how many seats from `turn` on have let it pass
    ending: Array
    ender: Array
    thanked: Array  # the seat whose discard began the last turn
    was_thanked: Array  # a discard of seat 0's was

    def __len__(self) -> int:
        return len(self.turn)

    def spreads_of(self, seats: Array, rows: Array) -> Spreads:
        return Spreads(
            self.hands[seats, rows], self.up[rows], self.down[rows], self.sets[rows], self.melded[seats, rows]
        )

    def end_turn(self, seats: Array, rows: Array, kept: Spreads, thrown: Array) -> None:
        self.unseen[rows] &= ~(self.hands[seats, rows] ^ kept.left)
        self.hands[seats, rows], self.melded[seats, rows] = kept.left, kept.melded
        self.up[rows], self.down[rows], self.sets[rows] = kept.up, kept.down, kept.sets
        self.turn[rows], self.offer[rows], self.declined[rows] = (seats + 1) % self.room.players, thrown, 0

    def end(self, where: Array, ending: Ending, enders: Array) -> None:
        """Only at tables that have yet to end."""
        ends = where & (self.ending == GOES_ON)
        self.ending[ends], self.ender[ends] = CODES[ending], enders[ends]


def settle(tables: Tables) -> tuple[Array, Array]:
    """For tables that have ended: each seat's result in stakes, without the double stage; and the winner."""
    room, hands, seats = tables.room, tables.hands, np.arange(tables.room.players)[:, None]
    is_stop, ran_out = tables.ending == CODES[Ending.STOP], tables.ending == CODES[Ending.STOCK_EMPTY]
    counted, is_ender = totals(hands), seats == tables.ender
    for row in np.flatnonzero(ran_out & room.hula_only):
        counted[:, row] = [_least_total(int(hand), room.wrap) for hand in hands[:, row]]
    standing = ((counted * 2 + (is_ender & is_stop)) * 16 + counts(hands)) * 8 + (seats - tables.first) % len(
        seats
    )
    standing[is_ender & ~(is_stop | ran_out)] = -1
    place = (standing[:, None] > standing).sum(axis=1)
    wins = place == 0
    base = counted * ~wins if room.payout == "score" else _STAKES_BY_PLACE[place]
    own = np.where(tables.melded | room.hula_only, 1, room.no_meld) << counts(hands & (SEVENS | JOKERS))
    owed = base * own * _TIMES[tables.ending] * (1.0 + room.hula_only)
    lost_stop = is_stop & ~(is_ender & wins).any(axis=0)
    went_out = (tables.ending == CODES[Ending.OUT]) | (tables.ending == CODES[Ending.HULA])
    payer = np.where(lost_stop, tables.ender, np.where(went_out, tables.thanked, NOBODY))
    debt = owed.sum(axis=0) * np.where(lost_stop, STOP_PENALTY, 1)
    return debt * wins - np.where(payer == NOBODY, owed, debt * (seats == payer)), wins.argmax(axis=0)


def _least_total(hand: int, wrap: bool) -> int:
    return min(total(way.left) for way in spreads(Spread(hand, 0, 0, 0, 0, 0), wrap, False))
