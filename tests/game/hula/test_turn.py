from random import Random

import pytest

from game.core.cards import card, cards
from game.hula.events import Attached, Discarded, Drew, Melded, Thanked
from game.hula.position import shuffle, start
from game.hula.rules import Room, total_of
from tests.game.hula.positions import JUNK, acting, after, dealt, legal, midway


def table_of(position):
    return [" ".join(map(str, meld.cards)) for meld in position.melds]


@pytest.mark.parametrize(("players", "jokers", "stock"), [(2, False, 38), (3, True, 33), (4, False, 24)])
def test_each_seat_gets_seven_cards_and_no_card_is_turned_up(players, jokers, stock):
    room = Room(players=players, jokers=jokers)
    view = start(room, shuffle(room, Random(1), None), None).view(0)
    assert (view.counts, view.stock_size, view.discards) == ((7,) * players, stock, ())


def test_any_seat_may_start_the_first_round():
    assert {shuffle(Room(), Random(seed), None).first for seed in range(40)} == {0, 1, 2, 3}


def test_turns_go_to_the_left():
    position = dealt(*JUNK, stock="AH 2H", first=2)
    assert after(position, "draw", "discard AH").turn == 0
    assert after(position, "draw", "discard AH", "draw", "discard 2H").turn == 1


@pytest.mark.parametrize(
    ("hand", "total"), [("AH", 1), ("2C TD", 12), ("JS QS KS", 36), ("7C", 14), ("X2", 14)]
)
def test_an_ace_counts_one_and_a_seven_or_a_joker_fourteen(hand, total):
    assert total_of(cards(hand), Room()) == total


def test_a_turn_is_a_draw_then_melds_and_attaches_in_any_order_then_a_discard():
    position = dealt("3H 4H 5H 6H 7S KH QS", JUNK[0], stock="AC")
    end = after(position, "draw", "meld 3H 4H 5H", "attach 6H 0", "meld 7S", "discard KH")
    assert [type(event) for event in end.history] == [Drew, Melded, Attached, Melded, Discarded]
    assert (end.hands[0], end.turn, end.melded) == (cards("AC QS"), 1, (True, False))


def test_only_the_seat_that_drew_sees_the_card():
    position = after(dealt(*JUNK, stock="KH"), "draw")
    assert [position.view(seat).drawn for seat in range(3)] == [card("KH"), None, None]
    assert position.history == (Drew(0),)


def test_two_cards_in_a_row_attach_to_one_run_at_either_end():
    position = midway("8H 9H 3H 2H KS QC", JUNK[0], table=["4H 5H 6H 7H"], stock="AC")
    end = after(position, "draw", "attach 8H 0", "attach 9H 0", "attach 3H 0", "attach 2H 0")
    assert table_of(end) == ["2H 3H 4H 5H 6H 7H 8H 9H"]


def test_a_card_that_fits_two_melds_goes_to_the_one_named():
    position = after(midway("QH 2H", JUNK[0], table=["9H TH JH", "QC QD QS"], stock="AC"), "draw")
    assert table_of(after(position, "attach QH 0")) == ["9H TH JH QH", "QC QD QS"]
    assert table_of(after(position, "attach QH 1")) == ["9H TH JH", "QC QD QH QS"]


def test_a_seat_attaches_to_anybodys_meld_once_it_has_melded_even_in_this_turn():
    position = after(midway("7C QH 2H 4S 6D 9C KS", "2C 3D", table=["9H TH JH"], stock="AC"), "draw")
    assert "attach QH 0" not in legal(position)
    assert "attach QH 0" in legal(after(position, "meld 7C"))


@pytest.mark.parametrize(
    ("first", "then"), [("6H", {"attach 8H 0"}), ("8H", {"attach 6H 0"}), ("7S", {"attach 7C 0"})]
)
def test_a_lone_seven_becomes_a_run_or_a_set_and_stays_one(first, then):
    position = midway("6H 8H 7S 7C KS", JUNK[0], table=["7H"], stock="AC")
    end = after(position, "draw", f"attach {first} 0")
    assert {move for move in legal(end) if move.startswith("attach")} == then


