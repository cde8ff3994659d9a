from tests.game.hearts.positions import chosen, to_pass, to_play

CLUBS = "2C 3C 4C 5C"


def test_normal_passes_high_spades_first():
    assert chosen("normal", to_pass("2C AC 3D AD 2H KH AH 2S 3S 4S QS KS AS")) == "QS KS AS"


def test_normal_passes_high_hearts_before_other_high_cards():
    assert chosen("normal", to_pass("2C KC AC 3D AD 2H TH QH 2S 3S 4S JS KS")) == "TH QH KS"


def test_normal_passes_its_highest_cards_when_it_has_neither():
    assert chosen("normal", to_pass("2C KC AC 3D 5D AD 2H 4H 6H 2S 3S 4S 9S")) == "KC AC AD"


def test_normal_leads_its_lowest_card():
    assert chosen("normal", to_play("6C 9C 3D TD KD 2H 6H 9H 4S 5S 9S JS", "", CLUBS)) == "3D"


def test_normal_ducks_even_a_trick_without_points_unless_it_is_last():
    assert chosen("normal", to_play("6C 9C 3D 6D KD 2H 6H 9H 4S 5S 9S JS", "7D 2D", CLUBS)) == "6D"


def test_normal_goes_over_as_little_as_it_can_while_others_have_yet_to_play():
    assert chosen("normal", to_play("6C 9C 8D TD KD 2H 6H 9H 4S 5S 9S JS", "7D", CLUBS)) == "8D"


def test_normal_throws_its_highest_heart_when_void():
    assert chosen("normal", to_play("6C 7C 8C 9C AC 2H 6H 9H 4S 5S 9S JS", "7D", CLUBS)) == "9H"
