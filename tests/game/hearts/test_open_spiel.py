"""Agreement with a referee that we did not write."""

from itertools import product
from random import Random

import pytest

from game.core.cards import DECK, as_hand
from game.hearts.moves import Play
from game.hearts.position import Deal, shuffle, start_at
from game.hearts.rules import HouseRules, clean_seats, moon_shooter

pyspiel = pytest.importorskip("pyspiel")  # it has no wheel for some systems

ROUNDS = 120
PASS_ACTIONS = {"cycle": (1, 3, 2, 0), "no_hold": (1, 3, 2), "left": (1,), "none": (0,)}  # 3 is right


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
        "must_break_hearts": house.must_break,
        "can_lead_hearts_instead_of_qs": house.spare_queen,
        "avoid_all_tricks_bonus": house.clean_bonus,
    }
    state = pyspiel.load_game("hearts", parameters).new_initial_state()
    passes = PASS_ACTIONS[house.passing]
    state.apply_action(passes[index % len(passes)])
    for one_each in zip(*deal.hands, strict=True):
        for dealt in one_each:
            state.apply_action(action_of(dealt))
    return state


def rounds_beside_open_spiel(house):
    """The finished positions. Fails unless the two agree on every legal move and on the scores."""
    rng = Random(repr(house))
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
        scores = [26 - returned for returned in theirs.returns()]
        if house.clean_bonus and moon_shooter(ours.tricks) is not None:
            # OpenSpiel gives no bonus in the round of a moon. Here it counts on top.
            takers = {trick.winner for trick in ours.tricks}
            scores = [score - 5 * (seat not in takers) for seat, score in enumerate(scores)]
        assert list(ours.scores) == scores
        yield ours


@pytest.mark.parametrize(("queen", "points", "jack"), list(product((False, True), repeat=3)))
def test_legal_moves_and_scores_agree_with_open_spiel(queen, points, jack):
    house = HouseRules(queen_breaks=queen, first_trick_points=points, jack_diamonds=jack)
    assert {moon_shooter(end.tricks) for end in rounds_beside_open_spiel(house)} != {None}


@pytest.mark.parametrize(
    "rules",
    [
        {"must_break": False, "passing": "left"},
        {"spare_queen": True, "passing": "none"},
        {"spare_queen": True, "queen_breaks": True, "passing": "no_hold"},
        {"spare_queen": True, "must_break": False, "first_trick_points": True, "jack_diamonds": True},
    ],
    ids=str,
)
def test_the_lead_rules_and_the_clean_bonus_agree_with_open_spiel(rules):
    ends = rounds_beside_open_spiel(HouseRules(clean_bonus=True, **rules))
    clean = [end for end in ends if clean_seats(end.tricks, end.house)]
    assert {moon_shooter(end.tricks) is None for end in clean} == {False, True}


def cards_in(move):
    return (move.card,) if isinstance(move, Play) else move.cards
