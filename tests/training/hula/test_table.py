"""The simulator's table against the real rules. It needs the packages of training/requirements.txt."""

from itertools import pairwise

import numpy as np
import pytest

pytest.importorskip("numba")

from game.hula.events import Discarded, Drew, Thanked
from game.hula.levels import hard
from game.hula.master.features import stakes_in_a_unit
from game.hula.master.sight import sight_of, spread_of
from game.hula.payments import ENDING_MULTIPLIERS, Penalty
from game.hula.rules import Ending
from tests.game.hula.positions import EVERY_ROOM, played_out
from training.hula import table as simulated
from training.hula.table import HAND, NOBODY, Table


def table_for(opening):
    room = opening.room
    deck = np.array([1 << each for pile in (*opening.hands, opening.stock) for each in pile])
    options = (
        room.jokers,
        room.anyone_may_thank,
        room.hula_only,
        room.payout == "score",
        room.wrap,
        room.no_meld,
    )
    table = Table(room.players, *map(int, options), deck, np.zeros((4, 8), np.int64), np.zeros(5, np.int64))
    simulated.deal(table)
    return table


def own_spread(position, seat):
    return spread_of(position.hands[seat], position.melds, position.melded[seat], position.room.wrap)


def rounds_opened_by_seat_zero(room):
    rounds = (played_out(room, f"{room} {seed}", hard.choose) for seed in range(8))
    return [[opening, *rest] for rest in rounds if (opening := next(rest)).first == 0]


@pytest.mark.parametrize("room", EVERY_ROOM)
def test_the_simulator_sees_and_pays_as_the_game_does(room):
    for positions in rounds_opened_by_seat_zero(room):
        table = table_for(positions[0])
        for before, position in pairwise(positions):
            for event in position.history[len(before.history) :]:
                match event:
                    case Drew(seat):
                        simulated.let_pass(table, seat, 1 << before.discards[-1] if before.discards else 0)
                        simulated.draw(table, seat)
                    case Thanked(seat, _, card):
                        table.seats[seat, HAND] |= 1 << card
                    case Discarded(seat, card):
                        simulated.end_turn(table, seat, own_spread(position, seat), 1 << card)
            if position.turn is not None:
                assert simulated.sight_of(table, position.turn) == sight_of(position.view(position.turn))
        end = positions[-1].settlement
        winner = NOBODY if end.ending in (Ending.STOP, Ending.STOCK_EMPTY) else end.winner
        stopper = NOBODY if end.stopper is None else end.stopper
        thanked = end.penalised if end.penalty is Penalty.THANK else NOBODY
        paid = simulated.payments(table, winner, ENDING_MULTIPLIERS.get(end.ending, 1), stopper, thanked)
        unit = room.stake * stakes_in_a_unit(room.payout == "score", room.hula_only)
        assert list(paid * unit) == pytest.approx(end.scores, rel=1e-5)
