"""Playing out the rest."""

from dataclasses import replace
from functools import cache
from itertools import combinations
from random import Random

import pytest

from game.hearts import ending
from game.hearts.ending import can_play_out
from game.hearts.moves import Play
from game.hearts.position import shuffle, start_at
from game.hearts.rules import SEATS, HouseRules, Trick, points_taken
from game.hearts.spec import SPEC
from tests.game.hearts.positions import NO_PASS, to_pass, to_play, with_lone_taker

KINDS = ("_only_this_trick_scores", "_takes_every_trick", "_takes_no_trick", "_cards_are_equals")

# Six tricks, in which the points go to two seats, or all to one other seat, or all to seat 0.
SPLIT = "2C 5C 6C 7C / 8C 9C TC JC / 4D 5D 6D 7D / 5S 6S 7S 8S / 5H 8H 6H 7H / 9H TH JH QH"
ONE_TAKER = "2C 5C 6C 7C / 8C 9C TC JC / 4D 5D 6D 7D / 5S 6S 7S 8S / 9S TS JS KS / 9H TH JH QH"


def test_seven_sure_winners_can_be_played_out():
    assert can_play_out(to_play("KC AC KD AD KH AH AS", "", SPLIT))


def test_a_low_card_is_a_sure_winner_once_its_suit_is_gone():
    assert can_play_out(to_play("3C 4C QC KC AC AH AS", "", SPLIT))


@pytest.mark.parametrize("hand", ["KC AC QD AD KH AH AS", "3C KC AC AD KH AH AS"])
def test_one_card_that_may_lose_leaves_a_choice(hand):
    assert not can_play_out(to_play(hand, "", SPLIT))


def test_sure_winners_can_be_played_out_from_the_trick_that_gains_the_lead():
    hand = "KC AC TD KH AH KS AS"
    assert can_play_out(to_play(hand, "2D 3D 8D", SPLIT))
    assert not can_play_out(to_play(hand, "2D 3D", SPLIT))
    assert not can_play_out(to_play(hand, "2D 3D QD", SPLIT))


def test_a_hand_that_can_take_no_more_tricks_can_be_played_out():
    assert can_play_out(to_play("3C 4C 2D 2H 3H 2S 3S", "9D", SPLIT))
    assert can_play_out(to_play("3C 4C 2D 2H 3H 2S 3S", "", SPLIT))
    assert not can_play_out(to_play("3C 4C 2D 2H 3H 2S 4S", "9D", SPLIT))


def test_where_a_heart_is_thrown_matters_while_another_seat_may_shoot():
    assert not can_play_out(to_play("3C 4C 2D 2H 3H 2S 3S", "9D", ONE_TAKER))
    assert can_play_out(to_play("3C 4C 2D 3D 2S 3S 4S", "9D", ONE_TAKER))


def test_the_jack_of_diamonds_keeps_a_choice_open_only_where_it_scores():
    gone = "2C 3C 4C 5C / 2S QS AS 3S / 2H 3H 4H 5H / 6H 7H 8H 9H / TH JH QH KH / 6C 7C AH 8C"
    hand = "9C KC 2D 5D AD 4S KS"
    assert can_play_out(to_play(hand, "", gone))
    assert not can_play_out(to_play(hand, "", gone, jack_diamonds=True))


def test_nothing_is_played_out_before_the_pass():
    assert not can_play_out(to_pass("2C 3C 4C 2D 3D 4D 2H 3H 4H 2S 3S 4S 5S"))


ALL_GONE = "2C 3C 4C 5C / 2S QS AS 3S / 2H 3H 4H 5H / 6H 7H 8H 9H / TH JH QH KH / 6C 7C AH 8C"


@pytest.mark.parametrize(
    ("rule", "is_settled"), [("sun", False), ("clean_bonus", False), ("exact_reset", True)]
)
def test_tricks_without_points_matter_while_a_sun_or_a_clean_bonus_is_open(rule, is_settled):
    view = with_lone_taker(to_play("9C KC 2D 5D AD 4S KS", "", ALL_GONE, **{rule: True}), 0)
    assert view.is_settled == can_play_out(view) == is_settled


