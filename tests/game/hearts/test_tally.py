from dataclasses import replace

from game.core.cards import cards
from game.hearts.rules import Trick
from game.hearts.spec import SPEC
from tests.game.hearts.positions import ONE_SUIT_EACH, opening, played_out

MOON = played_out(opening(ONE_SUIT_EACH))[0]


def counted(position):
    tallies = [SPEC.tally(position, seat) for seat in range(4)]
    return {key: [tally[key] for tally in tallies] for key in tallies[0]}


def test_a_moon_is_shot_by_one_seat_and_conceded_by_three():
    assert counted(MOON) == {
        "moons": [1, 0, 0, 0],
        "moons_conceded": [0, 1, 1, 1],
        "queens": [1, 0, 0, 0],
        "clean_rounds": [0, 0, 0, 0],
    }


def test_a_clean_round_is_one_without_a_heart_or_the_queen():
    tricks = (Trick(0, cards("2S AS QS 3S")), Trick(1, cards("2H 3H AH 4H")))
    assert counted(replace(MOON, tricks=tricks)) == {
        "moons": [0, 0, 0, 0],
        "moons_conceded": [0, 0, 0, 0],
        "queens": [0, 1, 0, 0],
        "clean_rounds": [1, 0, 1, 0],
    }
