"""The play-outs, against the real rules."""

from dataclasses import replace
from random import Random

import numpy as np
import pytest

from game.core.cards import as_hand
from game.hula.master.bits import JOKERS, NATURALS, bits_in
from game.hula.master.playout import turns
from game.hula.master.sight import sight_of, spread_of
from game.hula.master.tables import ENDINGS, GOES_ON, settle
from game.hula.master.worlds import worlds
from game.hula.moves import Discard
from game.hula.position import shuffle, start_at
from game.hula.rules import Ending, Room
from tests.game.hula.positions import acting, after

ROOMS = [
    Room(),
    Room(players=5, battle=True, jokers=True, thank_seven=True, stop_at=5, no_meld=4),
    Room(players=3, jokers=True, joker_value=0, wrap=False, payout="score", high=83, stop_at=30),
    Room(players=2, hula_only=True, jokers=True, payout="score"),
]


def cards_of(room, bits):
    return as_hand(each for each in room.deck if bits_in(room, [each]) & int(bits))


def alike(bits):
    return int(bits) & NATURALS, (int(bits) & JOKERS).bit_count()


def turn_ends(position, seen):
    """Every position in which the real rules let this turn, or the round, end."""
    for move in acting(position).legal:
        following = after(position, move)
        if following.settlement or isinstance(move, Discard):
            yield following
        elif (key := (following.hands, frozenset(following.melds), following.to_ask)) not in seen:
            seen.add(key)
            yield from turn_ends(following, seen)


def fits(position, table):
    room, end = position.room, position.settlement
    if (table.ending[0] == GOES_ON) != (end is None):
        return False
    if end:
        stakes, winner = settle(table)
        paid = (stakes[:, 0] * room.stake).tolist()
        return (end.ending, end.winner, list(end.scores)) == (ENDINGS[table.ending[0]], winner[0], paid)
    real = spread_of((), position.melds, False, room)
    return (
        [alike(bits_in(room, hand)) for hand in position.hands] == list(map(alike, table.hands[:, 0]))
        and alike(bits_in(room, position.discards[-1:])) == alike(table.offer[0])
        and (position.current.seat, list(position.melded)) == (table.turn[0], table.melded[:, 0].tolist())
        and not (table.up[0] & ~real.up or table.down[0] & ~real.down or table.sets[0] & ~real.sets)
    )


def followed(room, seed, size, stock=None):
    """Follows play-outs from the deal by real moves, and gives how they ended."""
    opening = start_at(
        room, replace(shuffle(room, Random(seed), None), first=0), 0, (0,) * room.players, False
    )
    view = opening.view(0)
    own = spread_of(view.hand, (), False, room)
    tables, stocks = worlds(room, 0, sight_of(view), own, size, np.random.default_rng(seed))
    stocks = stocks[:stock]
    real = [
        [
            replace(
                opening,
                hands=tuple(cards_of(room, hand) for hand in tables.hands[:, row]),
                stock=tuple(cards_of(room, each)[0] for each in stocks[:, row]),
            )
        ]
        for row in range(size)
    ]
    _, *steps = turns(tables, stocks, np.ones(size, np.bool_))
    for step in steps:
        for row, number in enumerate(step.number):
            table = step.select([row])
            ends = (end for before in real[number] for end in turn_ends(before, set()))
            real[number] = list({frozenset(end.melds): end for end in ends if fits(end, table)}.values())
            assert real[number], f"no legal turn leads to {table}"
    return {each[0].settlement.ending for each in real}


@pytest.mark.parametrize("room", ROOMS)
def test_every_turn_of_a_play_out_is_legal_and_every_payment_right(room):
    assert followed(room, 1, 4) | followed(room, 2, 4, stock=4) > {Ending.STOCK_EMPTY}


@pytest.mark.soak
def test_so_it_is_for_every_ending():
    endings = set().union(*(followed(room, seed, 12) for room in ROOMS for seed in range(3, 9)))
    assert endings >= {Ending.OUT, Ending.HULA, Ending.STOP, Ending.STOCK_EMPTY, Ending.HIGH}
