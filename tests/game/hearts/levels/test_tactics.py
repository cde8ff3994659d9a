"""What both Normal and Hard do, and the faults that neither has."""

from dataclasses import replace
from random import Random

import pytest

from game.hearts.levels.moon import is_shooting
from game.hearts.levels.tactics import completes_a_moon, losers
from game.hearts.position import shuffle, start_at
from game.hearts.rules import QUEEN_OF_SPADES, HouseRules
from game.hearts.spec import SPEC
from tests.game.hearts.positions import chosen, to_pass, to_play

pytestmark = pytest.mark.parametrize("level", ["normal", "hard"])

CLUBS = "2C 3C 4C 5C"
# The seat that opened has taken the Q♠ and twelve hearts.
ONE_HEART_SHORT = "AC 2C 3C 4C / AS QS 2S 3S / KH 2H 3H 4H / QH 5H 6H 7H / JH 8H 9H TH"


def test_it_ducks_with_the_highest_card_that_still_loses(level):
    view = to_play("9C 3D 8D 2H 6H 9H KH 2S 5S 9S JS", "TH 4H", f"{CLUBS} / AD 3H 5D 6D")
    assert chosen(level, view) == "9H"


def test_last_to_a_trick_without_points_it_takes_it_with_its_highest_card(level):
    assert chosen(level, to_play("6C 9C 3D TD KD 2H 6H 9H 2S 5S 9S JS", "7D 8D 4D", CLUBS)) == "KD"


def test_last_to_a_trick_with_points_it_ducks(level):
    assert chosen(level, to_play("6C 9C 3D TD KD 2H 6H 9H 2S 5S 9S JS", "7D 8H 4D", CLUBS)) == "3D"


def test_it_does_not_take_a_trick_with_its_own_queen(level):
    assert chosen(level, to_play("6C 9C 3D TD KD 2H 6H 9H 2S 5S 9S QS", "7S 8S 4S", CLUBS)) != "QS"
    assert chosen(level, to_play("6C 7C 9C 3D 5D TD KD 2H 6H 9H QS KS", "7S", CLUBS)) == "KS"


@pytest.mark.parametrize("table", ["KS", "4S AS", "4S AS 6S"])
def test_it_drops_the_queen_under_the_ace_or_king(level, table):
    assert chosen(level, to_play("6C 9C 3D TD KD 2H 6H 9H 2S 5S JS QS", table, CLUBS)) == "QS"


def test_it_leads_the_queen_when_only_higher_spades_are_out(level):
    after = "2C 3C 4C 5C / 2S 3S 4S 5S / 6S 7S 8S 9S / TS 6C JS KS / 2D 3D 4D AD"
    assert chosen(level, to_play("7D 8D 9D 2H 3H 4H 5H QS", "", after)) == "QS"


def test_it_drops_the_queen_as_soon_as_it_is_void(level):
    assert chosen(level, to_play("6C 7C 8C 9C AC 2H 6H AH 2S 5S QS AS", "7D", CLUBS)) == "QS"


def test_void_without_the_queen_it_throws_the_spade_that_would_catch_it(level):
    assert chosen(level, to_play("6C 7C 8C 9C AC 2H 4H 6H AH 2S 5S KS", "7D", CLUBS)) == "KS"


def test_the_ace_of_spades_is_no_worse_than_any_card_once_the_queen_is_gone(level):
    view = to_play("6C 7C 8C 9C TC 4H AH 2S 3S 5S AS", "7D", f"{CLUBS} / KS QS 4S 6S")
    assert chosen(level, view) == "AH"


@pytest.mark.parametrize("table", ["7S QS 4S", "7S", "7S 4S"])
def test_it_never_goes_over_the_queen_with_a_safe_card_in_hand(level, table):
    assert chosen(level, to_play("6C 7C 9C 3D 5D TD KD 2H 6H 9H 5S AS", table, CLUBS)) == "5S"


def test_last_and_forced_to_win_it_sheds_its_highest(level):
    assert chosen(level, to_play("6C 9C 7C TD KD 2H 6H 9H 2S 5S 9S JS", "7D 8H 4D", CLUBS)) == "KD"


