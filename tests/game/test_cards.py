import pickle

import pytest

from game.core.cards import DECK, FULL_DECK, JOKERS, Suit, as_hand, card, card_of, cards, write_cards
from game.text.errors import UserError


def test_every_card_reads_back_as_itself():
    assert cards(write_cards(FULL_DECK)) == FULL_DECK
    assert (len(set(DECK)), write_cards(JOKERS)) == (52, "X1 X2")


@pytest.mark.parametrize("text", ["TH", "th", "10H", "10h", "10♥", "T♡", "10♥\ufe0f", "  TH "])
def test_a_card_may_be_spelled_as_people_write_it(text):
    assert card(text) is card_of(10, Suit.HEARTS)


@pytest.mark.parametrize("text", ["1H", "11H", "HT", "Q", "X3", "QSS"])
def test_what_is_no_card_is_refused_by_name(text):
    with pytest.raises(UserError, match=f"“{text}” is not a card"):
        card(text)


def test_an_invisible_character_is_spelled_out_in_the_refusal():
    with pytest.raises(UserError) as refusal:
        card("9S\x00\u200b\ud800")
    assert r"“9S\x00\u200b\ud800”" in str(refusal.value)


def test_the_two_of_clubs_is_not_mistaken_for_no_card():
    assert card("2C")


def test_a_hand_is_sorted_by_suit_with_the_ace_high():
    assert write_cards(as_hand(cards("X1 AS 2S AC KC 3H"))) == "KC AC 3H 2S AS X1"


def test_a_player_reads_ten_and_a_suit_symbol():
    assert [each.label for each in cards("TH QS 2C")] == ["10♥", "Q♠", "2♣"]


def test_a_card_sent_to_another_process_is_still_the_one_card():
    assert all(pickle.loads(pickle.dumps(each)) is each for each in FULL_DECK)
