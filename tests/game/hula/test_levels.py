from random import Random

import pytest

from game.core.cards import card, cards
from game.core.seats import LEVELS
from game.hula.levels import counting, easy, hard, normal
from game.hula.spec import SPEC
from tests.game.hula.positions import (
    EVERY_ROOM,
    JUNK,
    acting,
    after,
    midway,
    played_out,
    with_hidden_cards_swapped,
)


def move_of(level, position, seed=0):
    return str(level.choose(acting(position), Random(seed)))


def moves_of(level, position):
    return {move_of(level, position, seed) for seed in range(40)}


def drawn(hand, *others, **more):
    *held, last = hand.split()
    return after(midway(" ".join(held), *(others or ["2C 4D 6S 8C TS"]), stock=last, **more), "draw")


@pytest.mark.parametrize("name", LEVELS)
def test_a_level_finishes_every_room_and_hidden_cards_never_change_its_move(name):
    level, rng = SPEC.level(name), Random(1)
    for number, room in enumerate(EVERY_ROOM[:: 19 if name == "master" else 1]):
        *positions, end = played_out(room, number, level)
        assert end.settlement
        for position in positions[::7]:
            swapped = with_hidden_cards_swapped(position, position.turn, rng)
            assert level(acting(swapped), Random(2)) == level(acting(position), Random(2))


def test_easy_melds_what_it_sees():
    assert moves_of(easy, drawn("2H 3H 4H KS 9C")) == {"meld 2H 3H 4H"}
    assert moves_of(easy, midway("KH KS 9C", "2C", discards="KD")) == {"thank KD KH KS"}


def test_easy_discards_any_card_but_a_joker():
    assert moves_of(easy, drawn("2H KS 9C X1", jokers=True)) == {"discard 2H", "discard KS", "discard 9C"}


def test_easy_stops_on_a_whim():
    assert moves_of(easy, midway("6H", "2C")) == {"draw", "stop"}


@pytest.mark.parametrize("level", [normal, hard])
class TestSharedTactics:
    def test_it_goes_out_by_the_one_order_that_works(self, level):
        position = drawn("5C 5D 5H 5S 6H 4H 7C KD")
        while position.turn == 0:
            position = after(position, move_of(level, position))
        assert position.settlement.winner == 0

    def test_it_takes_the_thank_that_lays_most(self, level):
        position = midway("9C 9D 9S TH JH KS 2S", "2C", discards="9H")
        assert move_of(level, position) == "thank 9H TH JH"

    def test_it_draws_when_it_has_nothing_better(self, level):
        assert move_of(level, midway("KH 9C", "2C", discards="3D")) == "draw"

    def test_it_lays_down_once_it_has_melded(self, level):
        assert move_of(level, drawn("QH KS 9C 3D", table=["9H TH JH"])) == "attach QH 0"

    def test_it_sheds_the_highest_loose_card_and_keeps_a_near_meld(self, level):
        assert move_of(level, drawn("KH KS JD 3C")) == "discard JD"

    def test_in_the_two_player_room_it_keeps_its_melds_and_sevens(self, level):
        assert move_of(level, drawn("KH KS KD 7D 2H 3H 4H 9C", JUNK[0], hula_only=True)) == "hula"
        assert move_of(level, drawn("KH KS KD 7D 2H 3H 9C 9S", JUNK[0], hula_only=True))[-2:] in "2H 3H 9C 9S"


def test_normal_stops_only_well_inside_the_limit():
    assert [move_of(normal, midway(hand, JUNK[0])) for hand in ("4H", "5H")] == ["stop", "draw"]


def test_hard_stops_against_a_long_hand_and_not_against_a_seat_that_threw_a_low_card():
    assert move_of(hard, midway("6H", JUNK[0])) == "stop"
    assert move_of(hard, midway("4H", "2C", discards="3D")) == "draw"


def test_hard_gives_up_a_near_meld_whose_cards_are_gone():
    assert move_of(hard, drawn("KH KS 9D 3C", discards="KC KD")) in ("discard KH", "discard KS")
    assert move_of(normal, drawn("KH KS 9D 3C", discards="KC KD")) == "discard 9D"


def test_hard_does_not_feed_a_seat_that_could_go_out_on_a_thank():
    position = drawn("KH 9D 3C", "2C 4D 6S", discards="9C 9S 8D TD")
    assert (move_of(normal, position), move_of(hard, position)) == ("discard KH", "discard 9D")


def test_hard_holds_back_for_a_hula_unless_a_seat_is_about_to_go_out():
    hand = "2H 3H 4H KH KS KD 9C QS"
    assert move_of(hard, drawn(hand, *JUNK)).startswith("discard")
    assert move_of(hard, drawn(hand, "2C", "2D", "3S 5C")).startswith("meld")


def test_hard_counts_the_cards_that_would_take_it_out():
    view = acting(drawn("KS 9C", table=["2H 3H 4H"], discards="7C"))
    outs = cards("AH 5H 7D 7H 7S")
    assert counting.chance_to_go_out(cards("KS"), view.melds, view) == len(outs) / len(view.unseen)
    assert counting.bridging(cards("6H"), view.melds, view) == {card("5H")}


def test_hard_takes_it_that_a_seat_does_not_collect_a_rank_that_it_threw():
    threw_it, threw_another = (acting(drawn("KH 3C", discards=pile)) for pile in ("3D KC", "KC 3D"))
    assert counting.chance_of_a_thank(card("KH"), 1, threw_it) < counting.chance_of_a_thank(
        card("KH"), 1, threw_another
    )
