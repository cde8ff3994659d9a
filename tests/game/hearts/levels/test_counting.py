import pytest

from game.core.cards import card
from game.hearts.levels.counting import Count
from tests.game.hearts.positions import to_play

HAND = "2D AD 2H 3H 4H 5H 6H 7H 8H 9H TH"
SEAT_3_HAS_NO_CLUBS = "2C 2S 4C AC / 3D 4D 5D KD"


def whereabouts(wanted, **known):
    count = Count(to_play(HAND, "", SEAT_3_HAS_NO_CLUBS, **known))
    return pytest.approx([count.holds(seat, card(wanted)) for seat in (1, 2, 3)])


def test_an_unseen_card_lies_with_any_seat_that_is_not_void_in_its_suit():
    assert whereabouts("QS") == [1 / 3] * 3
    assert whereabouts("KC") == [0.5, 0.5, 0]


def test_a_passed_card_lies_with_its_receiver_until_it_is_played():
    assert whereabouts("QS", passed="QS AH 3D", index=0) == [1, 0, 0]
    assert whereabouts("3D", passed="QS AH 3D", index=0) == [0, 0, 0]


def test_the_lowest_card_left_never_wins_and_the_highest_always_does():
    count = Count(to_play(HAND, "", SEAT_3_HAS_NO_CLUBS))
    assert [count.chance_to_win(card(led)) for led in ("2D", "AD")] == [0, 1]
