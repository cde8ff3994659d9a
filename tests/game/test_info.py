import re
from datetime import date

import pytest

from tests.game.played import between_rounds, mid_round


def test_sound_notes_are_read_as_they_are():
    match = mid_round("hula", id="a-1", level="hard", seed=-5, assisted_from=1, daily="2026-12-25")
    read = match.id, match.seating.level, match.info.seed, match.info.assisted_from, match.info.daily
    assert read == ("a-1", "hard", -5, 1, date(2026, 12, 25))


@pytest.mark.parametrize("odd", [None, True, 1.5, "", "../../x", "A" * 300, [], {}, "0001-01-01T00:00+23:00"])
def test_an_odd_note_reads_as_a_missing_one(odd):
    plain, match = mid_round("hula"), mid_round("hula", id=odd, level=odd, seed=odd, daily=odd, ended=odd)
    assert (match.seating.level, match.info.seed, match.info.daily, match.info.ended) == (
        "normal",
        0,
        None,
        None,
    )
    assert match.id == plain.id


def test_a_game_without_an_id_keeps_one_name_as_it_goes_on():
    assert re.fullmatch("[0-9a-f]{16}", mid_round("hearts").id)
    assert between_rounds("hearts").id == mid_round("hearts").id != mid_round("hearts", 2).id


@pytest.mark.parametrize(
    ("mark", "first"), [(None, None), (False, None), (0, 0), (True, 0), (-3, 0), ("yes", 0)]
)
def test_an_odd_mark_of_assistance_covers_the_whole_game(mark, first):
    assert mid_round("hula", assisted_from=mark).info.assisted_from == first
