import pytest

from game.hula.spec import SPEC
from tests.game.hula.positions import JUNK, after, midway

BY_THANK = midway("2H 3H 4H 5H KH KS 9C", JUNK[0], discards="KD", hula_only=True)


@pytest.mark.parametrize(
    ("end", "first", "second"),
    [
        (after(midway("2H", "5C"), "stop"), {"stops_won", "rounds_won"}, set()),
        (after(midway("5H", "2C"), "stop"), {"stops_lost"}, {"rounds_won"}),
        (after(midway("KH KS", "2C", discards="KD"), "thank KH KS KD"), {"thanks", "rounds_won"}, set()),
        (after(BY_THANK, "hula"), {"hulas", "thanks", "rounds_won"}, set()),
    ],
)
def test_a_round_is_counted_for_the_seat_that_did_it(end, first, second):
    names = ("hulas", "thanks", "stops_won", "stops_lost", "rounds_won")
    for seat, counted in enumerate((first, second)):
        assert SPEC.tally(end, seat) == {name: int(name in counted) for name in names}
