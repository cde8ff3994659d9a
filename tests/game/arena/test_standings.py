from collections import Counter

import pytest

from game.arena.plan import read_plan
from game.arena.report import write_table
from game.arena.standings import Estimate, Ledger, estimate
from game.arena.sums import Samples
from game.arena.timing import bin_of, percentile
from game.arena.trial import Showing, Trial
from game.text.language import catalogue
from tests.game.arena.running import ONE_AGAINST_THREE, parse


def standings(game, *results):
    ledger = Ledger(read_plan(parse("--game", game, *ONE_AGAINST_THREE)))
    for number, (normal, easy) in enumerate(results):
        showings = {
            "normal": Showing(turnouts=4, rounds=4, result=4 * normal, counts=Counter(moons=1)),
            "easy": Showing(turnouts=12, rounds=12, result=12 * easy),
        }
        ledger.add(Trial(number, showings))
    return ledger.standings()


def test_an_estimate_is_the_mean_with_students_interval():
    found = estimate(Samples([2, 4, 4, 4, 5, 5, 7, 9]))
    assert (found.mean, found.error) == pytest.approx((5, (32 / 7 / 8) ** 0.5))
    assert (found.low, found.high) == pytest.approx((3.2125, 6.7875), abs=0.002)


@pytest.mark.parametrize(("count", "t"), [(2, 12.706), (6, 2.571), (7, 2.447), (31, 2.042), (1001, 1.962)])
def test_a_short_run_gets_a_wider_interval(count, t):
    found = estimate(Samples(range(count)))
    assert (found.high - found.mean) / found.error == pytest.approx(t, rel=0.001)


def test_one_sample_has_no_interval():
    assert estimate(Samples([3])) == Estimate(3, None, None, None)


@pytest.mark.parametrize(("game", "lead"), [("hearts", 2), ("hula", -2)])
def test_a_lead_is_paired_by_deal_and_positive_for_the_better_entrant(game, lead):
    found = standings(game, (1, 3), (11, 13), (6, 8))
    assert found.entrants[0].result.error > 2
    assert found.leads[0].by == Estimate(lead, 0, lead, lead)


def test_the_percentile_is_at_most_2_percent_too_high():
    bins = Counter(bin_of(milliseconds / 1000) for milliseconds in range(1, 1001))
    assert 0.990 <= percentile(bins, 99) <= 0.990 * 1.02


def test_a_move_too_quick_for_the_clock_is_still_counted():
    assert percentile(Counter([bin_of(0.0)]), 99) == 1e-6


def test_the_table_gives_each_figure():
    lines = [
        " ".join(line.split())
        for line in write_table(standings("hearts", (1, 3), (3, 7)), catalogue("en")).split("\n")
    ]
    assert lines[0] == "hearts: 2 of 1,000 deals, each in 4 seatings, seed 0"
    assert "result a round ± 95% (lower is better) 2.00 ± 12.71 5.00 ± 25.41" in lines
    assert "moons in 100 rounds 25.00 0.00" in lines
    assert lines[-1] == "Lead of normal over easy: +3.00 a round (95%: -9.71 to +15.71; standard error 1.00)"


def test_the_korean_table_lines_up_in_a_terminal():
    rows = write_table(standings("hula", (2e7, -3e6)), catalogue("ko")).split("\n\n")[1].split("\n")
    assert len({len(row) + sum("가" <= letter <= "힣" for letter in row) for row in rows}) == 1
    assert "20,000,000" in rows[2]