def test_a_run_of_twelve_takes_its_last_card_once():
    run = "2H 3H 4H 5H 6H 7H 8H 9H TH JH QH KH"
    position = after(midway("AH X1 KS", JUNK[0], table=[run], stock="AC", jokers=True), "draw")
    attaches = [str(move) for move in acting(position).legal if str(move).startswith("attach")]
    assert sorted(attaches) == ["attach AH 0", "attach X1=AH 0"]


def test_melds_that_meet_are_not_joined():
    position = midway("5H KS", JUNK[0], table=["2H 3H 4H", "6H 7H 8H"], stock="AC")
    assert table_of(after(position, "draw", "attach 5H 1")) == ["2H 3H 4H", "5H 6H 7H 8H"]


@pytest.mark.parametrize("run", ["QH KH AH", "KH AH 2H", "AH 2H 3H"])
def test_a_run_may_pass_through_the_ace_and_is_shown_in_its_order(run):
    position = after(dealt("QH KH AH 2H 3H 9S 5S", JUNK[0], stock="AC"), "draw")
    assert table_of(after(position, "meld " + " ".join(sorted(run.split())))) == [run]


def test_without_wrap_the_ace_is_low_only():
    position = after(dealt("QH KH AH 2H 3H 9S 5S", JUNK[0], stock="AC", wrap=False), "draw")
    assert {move for move in legal(position) if move.startswith("meld")} == {"meld 2H 3H AH"}


def test_a_joker_keeps_the_card_that_it_stands_for():
    position = dealt("3H 4H X1 5H 6H 2H KS", JUNK[0], stock="AC", jokers=True)
    end = after(position, "draw", "meld 3H 4H X1=5H")
    assert table_of(end) == ["3H 4H X1=5H"]
    assert {move for move in legal(end) if move.startswith("attach")} == {"attach 2H 0", "attach 6H 0"}


def test_a_second_joker_may_be_attached():
    position = dealt("9H 9S X1 X2 6H 2H KS", JUNK[0], stock="AC", jokers=True)
    assert table_of(after(position, "draw", "meld 9H 9S X2=9", "attach X1=9 0")) == ["9H 9S X1=9 X2=9"]


def test_a_thank_melds_the_discard_in_place_of_a_draw_and_allows_attaches():
    position = after(dealt(JUNK[0], "JH JS JD 2H 5H 8H KS", stock="AC"), "draw", "discard JC")
    end = after(position, "thank JC JH JS", "attach JD 0")
    assert (end.discards, len(end.stock), len(end.hands[1])) == ((), len(position.stock), 4)
    assert end.history[-2] == Thanked(1, 0, card("JC"), after(position, "thank JC JH JS").melds[0], 0)


def test_only_the_next_seat_may_thank():
    position = after(dealt(*JUNK[:2], "JH JS JD 2H 5H 8H KS", stock="AC"), "draw", "discard JC")
    assert (position.turn, legal(position), position.view(2).legal) == (1, {"draw"}, ())


@pytest.mark.parametrize("discard", ["QH", "7D"])
def test_a_discard_cannot_be_taken_to_attach_nor_a_seven_to_meld_alone(discard):
    assert legal(midway("KS 9C", JUNK[0], table=["9H TH JH"], discards=discard)) == {"draw"}


def test_a_joker_can_be_thanked_and_can_help_to_thank_but_not_both():
    assert "thank 9C 9H X1=9" in legal(midway("9C 9H KS", JUNK[0], discards="X1", jokers=True))
    assert "thank 9C 9H X1=9" in legal(midway("9C X1 KS", JUNK[0], discards="9H", jokers=True))
    assert legal(midway("9C X2 KS", JUNK[0], discards="X1", jokers=True)) == {"draw"}


@pytest.mark.parametrize(
    ("players", "at_limit", "over"), [(2, "AH 6H", "2H 6H"), (3, "TH", "JH"), (4, "AH 2H 3H 4H 5H", "7H 2H")]
)
def test_a_stop_needs_a_total_within_the_limit_of_the_table(players, at_limit, over):
    assert "stop" in legal(midway(at_limit, *JUNK[: players - 1]))
    assert "stop" not in legal(midway(over, *JUNK[: players - 1]))
