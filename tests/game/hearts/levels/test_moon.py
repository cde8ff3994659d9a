"""Hard and the moon."""

import pytest

from tests.game.hearts.positions import chosen, to_pass, to_play

CLUBS = "2C 3C 4C 5C"
STRONG = "KC AC 9D KD AD JH QH KH AH KS AS"


def hard(view):
    return chosen("hard", view)


def test_hard_passes_its_low_cards_from_a_hand_of_high_ones():
    assert hard(to_pass("3C KC AC 4D KD AD 2H QH KH AH QS KS AS")) == "3C 4D 2H"


def test_hard_does_not_pass_for_the_moon_with_many_low_hearts():
    assert "QS" in hard(to_pass("KC AC KD AD 2H 3H 4H 5H 6H KH QS KS AS"))


def test_hard_takes_a_heart_that_it_could_duck_when_it_goes_for_the_moon():
    assert hard(to_play(STRONG, "TD 2H 4D", f"{CLUBS} / 2S 3S 4S 5S")) == "KD"


def test_hard_gives_up_once_another_seat_has_a_point():
    assert hard(to_play(STRONG, "TD 2H 4D", f"{CLUBS} / 2S 3H 3S 5S")) == "9D"


def test_hard_does_not_go_for_the_moon_with_low_hearts():
    view = to_play("KC AC 9D KD AD 3H 4H 5H AH KS AS", "TD 2H 4D", f"{CLUBS} / 2S 3S 4S 5S")
    assert hard(view) == "9D"


def test_hard_gives_up_when_a_trick_with_points_is_out_of_reach():
    hand = "QC KC AC TH JH QH KH AH QS KS AS"
    assert hard(to_play(hand, "TD 5D 4D", f"{CLUBS} / 2S 3S 4S 5S")) == "QC"
    assert hard(to_play(hand, "TD 2H 4D", f"{CLUBS} / 2S 3S 4S 5S")) == "QS"


def test_going_for_the_moon_it_loses_its_weak_card_early_and_then_leads_from_the_top():
    assert hard(to_play("KC AC 4D KD AD JH QH KH AH QS KS AS", "", CLUBS)) == "4D"
    assert hard(to_play("KC AC KD AD JH QH KH AH QS KS AS", "", f"{CLUBS} / 2D 3D 4D QD")) in (
        "AC",
        "AD",
        "AS",
    )


# One seat has taken the Q♠ and four hearts; or it has the Q♠ and another seat has the hearts.
THREAT = "AC 2C 3C 4C / AS QS 2S 3S / AH 2H 3H 4H"
SPLIT = "AC 2C 3C 4C / AS QS 2S 3S / 2H AH 3H 4H"


@pytest.mark.parametrize(("after", "card"), [(THREAT, "KH"), (SPLIT, "5H")])
def test_hard_takes_a_heart_on_purpose_only_to_stop_a_moon(after, card):
    view = to_play("5C 6C 7C 3D 4D 5H KH 4S 5S 6S", "QH 6H 7H", after)
    assert (hard(view), chosen("normal", view)) == (card, "5H")


def test_hard_stops_a_seat_that_is_gathering_the_hearts_before_the_queen():
    view = to_play(
        "5C 6C 7C 3D KD 3S 4S 5S 6S", "9D QH 4D", "AC 2C 3C 4C / KC 9H 8C 9C / AH 2H 3H 4H / AD 2D 5D 6D"
    )
    assert hard(view) == "KD"


def test_hard_gives_a_heart_to_any_seat_but_the_shooter():
    hand = "5C 6C 7C KC 5H KH 4S 5S 6S 7S"
    assert hard(to_play(hand, "9D TD 2D", THREAT)) == "KH"
    assert "H" not in hard(to_play(hand, "AD TD 2D", THREAT))


def test_hard_keeps_the_heart_that_can_stop_the_moon():
    after = "AC 2C 3C 4C / AS QS 2S 3S / QH 2H 3H 4H"
    assert hard(to_play("5C 6C 7C 3D 5H 8H KH 4S 5S 6S", "AH 6H 7H", after)) == "8H"


def test_hard_leads_its_best_heart_when_the_moon_is_nearly_made():
    after = "AC 2C 3C 4C / AS QS 2S 3S / KH 2H 3H 4H / QH 5H 6H 7H / 5D 6D 7D AD"
    assert hard(to_play("5C 6C 7C 2D AH 4S 5S 6S", "", after)) == "AH"


# One seat has the Q♠ and a single heart, and leads.
EARLY = "AC 2C 3C 4C / KC 5C 9H 6C / AS QS 2S 3S"


def test_hard_counts_the_hearts_lying_in_the_trick_and_stops_a_moon_for_four_points():
    view = to_play("7C 8C 3D 4D 5D 4H QH 4S 5S 6S", "5H 2H 3H", EARLY)
    assert (hard(view), chosen("normal", view)) == ("QH", "4H")


def test_hard_leaves_those_hearts_to_another_seat_that_has_stopped_the_moon():
    assert hard(to_play("7C 8C 3D 4D 5D 4H QH 4S 5S 6S", "5H 8H 3H", EARLY)) == "4H"


def test_hard_counts_the_hearts_in_the_trick_before_the_queen_has_fallen_too():
    after = "AC 2C 3C 4C / KC 9H 8H 6C / AD 2D TH 6D"
    assert hard(to_play("7C 8C 3D 4D 5D 4H QH 4S 5S 6S", "5H 2H 3H", after)) == "QH"


def test_hard_counts_the_queen_lying_in_the_trick_and_adds_no_heart_to_it():
    after = "AC 2C 3C 4C / KC 9H 8H 6C"
    assert "H" not in hard(to_play("7C 8C 9C 3D 4D 5D 6D 7D 4H KH AH", "AS QS 2S", after))


def test_with_seats_still_to_play_hard_pays_only_once_the_threat_is_plain():
    hand = "7C 8C 3D 4D 5D 5H KH 4S 5S 6S"
    assert hard(to_play(hand, "QH", EARLY)) == "5H"
    assert hard(to_play(hand, "QH", THREAT)) == "KH"
