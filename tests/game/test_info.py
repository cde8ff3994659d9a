import re
from datetime import date

import pytest

from game.core.info import assisted_from, daily_of, ended_of, id_of, level_of, seed_of
from tests.game.played import between_rounds, mid_round


def test_sound_notes_are_read_as_they_are():
    match = mid_round("hula", id="a-1", level="hard", seed=-5, assisted_from=1, daily="2026-12-25")
    read = id_of(match), level_of(match), seed_of(match), assisted_from(match), daily_of(match)
    assert read == ("a-1", "hard", -5, 1, date(2026, 12, 25))


@pytest.mark.parametrize("odd", [None, True, 1.5, "", "../../x", "A" * 300, [], {}, "0001-01-01T00:00+23:00"])
def test_an_odd_note_reads_as_a_missing_one(odd):
    plain, match = mid_round("hula"), mid_round("hula", id=odd, level=odd, seed=odd, daily=odd, ended=odd)
    assert (level_of(match), seed_of(match), daily_of(match), ended_of(match)) == ("normal", 0, None, None)
    assert id_of(match) == id_of(plain)


def test_a_game_without_an_id_keeps_one_name_as_it_goes_on():
    assert re.fullmatch("[0-9a-f]{16}", id_of(mid_round("hearts")))
    assert id_of(between_rounds("hearts")) == id_of(mid_round("hearts")) != id_of(mid_round("hearts", 2))


@pytest.mark.parametrize(
    ("mark", "first"), [(None, None), (False, None), (0, 0), (True, 0), (-3, 0), ("yes", 0)]
)
def test_an_odd_mark_of_assistance_covers_the_whole_game(mark, first):
    assert assisted_from(mid_round("hula", assisted_from=mark)) == first
