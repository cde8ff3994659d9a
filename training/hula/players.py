"""Who sits at the simulator's table: the learner, and plain players with habits of their own."""

from typing import NamedTuple

import numpy as np

from game.hula.master.bits import JOKERS, SEVENS, above, below, completing, count, lowest, total
from game.hula.master.features import Sight, of_hand, of_table, of_wait, shortest_rival
from game.hula.master.network import FEATURES, STOP, TABLE_FEATURES, VALUE
from game.hula.master.spreads import Spread, holding
from training.hula.compiled import compiled
from training.hula.table import Floats, is_low_or_high


class Tower(NamedTuple):
    """One of the network's towers, with the inputs' scaling folded in."""

    first: Floats
    first_bias: Floats
    second: Floats
    second_bias: Floats
    heads: Floats
    heads_bias: Floats


class Mind(NamedTuple):
    """A tower, and room for its sums. `row` holds the position that it last looked at."""

    tower: Tower
    row: Floats
    of_table: Floats
    wide: Floats
    narrow: Floats
    said: Floats


def mind_of(tower: Tower) -> Mind:
    sums = (tower.first_bias, tower.first_bias, tower.second_bias, tower.heads_bias)
    return Mind(tower, np.zeros(FEATURES, np.float32), *(each.copy() for each in sums))


@compiled
def _layer(into: Floats, bias: Floats, inputs: Floats, weights: Floats, start: int, end: int) -> None:
    """Adds only the inputs above zero: features are never negative, and for the rest that is the ReLU."""
    for unit in range(len(into)):
        into[unit] = bias[unit]
    for index in range(start, end):
        level = inputs[index]
        if level > 0:
            for unit in range(len(into)):
                into[unit] += level * weights[index, unit]


@compiled
def look(mind: Mind, sight: Sight) -> None:
    for index, feature in enumerate(of_table(sight)):
        mind.row[index] = feature
    _layer(mind.of_table, mind.tower.first_bias, mind.row, mind.tower.first, 0, TABLE_FEATURES)


@compiled
def weigh(mind: Mind, sight: Sight, kept: Spread, thrown: int, wait: int) -> float:
    tower = mind.tower
    for index, feature in enumerate(of_hand(kept, sight) + of_wait(thrown, wait, sight)):
        mind.row[TABLE_FEATURES + index] = feature
    _layer(mind.wide, mind.of_table, mind.row, tower.first, TABLE_FEATURES, FEATURES)
    _layer(mind.narrow, tower.second_bias, mind.wide, tower.second, 0, len(mind.wide))
    _layer(mind.said, tower.heads_bias, mind.narrow, tower.heads, 0, len(mind.narrow))
    return float(mind.said[VALUE])


@compiled
def value_of_stopping(mind: Mind) -> float:
    return float(mind.said[STOP])


@compiled
def daring(spice: float) -> float:
    """Noise that, added to each value, makes the best of them a softmax choice."""
    return -spice * float(np.log(-np.log(np.random.random()))) if spice else 0.0


@compiled
def learners_turn(
    mind: Mind, sight: Sight, ways: list[Spread], spice: float
) -> tuple[Spread, int, float, float]:
    """What it keeps and throws, that choice's value with its noise, and the best choice's value."""
    kept, thrown, chosen, best = ways[0], 0, -1e9, -1e9
    for way in ways:
        rest = way.left
        while rest:
            card = lowest(rest)
            rest ^= card
            after = holding(way, way.left ^ card)
            if sight.stop_limit and is_low_or_high(after.left, sight.high):
                return after, card, 1e9, 1e9
            value = weigh(mind, sight, after, card, sight.players)
            best = max(best, value)
            value += daring(spice)
            if value > chosen:
                kept, thrown, chosen = after, card, value
    return kept, thrown, chosen, best


class Habits(NamedTuple):
    holds_back: int  # for a Hula, with up to this many loose cards
    sheds: float  # how much a point weighs against a card that would help
    boldness: float  # it stops with this many points for each card of the shortest other hand


@compiled
def any_habits() -> Habits:
    return Habits(max(0, np.random.randint(-1, 5)), np.random.uniform(0.05, 0.6), np.random.uniform(2.0, 7.0))


@compiled
def plain_turn(
    habits: Habits, sight: Sight, start: Spread, ways: list[Spread], may_hold: bool
) -> tuple[Spread, int]:
    fullest = ways[0]
    for way in ways:
        if count(way.left) * 128 + total(way.left) < count(fullest.left) * 128 + total(fullest.left):
            fullest = way
    thrown, best, rest = 0, -1e9, fullest.left
    while rest:
        card = lowest(rest)
        rest ^= card
        loose = fullest.left ^ card
        bridges = fullest.up & below(loose, sight.wrap) | fullest.down & above(loose, sight.wrap)
        merit = 1.5 * count(completing(loose, sight.wrap) & sight.unseen) + count(bridges & sight.unseen)
        merit += habits.sheds * total(card) * (sight.stop_limit > 0) + np.random.random() / 2
        merit -= 99 * count(card & (SEVENS | JOKERS))
        if merit > best:
            thrown, best = card, merit
    hopeful = count(fullest.left) <= habits.holds_back and shortest_rival(sight) > 2
    shown = start if may_hold and (hopeful or not sight.stop_limit) else fullest
    return holding(shown, shown.left ^ thrown), thrown
