"""The house rules beyond the first five, each in a set position."""

from dataclasses import replace

import pytest

from game.core.match import Match, RoundLog
from game.hearts.moves import HeartsBroken, MoonShot, SunShot
from game.hearts.rules import NO_SCORES, HouseRules, Trick, may_end_game, round_scores
from game.hearts.spec import SPEC
from game.hearts.words import describe
from game.text.language import catalogue
from tests.game.hearts.positions import ONE_SUIT_EACH, midgame, opening, play, playable, played_out


def swept(totals=NO_SCORES, **house):
    """Seat 0 has taken all 13 tricks."""
    return played_out(opening(ONE_SUIT_EACH, totals=totals, **house))[0]


@pytest.mark.parametrize(
    ("passing", "offsets"),
    [("cycle", [1, 3, 2, 0, 1]), ("no_hold", [1, 3, 2, 1, 3]), ("left", [1] * 5), ("none", [0] * 5)],
)
def test_the_pass_goes_where_the_house_says(passing, offsets):
    for index, offset in enumerate(offsets):
        position = opening(ONE_SUIT_EACH, index, passing=passing)
        assert position.passing == bool(offset)
        end = played_out(position)[0]
        assert end.view(offset).received == end.passes[0]
        assert end.view(0).receiver == offset


def test_hearts_that_need_no_breaking_may_be_led_after_the_first_trick():
    assert playable(midgame("3C 4H QS", "", "", "", must_break=False)) == "3C 4H QS"
    position, events = played_out(opening(ONE_SUIT_EACH, must_break=False))
    assert str(position.tricks[0].cards[0]) == "2C"
    assert not any(isinstance(event, HeartsBroken) for event in events)


@pytest.mark.parametrize(("hand", "leads"), [("4H 9H QS", "4H 9H QS"), ("4H 2S QS", "2S QS")])
def test_the_queen_is_spared_only_in_a_hand_of_hearts(hand, leads):
    assert playable(midgame(hand, "", "", "", spare_queen=True)) == leads


@pytest.mark.parametrize(
    ("house", "scores"),
    [
        ({"sun": True}, (0, 52, 52, 52)),
        ({"sun": True, "moon": "subtract"}, (-52, 0, 0, 0)),
        ({"sun": True, "jack_diamonds": True}, (-10, 52, 52, 52)),
        ({"clean_bonus": True}, (0, 21, 21, 21)),
        ({"clean_bonus": True, "sun": True}, (0, 47, 47, 47)),
        ({"clean_bonus": True, "moon": "subtract"}, (-26, -5, -5, -5)),
    ],
)
def test_the_sun_doubles_the_moon_and_a_bonus_counts_on_top(house, scores):
    assert swept(**house).scores == scores


def test_one_trick_without_points_stops_the_sun_and_costs_the_bonus():
    end = swept(sun=True, clean_bonus=True)
    given = Trick(1, tuple(each for each in end.tricks[0].cards if not each.is_heart))
    assert round_scores((*end.tricks[:-1], given), end.house, NO_SCORES)[1:] == (0, -5, -5)
    whole = Trick(0, end.tricks[0].cards + end.tricks[1].cards)
    assert round_scores((whole, given, *end.tricks[2:]), end.house, NO_SCORES) == (0, 26, 21, 21)


@pytest.mark.parametrize(("sun", "last"), [(True, SunShot(0)), (False, MoonShot(0))])
def test_the_sun_is_told_last_and_only_where_it_counts(sun, last):
    assert played_out(opening(ONE_SUIT_EACH, sun=sun))[1][-1] == last


def test_no_bonus_shows_before_the_last_trick():
    assert play(opening(ONE_SUIT_EACH, clean_bonus=True), "2C 2D 2H 2S").view(1).scores == (1, 0, 0, 0)


@pytest.mark.parametrize(
    ("totals", "house", "scores"),
    [
        ((90, 73, 0, 0), {}, (0, 26, 26, 26)),  # the game goes on
        ((90, 74, 0, 0), {}, (-26, 0, 0, 0)),
        ((25, 74, 0, 0), {}, (0, 26, 26, 26)),  # the shooter wins
        ((26, 74, 0, 0), {}, (0, 26, 26, 26)),  # a shared win
        ((27, 74, 0, 0), {}, (-26, 0, 0, 0)),
        ((36, 74, 0, 0), {"jack_diamonds": True}, (-10, 26, 26, 26)),
        ((90, 74, 0, 0), {"exact_reset": True}, (0, 26, 26, 26)),
        ((90, 78, 0, 0), {"clean_bonus": True}, (0, 21, 21, 21)),
        ((90, 48, 0, 0), {"sun": True}, (-52, 0, 0, 0)),
    ],
)
def test_the_best_moon_subtracts_only_where_adding_would_lose_the_game(totals, house, scores):
    end = swept(totals, moon="best", **house)
    assert end.scores == end.view(2).scores == scores


@pytest.mark.parametrize(
    ("target", "totals", "after", "ends"),
    [
        (100, (0, 74, 73, 74), (0, 50, 99, 50), False),
        (100, (0, 74, 75, 0), (0, 50, 101, 26), True),
        (75, (0, 49, 0, 0), (0, 37, 26, 26), False),
    ],
)
def test_a_total_that_lands_on_the_target_is_halved(target, totals, after, ends):
    end = swept(totals, target=target, exact_reset=True)
    match = Match(SPEC, end.house, (RoundLog(ONE_SUIT_EACH, end, (), end),))
    assert (match.scores, match.over, match.scored_by(1)) == (after, ends, 26)
    assert SPEC.start(end.house, ONE_SUIT_EACH, end).totals == after


@pytest.mark.parametrize(
    ("house", "least"),
    [({}, 74), ({"exact_reset": True}, 75), ({"sun": True}, 48), ({"sun": True, "moon": "subtract"}, 75)],
)
def test_the_least_total_from_which_one_round_may_end_the_game(house, least):
    found = [may_end_game((0, total, 0, 0), HouseRules(**house)) for total in (least - 1, least)]
    assert found == [False, True]


def test_each_rule_is_tallied_only_where_it_holds():
    end = swept((0, 53, 0, 0), sun=True, clean_bonus=True, exact_reset=True)
    keys = ("suns", "clean_bonuses", "resets")
    assert [[SPEC.tally(end, seat)[key] for key in keys] for seat in range(3)] == [
        [1, 0, 0],
        [0, 1, 1],
        [0, 1, 0],
    ]
    assert not SPEC.tally(replace(end, house=HouseRules()), 0).keys() & set(keys)


def test_a_rule_that_is_switched_off_is_described_as_off():
    house = HouseRules(passing="none", must_break=False, sun=True)
    assert (
        describe(catalogue("en"), house) == "To 100 · No passing · Hearts need no breaking · Shooting the sun"
    )
