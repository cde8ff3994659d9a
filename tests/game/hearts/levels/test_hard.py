import pytest

from game.hearts.levels.hard import draw_out_the_queen
from tests.game.hearts.positions import chosen, to_pass, to_play

CLUBS = "2C 3C 4C 5C"


def hard(view):
    return chosen("hard", view)


def test_hard_passes_to_make_a_void():
    assert hard(to_pass("2C 3C 4C KC 7D 8D 9D 2H 3H 4H 2S 3S 4S")) == "7D 8D 9D"


def test_hard_keeps_its_low_cards():
    assert hard(to_pass("2C 8C QC KC 2D 3D 2H 9H AH 2S 3S 7S 8S")) == "QC KC AH"


def test_hard_keeps_the_queen_behind_five_spades_and_all_of_them():
    assert "S" not in hard(to_pass("2C 8C QC 2D 9D KD 2H 9H 2S 3S 7S QS KS"))


def test_hard_passes_the_queen_with_four_spades():
    assert "QS" in hard(to_pass("2C 8C QC 2D 9D KD 2H 9H AH 2S 3S 7S QS"))


def test_hard_passes_the_ace_and_king_of_a_short_spade_suit():
    assert "KS AS" in hard(to_pass("2C 3C 8C QC 2D 4D 9D KD 2H 9H 3S KS AS"))


def test_hard_draws_out_the_queen_with_low_spades():
    assert hard(to_play("6C 9C 2D TD KD 2H 6H 9H 4S 5S 9S JS", "", CLUBS)) == "JS"


@pytest.mark.parametrize("high", ["QS", "KS", "AS"])
def test_hard_leads_no_spade_while_it_needs_them_as_guards(high):
    assert "S" not in hard(to_play(f"6C 9C 4D TD KD 2H 6H 9H 2S 5S 9S {high}", "", CLUBS))


def test_hard_stops_hunting_the_queen_once_it_is_gone():
    view = to_play("9C 2D 2H 6H 9H TH 2S 3S 5S JS", "", f"{CLUBS} / QS AS 4S 6S / 6C 7C 8C AC")
    assert draw_out_the_queen(view) is None


def test_hard_counts_which_of_its_cards_can_still_lose():
    hand = "7C 7D 2H 3H 4H 5H 6H 7H 8H"
    low_clubs_gone = "2C 3C 4C 5C / 6C JC QC KC / 8D 9D TD JD / QD KD 2S AD"
    low_diamonds_gone = "2C 8C 9C TC / 2D 3D 4D 5D / 6D JD QD KD / JC QC 2S AC"
    assert hard(to_play(hand, "", low_clubs_gone)) == "7C"
    assert hard(to_play(hand, "", low_diamonds_gone)) == "7D"


@pytest.mark.parametrize(
    ("after", "lead"), [("2C 3C 4C AC / 2D 2S 4D AD", "9C"), ("2C 2S 4C AC / 2D 3D 4D AD", "9D")]
)
def test_hard_leads_away_from_a_suit_in_which_a_seat_is_void(after, lead):
    assert hard(to_play("9C 9D 2H 3H 4H 5H 6H 7H 8H 9H TH", "", after)) == lead


def test_hard_spends_a_high_card_on_the_first_trick():
    assert hard(to_play("3C AC 4D TD KD 2H 6H 9H 2S 5S 9S TS JS", "2C 9C")) == "AC"


def test_hard_does_not_go_over_in_front_of_a_void_seat():
    hand = "6C 3D KD 2H 6H 9H 2S 5S 9S TS JS"
    assert hard(to_play(hand, "9D", "2C 3C 4C AC / 7C 8C 9C KC")) == "KD"
    assert hard(to_play(hand, "9D", "2C 3C 4C AC / AD 4D KC 5D")) == "3D"


def test_hard_remembers_where_it_passed_the_queen():
    hand = "6C 7C 9C 3D 5D TD KD 2H 6H 9H 5S AS"
    left, right = 0, 1  # the seat on the right has played already
    assert hard(to_play(hand, "7S 4S", CLUBS, passed="QS AH KH", index=right)) == "AS"
    assert hard(to_play(hand, "7S 4S", CLUBS, passed="QS AH KH", index=left)) == "5S"


def test_hard_throws_a_bare_high_card_before_a_covered_one():
    assert hard(to_play("KC 2H 3H 4H 5H 6H 7H AH 2S 3S 4S 5S", "7D", CLUBS)) == "KC"