def test_it_does_not_lead_a_suit_that_nobody_else_holds(level):
    after = "2C KC QC AC / 9C TC 8C JC / 5C 6C 4C 7C"
    assert chosen(level, to_play("3C 8D 9D TD QD 2H 3H 4H 5H 6H", "", after)).endswith("D")


@pytest.mark.parametrize("spade", ["QS", "KS"])
def test_it_does_not_lead_into_the_queen(level, spade):
    assert chosen(level, to_play(f"AD 2H 3H 4H 5H 6H 7H 8H 9H TH JH {spade}", "", CLUBS)) == "AD"


def test_it_takes_the_heart_that_would_complete_a_moon(level):
    view = to_play("5C 6C 3D KD 4S 5S 6S 7S", "9D AH 4D", ONE_HEART_SHORT)
    assert chosen(level, view) == "KD"


def test_it_keeps_the_heart_that_would_complete_a_moon(level):
    assert chosen(level, to_play("5C 6C 7C AH 4S 5S 6S 7S", "9D 2D 4D", ONE_HEART_SHORT)) != "AH"


def test_it_takes_the_jack_of_diamonds_only_when_that_scores(level):
    hand, table = "6C 9C 3D TD KD 2H 6H 9H 2S 5S 9S JS", "7D JD 8H"
    assert chosen(level, to_play(hand, table, CLUBS, jack_diamonds=True)) == "KD"
    assert chosen(level, to_play(hand, table, CLUBS)) == "TD"


def test_the_jack_of_diamonds_is_not_worth_the_queen(level):
    view = to_play("6C 9C 3D TD KD 2H 6H 9H 2S 5S 9S JS", "7D JD QS", CLUBS, jack_diamonds=True)
    assert chosen(level, view) == "TD"


def test_it_cashes_its_own_jack_of_diamonds_when_nothing_can_beat_it(level):
    hand = "6C 9C 3D JD KD 2H 6H 9H 2S 5S 9S JS"
    assert chosen(level, to_play(hand, "7D 8D 4D", CLUBS, jack_diamonds=True)) == "JD"
    view = to_play("6C 9C 3D JD KD 2H 6H 9H 2S 5S 9S", "", f"{CLUBS} / 2D QD 4D AD", jack_diamonds=True)
    assert chosen(level, view) == "JD"


@pytest.mark.parametrize("table", ["AD", "7H"])
def test_it_does_not_give_the_jack_of_diamonds_away(level, table):
    view = to_play("6C 7C 8C 2D 3D 4D JD 2S 3S 4S 5S", table, f"{CLUBS} / AC 9C 2H TC", jack_diamonds=True)
    assert chosen(level, view) != "JD"


def test_it_passes_high_diamonds_only_when_the_jack_does_not_score(level):
    hand = "2C 3C 4C 9C TC JD KD AD 2H 3H 8H 2S 3S"
    assert chosen(level, to_pass(hand)) == "JD KD AD"
    assert "D" not in chosen(level, to_pass(hand, jack_diamonds=True))


def test_in_play_only_a_moon_makes_it_take_or_keep_a_queen_that_it_could_be_rid_of(level):
    choose, rng, seen = SPEC.level(level), Random(1), 0
    for index in range(100):
        house = replace(HouseRules(), jack_diamonds=index % 2 == 0, first_trick_points=index % 3 == 0)
        position = start_at(house, shuffle(house, rng, None), index)
        while (seat := position.turn) is not None:
            view = position.view(seat)
            move = choose(view, rng)
            position, _ = position.apply(seat, move)
            if (
                not view.trick.cards
                or is_shooting(view)
                or completes_a_moon(view)
                or completes_a_moon(view, 13)
            ):
                continue
            is_safe = move.card.suit is not view.trick.suit or move.card in losers(view)
            if QUEEN_OF_SPADES in view.trick.cards and losers(view):
                assert is_safe
                seen += 1
            if QUEEN_OF_SPADES in view.playable and view.playable[0].suit is not view.trick.suit:
                assert move.card == QUEEN_OF_SPADES
                seen += 1
    assert seen > 50
