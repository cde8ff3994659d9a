import pytest

from game.core.cards import card
from game.hula.events import LaidOut, RoundEnded, Stopped
from game.hula.moves import Hula, Stop
from game.hula.rules import Ending
from tests.game.hula.positions import JUNK, after, dealt, legal, midway

LOW, HIGH, SEVENS = "AC AH AS 2H 2S 3H 5H", "KH KS KD QH QS QC TH", "7C 7D 7H 7S 4H 6H 9H"


def outcome(position):
    return position.settlement and (position.settlement.ending, position.settlement.winner)


@pytest.mark.parametrize(
    ("hand", "moves"),
    [
        ("2H 3H", ["meld 2H 3H 4H"]),
        ("5H", ["attach 5H 0", "attach 4H 0"]),
        ("5H", ["attach 5H 0", "discard 4H"]),
    ],
)
def test_an_empty_hand_wins_by_meld_attach_or_discard(hand, moves):
    end = after(midway(hand, JUNK[0], table=["6H 7H"], stock="4H"), "draw", *moves)
    assert (outcome(end), end.turn) == ((Ending.OUT, 0), None)


def test_going_out_with_no_meld_before_this_turn_is_a_hula_even_onto_other_melds():
    position = midway("7C 2H 3H 4H 5H 6H KS", "2C 4D", table=["7H"], stock="8H")
    attaches = [f"attach {rank}H 0" for rank in "654328"]
    assert outcome(after(position, "draw", "meld 7C", *attaches, "discard KS")) == (Ending.HULA, 0)


def test_a_stop_is_won_by_the_lowest_total():
    end, events = midway("5H", "2H 3C", "4H").apply(0, Stop())
    assert (outcome(end), events) == ((Ending.STOP, 2), (Stopped(0), RoundEnded(end.settlement)))


def test_whoever_draws_the_last_card_finishes_the_turn_and_that_discard_cannot_be_thanked():
    position = after(midway("7H KH 2H", "KS KD", stock="9C", last_cards=True), "draw", "meld 7H")
    assert outcome(position) is None
    assert outcome(after(position, "discard KH")) == (Ending.STOCK_EMPTY, 0)


def test_sevens_wins_on_a_draw_even_after_a_meld():
    assert outcome(after(midway("7C 7D 7H", JUNK[0], stock="7S"), "draw")) == (Ending.SEVENS, 0)


def test_a_joker_is_no_seven():
    assert outcome(after(midway("7C 7D 7H", JUNK[0], stock="X1", jokers=True), "draw")) is None


@pytest.mark.parametrize(
    ("hand", "ending"),
    [
        (LOW, Ending.LOW),
        (HIGH, Ending.HIGH),
        (SEVENS, Ending.SEVENS),
        ("AC AH AS 2H 2S 3H 6H", None),
        ("KH KS KD QH QS QC 9H", None),
    ],
)
def test_a_special_hand_wins_at_the_deal(hand, ending):
    assert outcome(dealt(JUNK[0], hand)) == (ending and (ending, 1))


def test_at_the_deal_sevens_beats_low_and_high_and_then_the_earlier_seat_wins():
    assert outcome(dealt(LOW, HIGH, SEVENS)) == (Ending.SEVENS, 2)
    assert outcome(dealt(LOW, HIGH, JUNK[0], first=1)) == (Ending.HIGH, 1)
    assert outcome(dealt(LOW, HIGH, JUNK[0], first=2)) == (Ending.LOW, 0)


def test_high_is_checked_after_the_discard_and_before_any_thank():
    position = after(dealt("KH KS KD QH QS QC 2H", "2S 2D 3S 5C 6D 8S TC", stock="JH", battle=True), "draw")
    assert outcome(position) is None
    assert outcome(after(position, "discard 2H")) == (Ending.HIGH, 0)


def test_low_is_checked_before_the_empty_stock():
    position = midway("AC AH AS 2H 2S 3H KH", "AD", stock="4H", last_cards=True)
    assert outcome(after(position, "draw", "discard KH")) == (Ending.LOW, 0)


def test_low_needs_a_hand_with_no_meld():
    position = dealt("AC AH AS 2H 2S 7H KH", JUNK[0], stock="3H")
    assert outcome(after(position, "draw", "meld 7H", "discard KH")) is None


@pytest.mark.parametrize(
    ("hands", "first", "ranking"),
    [
        (("5H", "2C 3C", "6H"), 0, (1, 0, 2)),
        (("6H", "2C 3C", "5H"), 0, (2, 1, 0)),
        (("6H", "5C", "5H"), 0, (1, 2, 0)),
        (("6H", "5C", "5H"), 2, (2, 1, 0)),
    ],
    ids=["a stop that only ties loses", "fewer cards", "the earlier seat", "counting from the first"],
)
def test_ties_are_broken_in_order(hands, first, ranking):
    assert after(midway(*hands, first=first), "stop").settlement.ranking == ranking


def test_a_special_hand_outranks_lower_totals():
    assert dealt(JUNK[0], HIGH, JUNK[2]).settlement.ranking == (1, 2, 0)


def two_player_room(hand, **more):
    return midway(hand, JUNK[0], hula_only=True, jokers=True, **more)


def test_the_two_player_room_has_no_meld_stop_or_special_hand():
    assert legal(dealt(LOW, SEVENS, hula_only=True)) == {"draw"}
    position = after(two_player_room("7C 7D 7H KH KS KD 2H", stock="7S"), "draw")
    assert {move.split()[0] for move in legal(position)} == {"hula", "discard"}
    position = after(two_player_room("AC AH AS 2H 2S 3H KH", stock="4H"), "draw", "discard KH")
    assert outcome(position) is None


@pytest.mark.parametrize(
    ("hand", "is_hula"),
    [
        ("2H 3H 4H KH KS KD 7C", True),
        ("7H 8H X1 X2 KH KS KD", True),
        ("2H 3H 4H KH KS KD 9C", False),
        ("2H 3H 4H 5H 9C X1 X2", False),
    ],
)
def test_hula_lays_out_a_drawn_hand_with_at_most_one_card_over(hand, is_hula):
    assert ("hula" in legal(after(two_player_room(hand, stock="QS"), "draw"))) == is_hula


def test_hula_may_thank_the_discard_in_place_of_the_draw():
    end, (laid_out, _) = two_player_room("2H 3H 4H 5H KH KS 9C", discards="KD").apply(0, Hula())
    assert laid_out == LaidOut(0, end.melds, card("KD"), card("9C"))
    assert (outcome(end), end.discards, end.hands[0]) == ((Ending.HULA, 0), (card("9C"),), ())


@pytest.mark.parametrize(
    "discard", ["8H", "7D", "QS"], ids=["to attach", "as a lone 7", "as the card left over"]
)
def test_hula_cannot_take_a_discard_that_makes_no_meld_of_three(discard):
    assert legal(two_player_room("2H 3H 4H KH KS KD 7H", discards=discard)) == {"draw"}


def test_at_the_empty_stock_the_two_player_room_counts_only_what_cannot_be_laid_out():
    # The 9♥ can go with the 9s or with the hearts; the run leaves less.
    position = two_player_room("9C 9S 9H TH JH 7C AH", stock="KD", last_cards=True, payout="score")
    end = after(position, "draw", "discard KD")
    assert (end.settlement.totals, end.scores) == ((19, 50), (50 * 100 * 2, -50 * 100 * 2))
