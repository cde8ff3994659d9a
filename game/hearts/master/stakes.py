"""What the end of a round is worth: points against the table, and near the end, the game itself."""

from __future__ import annotations

import numpy as np

from game.hearts.master.features import side_by_side
from game.hearts.master.masks import Array
from game.hearts.master.policy import Network, Weights, relu
from game.hearts.master.tables import CLOCKWISE, Tables, against_the_rest
from game.hearts.rules import ALL_POINTS, SEATS, HouseRules
from game.hearts.view import View

STANDING_FEATURES = 11
END_IN_SIGHT = 2 * ALL_POINTS
WIDEST_GAP = 120
GAME_IN_POINTS = 50.0
POINTS_STILL_COUNT = 0.25  # so that a game as good as won or lost is still played properly
RIVALS_MOON = 13.0  # in points, beyond its score: so Master pays a little to stop one


def final_scores(view: View, tables: Tables) -> Array:
    """Each seat's score at tables that have played the round out, by the house's moon rule."""
    house, scores, moons = view.house, tables.scores(), tables.moons()
    subtracts: Array | bool = house.moon == "subtract"
    if house.moon == "best":
        totals = totals_after(view, scores)
        loses = ((moons != 0) & (totals > totals.min(axis=0))).any(axis=0)
        subtracts = loses & (totals.max(axis=0) >= house.target)
    final: Array = scores - moons.sum(axis=0) * subtracts
    return final


def totals_after(view: View, scores: Array) -> Array:
    totals, target = np.array(view.totals)[:, None] + scores, view.house.target
    return np.where(view.house.exact_reset & (totals == target), target // 2, totals)


def points_against_table(scores: Array) -> Array:
    """A seat's own points, but a moon is -13 to its shooter and 13 to the others, by either moon rule.

    That is the score that would leave the seat as far from the others' mean in an ordinary round.
    """
    points: Array = ((SEATS - 1) * against_the_rest(scores) + ALL_POINTS) / SEATS
    return points


def end_in_sight(view: View) -> bool:
    return max(view.totals) + END_IN_SIGHT >= view.house.target


def concedes_a_moon(view: View, tables: Tables) -> Array:
    moons = tables.moons()
    conceded: Array = moons.any(axis=0) & (moons[view.seat] == 0)
    return conceded


def costs(weights: Weights, view: View, scores: Array, conceded: Array | bool = False) -> Array:
    """For each table's final scores, what they cost the seat, on the scale of points."""
    points: Array = points_against_table(scores)[view.seat] + RIVALS_MOON * conceded
    if not end_in_sight(view):
        return points
    totals = totals_after(view, scores)[(view.seat + CLOCKWISE[:, 0]) % SEATS]
    chance = chance_of_winning(weights, totals, view.house)
    cost: Array = POINTS_STILL_COUNT * points - GAME_IN_POINTS * chance
    return cost


def chance_of_winning(weights: Weights, totals: Array, house: HouseRules) -> Array:
    """The first seat's, from the totals after a round."""
    layer = Network(weights, "standing").linear
    described = standing(house.target - totals, house.jack_diamonds, house.moon == "subtract")
    logit = layer("logit", relu(layer("judge", relu(layer("gaps", described)))))[:, 0]
    over = totals.max(axis=0) >= house.target
    chance: Array = np.where(over, totals[0] == totals.min(axis=0), (1 + np.tanh(logit / 2)) / 2)
    return chance


def standing(room: Array, jack_diamonds: Array | bool, moon_subtracts: Array | bool) -> Array:
    """`room` is how far each seat is from the target."""
    ordered = np.concatenate([room[:1], np.sort(room[1:], axis=0)])
    leads = np.clip(ordered[0] - ordered[1:], -WIDEST_GAP, WIDEST_GAP) / ALL_POINTS
    nearness = np.exp(-np.maximum(ordered, 0) / ALL_POINTS)
    return side_by_side(
        [*leads, *nearness, np.tanh(4 * leads[-1]), nearness.max(axis=0) ** 4, jack_diamonds, moon_subtracts]
    )
