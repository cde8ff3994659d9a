from dataclasses import replace
from datetime import date, timedelta

import pytest

from game.coach.daily import daily_match
from game.core.cards import write_cards
from game.registry import GAMES

DAY = date(2026, 1, 1)


@pytest.mark.parametrize(
    ("game", "hand", "first"),
    [("hearts", "4C 6C 9C JC KC 2D 4D 5D 8D JD TH TS JS", 0), ("hula", "7C QC AC QD AH 6S TS", 3)],
)
def test_a_days_deal_never_changes(game, hand, first):
    match = daily_match(GAMES[game], DAY)
    assert (write_cards(match.position.hands[0]), match.turn) == (hand, first)
    assert (match.seating.level, match.info.daily, match.info.seed) == ("hard", DAY, 739617)
    assert match.options == GAMES[game].options()


@pytest.mark.parametrize("game", GAMES)
def test_each_day_has_a_deal_of_its_own_that_is_not_over(game):
    dealt = []
    spec = replace(GAMES[game], start=lambda *asked: dealt.append(1) or GAMES[game].start(*asked))
    matches = [daily_match(spec, DAY + timedelta(days)) for days in range(1000)]
    assert all(match.turn is not None for match in matches)
    assert len({match.position.hands for match in matches}) == len(matches)
    assert (len(dealt) > len(matches)) == (game == "hula"), "some Hula hands win as they are dealt"
