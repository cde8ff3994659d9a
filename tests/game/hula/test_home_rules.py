"""Five seats, and the rules that are played at home."""

from random import Random

import pytest

from game.core.cards import card, cards
from game.hula.moves import read_move
from game.hula.plans import ways_to_thank
from game.hula.refusals import why_not_thank
from game.hula.rules import Ending, Refusal, Room, total_of
from game.hula.spec import SPEC
from game.hula.words import describe
from game.text.language import catalogue
from tests.game.hula.positions import JUNK, acting, after, dealt, legal, midway, words

PAIR = "9H 9C 2H 4H QH KS JD"  # it can thank a 9
OTHER_PAIR = "9D 9S 3H 5S 8H TD QC"
PLAIN = JUNK[1]


def test_five_seats_leave_a_stock_of_17_and_stop_on_15():
    position = SPEC.start(room := Room(players=5), SPEC.shuffle(room, Random(1), None), None)
    assert (position.view(4).counts, len(position.stock), room.stop_limit) == ((7,) * 5, 17, 15)


def test_fifth_place_pays_three_stakes():
    assert after(midway("AH", "2H", "3H", "4H", "5H"), "stop").scores == (850, -100, -200, -250, -300)


def test_the_upcard_is_the_top_of_the_stock_and_every_seat_sees_it():
    position = dealt(*JUNK, stock="AH 2H", upcard=True)
    assert {(view.upcard, view.discards, view.stock_size) for view in map(position.view, range(3))} == {
        (card("AH"), cards("AH"), 30)
    }
    drawn = after(position, "draw")
    assert acting(drawn).drawn == card("2H")
    assert acting(after(drawn, "discard 2H")).upcard == card("AH")


@pytest.mark.parametrize("battle", [False, True])
def test_only_the_first_seat_may_thank_the_upcard_and_nobody_is_asked(battle):
    position = dealt(
        "8H TH 2H 4H QH KS JD", OTHER_PAIR.replace("8H", "6C"), stock="9H", upcard=True, battle=battle
    )
    assert (legal(position), position.claims) == ({"draw", "thank 8H 9H TH"}, None)
    assert (position.view(1).legal, position.view(1).offer) == ((), None)
    assert legal(after(position, "draw", "discard KS")) == {"draw"}


def test_a_thanked_upcard_has_no_discarder_and_the_turn_has_begun():
    position = dealt(PAIR, PLAIN, stock="9D", upcard=True)
    thanked, [event] = position.apply(0, read_move("thank 9C 9D 9H"))
    assert (event.discarder, acting(thanked).why_not(read_move("draw"))) == (None, Refusal.TURN_BEGUN)
    assert acting(after(thanked, "discard KS")).upcard is None


@pytest.mark.parametrize(
    ("options", "moves", "scores"),
    [
        ({}, ("thank 9C 9D 9H", "meld 2H 3H 4H", "attach 5H 1", "discard KS"), (2400, -800, -1600)),
        ({"hula_only": True}, ("hula",), (800, -800)),
    ],
)
def test_nobody_pays_a_thank_you_penalty_for_the_upcard(options, moves, scores):
    hands = ("9H 9C 2H 3H 4H 5H KS", PLAIN, "2C 4D 6S 8C TD TS JC")[: len(scores)]
    end = after(dealt(*hands, stock="9D", upcard=True, **options), *moves)
    assert (end.settlement.ending, end.settlement.penalty, end.scores) == (Ending.HULA, None, scores)
    assert (SPEC.tally(end, 0)["thanks"], end.view(1).upcard) == (1, None)


@pytest.mark.parametrize("thank_seven", [False, True])
def test_a_discarded_seven_is_thanked_alone_only_under_the_rule(thank_seven):
    position = midway(PAIR, PLAIN, discards="7D", thank_seven=thank_seven)
    assert legal(position) == {"draw", *["thank 7D"] * thank_seven}