def test_tricks_stop_mattering_once_every_seat_has_one():
    view = to_play("9C KC 2D 5D AD 4S KS", "", ALL_GONE, sun=True, clean_bonus=True)
    tricks = tuple(
        Trick((each.leader + n - each.winner) % SEATS, each.cards) for n, each in enumerate(view.tricks)
    )
    assert replace(view, tricks=tricks).is_settled


def test_the_suit_led_matters_while_another_seat_may_shoot():
    view = to_play("3C 4C 2D 3D 2S 3S 4S", "", ONE_TAKER)
    assert not can_play_out(replace(view, tricks=with_lone_taker(view, 1).tricks))


def endings(cards, rounds, **rules):
    """Positions in which the seat to play holds that many cards. In many, a moon is still open."""
    for seed in range(rounds):
        rng = Random(seed)
        house = HouseRules(jack_diamonds=bool(seed % 2), moon=rng.choice(("add", "subtract")))
        house = house.changed(**rules)
        position = start_at(house, shuffle(house, rng, None), NO_PASS)
        levels = [SPEC.level(rng.choice(("easy", "easy", "normal", "hard"))) for _ in range(SEATS)]
        while len((view := position.view(position.turn)).hand) >= cards:
            if len(view.hand) == cards:
                yield with_lone_taker(position, rng.randrange(SEATS)) if seed % 4 > 1 else position
            position, _ = position.apply(view.seat, levels[view.seat](view, rng))


def deals_that_fit(view, seat=0, left=None):
    left = view.unseen if left is None else left
    if seat == SEATS:
        yield ()
        return
    possible = [each for each in left if each.suit not in view.voids[seat]]
    for hand in [view.hand] if seat == view.seat else combinations(possible, view.counts[seat]):
        rest = tuple(each for each in left if each not in hand)
        yield from ((hand, *later) for later in deals_that_fit(view, seat + 1, rest))


def choices_are_idle(position, me):
    """By every way to play the deal: the seat's score is fixed, or no choice of its own affects anything."""
    is_idle = True

    def outcomes(position):
        nonlocal is_idle
        if (seat := position.turn) is None:
            return frozenset([(position.scores[me], points_taken(position.tricks))])
        each = {outcomes(position.apply(seat, Play(card))[0]) for card in position.view(seat).playable}
        is_idle &= seat != me or len(each) == 1
        return frozenset().union(*each)

    return len({score for score, _ in outcomes(position)}) == 1 or is_idle


def is_sound(position, most_deals=None):
    view = position.view(position.turn)
    deals = list(deals_that_fit(view))
    tried = Random(1).sample(deals, min(most_deals or len(deals), len(deals)))
    return all(
        choices_are_idle(replace(position, hands=hands), view.seat) for hands in (position.hands, *tried)
    )


@cache
def offered(cards, rounds):
    views = ((position, position.view(position.turn)) for position in endings(cards, rounds))
    return [(position, view) for position, view in views if can_play_out(view) and not view.is_settled]


def check(kind, cards, rounds, most, most_deals=None):
    """Endings in which a moon is still open come first."""
    found = [(position, view) for position, view in offered(cards, rounds) if getattr(ending, kind)(view)]
    found.sort(key=lambda each: sum(map(bool, each[1].points)) > 1)
    assert len(found) >= 3
    for position, view in found[:most]:
        assert is_sound(position, most_deals), view


@pytest.mark.parametrize("kind", KINDS)
def test_no_choice_of_two_cards_matters_on_any_deal_that_fits_the_view(kind):
    check(kind, cards=2, rounds=200, most=60)


@pytest.mark.soak
@pytest.mark.parametrize("kind", KINDS)
def test_no_choice_of_three_cards_matters_on_a_sample_of_the_deals_that_fit_the_view(kind):
    check(kind, cards=3, rounds=400, most=15, most_deals=12)


@pytest.mark.parametrize(
    "rules",
    [{"sun": True}, {"clean_bonus": True}, {"moon": "best", "target": 20, "clean_bonus": True, "sun": True}],
    ids=str,
)
def test_no_choice_matters_where_tricks_score_either(rules):
    views = ((position, position.view(position.turn)) for position in endings(2, 80, **rules))
    found = [position for position, view in views if can_play_out(view) and view.tricks_matter]
    assert len(found) >= 10
    assert all(is_sound(position, most_deals=12) for position in found)


def test_the_exhaustive_check_does_find_choices_that_matter():
    assert not all(map(is_sound, endings(2, 10)))
