import pytest

from game.core.protocols import IllegalMove
from game.hearts.moves import read_move
from game.hearts.rules import Refusal
from game.text.errors import UserError
from game.text.language import LANGUAGES, catalogue
from tests.game.hearts.positions import ONE_SUIT_EACH, deal_with, midgame, opening, play

PASSING = opening(ONE_SUIT_EACH, index=0)
NO_PASS = opening(ONE_SUIT_EACH)
FIRST_TRICK = play(opening(deal_with("2C", "2D 3D 4D 5D 6D 7D 8D 9D TD JD 2H QS KS")), "2C")
CASES = [
    (Refusal.NOT_YOUR_TURN, NO_PASS, 1, "play 2D"),
    (Refusal.NOT_IN_HAND, NO_PASS, 0, "play 2D"),
    (Refusal.NOT_IN_HAND, NO_PASS, 0, "play X1"),
    (Refusal.NOT_IN_HAND, PASSING, 0, "pass 2C 3C 4D"),
    (Refusal.PASS_FIRST, PASSING, 0, "play 2C"),
    (Refusal.NO_PASS_NOW, NO_PASS, 0, "pass 2C 3C 4C"),
    (Refusal.ALREADY_PASSED, PASSING.apply(0, read_move("pass 2C 3C 4C"))[0], 0, "pass 5C 6C 7C"),
    (Refusal.PASS_THREE, PASSING, 0, "pass 2C 3C"),
    (Refusal.PASS_THREE, PASSING, 0, "pass 2C 3C 4C 5C"),
    (Refusal.PASS_THREE, PASSING, 0, "pass 2C 2C 3C"),
    (Refusal.LEAD_TWO_OF_CLUBS, NO_PASS, 0, "play 3C"),
    (Refusal.FOLLOW_SUIT, play(midgame("5D", "2D 3C", "", ""), "5D"), 1, "play 3C"),
    (Refusal.NO_POINTS_ON_FIRST_TRICK, FIRST_TRICK, 1, "play 2H"),
    (Refusal.NO_POINTS_ON_FIRST_TRICK, FIRST_TRICK, 1, "play QS"),
    (Refusal.HEARTS_NOT_BROKEN, midgame("4H QS", "", "", ""), 0, "play 4H"),
]


@pytest.mark.parametrize(
    ("refusal", "position", "seat", "text"), CASES, ids=[f"{c[0].name} {c[3]}" for c in CASES]
)
def test_an_illegal_move_names_the_rule_that_it_breaks(refusal, position, seat, text):
    with pytest.raises(IllegalMove) as refused:
        position.apply(seat, read_move(text))
    assert refused.value.refusal is refusal
    assert read_move(text) not in position.view(seat).legal
    assert len({refused.value.say(catalogue(language)) for language in LANGUAGES}) == len(LANGUAGES)


def test_every_refusal_has_a_case():
    assert {refusal for refusal, *_ in CASES} == set(Refusal)


def test_failing_to_follow_names_the_suit():
    with pytest.raises(IllegalMove, match="♦"):
        play(midgame("5D", "2D 3C", "", ""), "5D 3C")


def test_a_move_may_be_spelled_loosely_and_is_written_one_way():
    assert str(read_move(" PASS  a♠ 10h   2c ")) == "pass 2C TH AS"


@pytest.mark.parametrize("text", ["", "play", "play 2C 3C", "draw", "play 1C"])
def test_what_is_not_a_move_is_refused(text):
    with pytest.raises(UserError, match="is not a"):
        read_move(text)