def test_a_lone_thank_counts_as_a_meld_and_can_cost_the_discarder_the_penalty():
    thanked = after(midway(PAIR, PLAIN, discards="7D", thank_seven=True), "thank 7D")
    assert (thanked.melded[0], len(thanked.hands[0]), thanked.discards) == (True, 7, ())
    end = after(midway("KH", *JUNK[:2], discards="7D", thank_seven=True), "thank 7D", "discard KH")
    assert (end.settlement.penalised, end.scores[1]) == (2, 0)


@pytest.mark.parametrize(("discard", "move"), [("7D", "7H"), ("8D", "8D"), ("X1", "X1=7D"), ("7D", "7D 7H")])
def test_nothing_but_the_discarded_seven_is_thanked_alone(discard, move):
    view = acting(midway("7H KH", PLAIN, discards=discard, thank_seven=True, jokers=True))
    assert view.why_not(read_move(f"thank {move}")) is Refusal.THANK_NEEDS_DISCARD_OR_SEVEN


def test_a_press_that_thanks_nothing_names_the_lone_seven_too():
    view = acting(midway("2H KH", PLAIN, discards="8D", thank_seven=True))
    assert "7" in catalogue("en").say(why_not_thank(view))


def test_one_press_thanks_a_seven_and_attaches_the_selection():
    view = acting(midway("8D 2H KH QC", PLAIN, discards="7D", thank_seven=True))
    assert [words(plan) for plan in ways_to_thank(view, cards("8D"))] == [["thank 7D", "attach 8D 0"]]


def test_in_battle_every_other_seat_is_asked_about_a_seven():
    position = dealt(*JUNK, stock="7H", battle=True, thank_seven=True)
    assert after(position, "draw", "discard 7H").claims.seats == (1, 2)


def test_a_lone_seven_can_complete_a_hula_in_the_two_player_room():
    hand = "2H 3H 4H 9C 9D 9H KS"
    found = [
        legal(midway(hand, PLAIN, discards="7D", hula_only=True, thank_seven=rule)) for rule in (False, True)
    ]
    assert found == [{"draw"}, {"draw", "hula"}]


@pytest.mark.parametrize(("stop_at", "may"), [(0, False), (19, False), (20, True)])
def test_the_room_sets_the_highest_total_that_may_stop(stop_at, may):
    view = acting(midway("9H JH", PLAIN, stop_at=stop_at))
    assert (read_move("stop") in view.legal) == (view.why_not(read_move("stop")) is None) == may


@pytest.mark.parametrize(("high", "ending"), [(85, None), (83, Ending.HIGH)])
def test_the_room_sets_the_least_total_for_high(high, ending):
    end = dealt("KC KD KH QC QH JH 9H", PLAIN, high=high).settlement
    assert (end and end.ending) is ending


def test_a_joker_that_counts_nothing_makes_a_low_and_still_doubles_a_loss():
    assert total_of(cards("X1 7H"), Room(joker_value=0)) == 14
    assert dealt("X1 AH AC 2H 3H 4H 4C", PLAIN, jokers=True, joker_value=0).settlement.ending is Ending.LOW
    end = after(midway("AH", "X1 5H", jokers=True, joker_value=0, payout="score"), "stop")
    assert (end.settlement.totals, end.scores) == ((1, 5), (1000, -1000))


@pytest.mark.parametrize("level", ["normal", "hard"])
def test_a_level_does_not_stop_on_a_poor_total_because_the_room_allows_it(level):
    view = acting(midway("5H QH", "2C 4D", "3C 5D", "4C 6D", stop_at=30))
    assert str(SPEC.level(level)(view, Random(0))) == "draw"


@pytest.mark.parametrize("level", ["easy", "normal", "hard"])
def test_a_level_thanks_a_lone_seven_to_go_out(level):
    view = acting(midway("KH", PLAIN, discards="7D", thank_seven=True))
    assert str(SPEC.level(level)(view, Random(0))) == "thank 7D"


def test_a_room_names_only_the_rules_that_make_a_difference():
    said = [
        describe(catalogue("en"), Room(jokers=jokers, joker_value=0, stop_at=9)) for jokers in (False, True)
    ]
    assert [("Joker\xa0counts\xa00" in text, "Stop\xa0on\xa09" in text) for text in said] == [
        (False, True),
        (True, True),
    ]
