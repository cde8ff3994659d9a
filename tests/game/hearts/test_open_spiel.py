"""Agreement with a referee that we did not write."""

from itertools import product
from random import Random

import pytest

from game.core.cards import DECK, as_hand
from game.hearts.moves import Play
from game.hearts.position import Deal, shuffle, start_at
from game.hearts.rules import HouseRules, moon_shooter

pyspiel = pytest.importorskip("pyspiel")  # it has no wheel for some systems

ROUNDS = 120
PASS_ACTIONS = (1, 3, 2, 0)  # left, right, across, none


def action_of(card):
    return (card.rank - 2) * 4 + card.suit


def lopsided_deal(rng):
    """Long suits reach the rare rules: a first trick with nothing but points, a lead from only hearts."""
    spread = rng.choice((0.01, 0.3, 0.6))
    deck = sorted(DECK, key=lambda each: (2 if str(each) == "QS" else each.suit) + rng.gauss(0, spread))
    return Deal(tuple(rng.sample([as_hand(deck[at : at + 13]) for at in range(0, 52, 13)], 4)))


def referee_for(house, deal, index):
    parameters = {
        "qs_breaks_hearts": house.queen_breaks,
        "no_pts_on_first_trick": not house.first_trick_points,
        "jd_bonus": house.jack_diamonds,
    }
    state = pyspiel.load_game("hearts", parameters).new_initial_state()
    state.apply_action(PASS_ACTIONS[index % 4])
    for one_each in zip(*deal.hands, strict=True):
        for dealt in one_each:
            state.apply_action(action_of(dealt))
    return state


@pytest.mark.parametrize(("queen", "points", "jack"), list(product((False, True), repeat=3)))
def test_legal_moves_and_scores_agree_with_open_spiel(queen, points, jack):
    house = HouseRules(queen_breaks=queen, first_trick_points=points, jack_diamonds=jack)
    rng, moons = Random(repr(house)), 0
    for index in range(ROUNDS):
        deal = lopsided_deal(rng) if index % 3 == 0 else shuffle(house, rng, None)
        ours, theirs = start_at(house, deal, index), referee_for(house, deal, index)
        while (seat := ours.turn) is not None:
            legal = ours.view(seat).legal
            assert theirs.current_player() == seat
            assert {action_of(each) for move in legal for each in cards_in(move)} == {*theirs.legal_actions()}
            move = rng.choice(legal)
            ours, _ = ours.apply(seat, move)
            for each in cards_in(move):
                theirs.apply_action(action_of(each))
        assert theirs.is_terminal()
        assert list(ours.scores) == [26 - returned for returned in theirs.returns()]
        moons += moon_shooter(ours.tricks) is not None
    assert moons, "these rounds never tested the moon"


def cards_in(move):
    return (move.card,) if isinstance(move, Play) else move.cards
