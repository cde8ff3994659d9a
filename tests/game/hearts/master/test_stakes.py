from dataclasses import replace

import numpy as np
import pytest

from game.hearts.master.policy import shipped_weights
from game.hearts.master.stakes import chance_of_winning, costs, points_against_table
from game.hearts.rules import HouseRules
from tests.game.hearts.master.positions import opening


def chance(*totals, **house):
    return chance_of_winning(shipped_weights(), np.array(totals)[:, None], HouseRules(**house))[0]


def test_points_against_the_table_are_a_seats_own_in_an_ordinary_round():
    assert points_against_table(np.array([0, 4, 9, 13])) == pytest.approx([0, 4, 9, 13])


@pytest.mark.parametrize("scores", [(0, 26, 26, 26), (-26, 0, 0, 0)])
def test_a_moon_is_worth_the_same_by_either_rule(scores):
    assert points_against_table(np.array(scores)) == pytest.approx([-13, 13, 13, 13])


def test_a_finished_game_is_won_by_the_lowest_total_and_a_tie_shares_it():
    assert [chance(40, 41, 70, 100), chance(40, 40, 70, 100), chance(41, 40, 70, 100)] == [1, 1, 0]
    assert chance(10, 11, 20, 50, target=50) == 1


def test_the_chance_of_winning_falls_as_the_total_rises():
    chances = [chance(total, 60, 70, 80) for total in (20, 40, 60, 80, 99)]
    assert chances == sorted(chances, reverse=True)
    assert chances[0] > 0.85
    assert chances[-1] < 0.05
    assert 0.25 < chance(60, 60, 60, 60) < 0.4  # some of the company that it was fitted to is weaker


def test_a_lead_is_worth_more_the_nearer_the_end():
    assert chance(40, 55, 60, 98) > chance(40, 55, 60, 98, target=150) + 0.1


def test_far_from_the_end_only_the_points_count():
    view = replace(opening(0).view(1), totals=(30, 5, 20, 47))
    assert costs(shipped_weights(), view, np.array([[13, 0], [4, 9], [9, 4], [0, 13]])) == pytest.approx(
        [4, 9]
    )


def test_it_would_rather_take_the_queen_than_let_a_rival_shoot():
    view, scores = opening(0).view(1), np.array([[0, 13], [26, 13], [26, 0], [26, 0]])
    moon, queen = costs(shipped_weights(), view, scores, np.array([True, False]))
    assert moon > queen == 13


def test_a_few_points_are_cheaper_than_ending_a_game_that_is_lost():
    view = replace(opening(0).view(1), totals=(50, 55, 70, 95))
    ends_it, plays_on = costs(shipped_weights(), view, np.array([[0, 0], [0, 5], [13, 21], [13, 0]]))
    assert plays_on < ends_it
