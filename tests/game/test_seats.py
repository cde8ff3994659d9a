import json

import pytest

from game.core.seats import Seat, Seating
from game.records.record import read_record, record_text
from game.text.language import catalogue
from tests.game.played import mid_round

EN, KO = catalogue("en"), catalogue("ko")


def test_the_record_says_who_sat_where():
    seating = Seating.alone(["easy", "hard", "normal"], "민준", me=2)
    raw = json.loads(record_text(mid_round("hearts", level="master").with_seating(seating)))
    assert raw["seats"] == [
        {"name": "Leo", "level": "hard"},
        {"name": "Noa", "level": "normal"},
        {"name": "민준"},
        {"name": "Mio", "level": "easy"},
    ]
    assert (raw["me"], "level" in raw) == (2, False)
    assert read_record(raw).seating == seating
    assert (seating.level, seating.opponents) == ("mixed", ("easy", "hard", "normal"))


def test_a_table_of_one_level_keeps_the_key_that_the_first_release_reads():
    assert Seating.alone(["hard"] * 3).write()["level"] == "hard"


@pytest.mark.parametrize(
    ("raw", "opponents"),
    [
        ({}, ("normal",) * 3),
        ({"level": " Hard "}, ("hard",) * 3),
        ({"level": "easy, hard,master"}, ("easy", "hard", "master")),
        ({"level": ["easy", "hard", "master"], "me": 3}, ("easy", "hard", "master")),
        (
            {"level": "easy", "seats": [{}, {"level": "HARD"}, {"level": "master"}, {"level": "easy"}]},
            ("hard", "master", "easy"),
        ),
    ],
)
def test_without_seats_the_level_holds_for_every_other_seat(raw, opponents):
    assert Seating.read(raw, 4).opponents == opponents


@pytest.mark.parametrize("odd", [None, True, -1, 4, 1.0, "2", [], [{}], [1, 2, 3, 4], {}])
def test_an_odd_value_reads_as_a_missing_one(odd):
    assert Seating.read({"me": odd, "seats": odd, "level": "hard"}, 4) == Seating.alone(["hard"] * 3)


def test_names_are_in_the_readers_language_and_only_the_viewer_is_you():
    seating = Seating.alone(["easy"] * 3)
    assert seating.names(KO, 0) == (KO("seat.you"), "미오", "레오", "노아")
    assert seating.names(EN, 0, "Jun")[0] == seating.names(EN, 2, "Jun")[0] == "Jun"
    assert seating.names(EN, 2) == ("Player 1", "Mio", "Leo", "Noa")


def test_a_name_in_a_record_is_kept_as_text_that_can_be_drawn():
    seats = [{"name": "{0}\0<b>" + "x" * 99}, {"name": "Mio"}, {"name": "Bot", "level": "easy"}, {"name": 7}]
    seating = Seating.read({"seats": seats}, 4)
    assert seating.names(KO, 0, "Jun") == ("{0}<b>" + "x" * 34, "Mio", "Bot", "플레이어 4")
    assert seating.seats[1] == Seat("Mio", None)
