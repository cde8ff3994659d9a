"""The simulator's table against the real rules. It needs the packages of training/requirements.txt."""

from itertools import pairwise

import pytest

pytest.importorskip("numba")

from game.hula.levels import hard
from game.hula.master.features import stakes_in_a_unit
from game.hula.master.sight import sight_of
from game.hula.payments import ENDING_MULTIPLIERS, Penalty
from game.hula.rules import Ending
from tests.game.hula.master.positions import HOME_RULES
from tests.game.hula.positions import EVERY_ROOM, played_out
from training.hula import table as simulated
from training.hula.mirror import follow, table_for
from training.hula.table import NOBODY

ROOMS = [*EVERY_ROOM, *(each.changed(players=5, **HOME_RULES) for each in EVERY_ROOM[:32:3])]


def rounds_opened_by_seat_zero(room):
    rounds = (played_out(room, f"{room} {seed}", hard.choose) for seed in range(8))
    return [[opening, *rest] for rest in rounds if (opening := next(rest)).first == 0]


@pytest.mark.parametrize("room", ROOMS)
def test_the_simulator_sees_and_pays_as_the_game_does(room):
    for positions in rounds_opened_by_seat_zero(room):
        table = table_for(positions[0])
        for before, position in pairwise(positions):
            follow(table, before, position)
            if position.turn is not None:
                assert simulated.sight_of(table, position.turn) == sight_of(position.view(position.turn))
        end = positions[-1].settlement
        winner = NOBODY if end.ending in (Ending.STOP, Ending.STOCK_EMPTY) else end.winner
        stopper = NOBODY if end.stopper is None else end.stopper
        thanked = end.penalised if end.penalty is Penalty.THANK else NOBODY
        paid = simulated.payments(table, winner, ENDING_MULTIPLIERS.get(end.ending, 1), stopper, thanked)
        unit = room.stake * stakes_in_a_unit(room.payout == "score", room.hula_only)
        assert list(paid * unit) == pytest.approx(end.scores, rel=1e-5)
