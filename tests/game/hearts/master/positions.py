"""Seeded rounds of legal play, under every house rule."""

from itertools import product
from random import Random

import numpy as np

from game.hearts.levels import easy, normal
from game.hearts.master.masks import mask_of
from game.hearts.master.tables import ROUND_RULES, Tables
from game.hearts.position import shuffle, start_at
from game.hearts.rules import HouseRules

HOUSES = [
    HouseRules(
        queen_breaks=queen,
        first_trick_points=first,
        jack_diamonds=jack,
        moon="subtract" if subtracts else "best" if jack else "add",
        must_break=not (first and subtracts),
        spare_queen=queen != jack,
        sun=first != subtracts,
        clean_bonus=queen != subtracts,
    )
    for queen, first, jack, subtracts in product((False, True), repeat=4)
]


def opening(seed, house=None):
    house = house or HOUSES[seed // 4 % len(HOUSES)]
    return start_at(house, shuffle(house, Random(seed), None), seed)


def positions(seed, house=None):
    """Every position of a round in which a seat is to move."""
    position, rng = opening(seed, house), Random(seed)
    while (seat := position.turn) is not None:
        yield position
        position, _ = position.apply(seat, (easy, normal)[seat % 2].choose(position.view(seat), rng))


def views(seeds, every=1):
    """The mover's view at every so many moves, from a start that differs between rounds."""
    for seed in seeds:
        for position in list(positions(seed))[seed % every :: every]:
            yield position.view(position.turn)


def tables_of(openings):
    def each(read):
        return np.array([read(position) for position in openings])

    return Tables.dealt(
        each(lambda position: [mask_of(hand) for hand in position.hands]).T,
        each(lambda position: position.view(0).pass_offset),
        {name: np.array([getattr(each.house, name) for each in openings]) for name in ROUND_RULES},
    )
