from tests.game.hearts.positions import chosen, to_pass, to_play

CLUBS = "2C 3C 4C 5C"


def everything_chosen(view):
    return {chosen("easy", view, seed) for seed in range(60)}


def test_easy_plays_any_legal_card():
    view = to_play("9C 3D 8D KD 2H 9H AH 2S 5S 9S QS AS", "7D", CLUBS)
    assert everything_chosen(view) == {"3D", "8D", "KD"}


def test_easy_throws_a_point_card_when_it_cannot_follow():
    view = to_play("8C 9C TC KC AC 2H AH 2S 5S 9S QS AS", "7D", CLUBS)
    assert everything_chosen(view) == {"2H", "AH", "QS"}


def test_easy_throws_no_point_card_where_it_may_not():
    assert everything_chosen(to_play("3D 8D 2H 3H 4H 5H 6H 7H 8H 9H TH AH QS", "2C")) == {"3D", "8D"}


def test_easy_passes_at_random():
    assert len(everything_chosen(to_pass("2C 9C 3D 8D KD 2H 9H AH 2S 5S 9S QS AS"))) > 40
