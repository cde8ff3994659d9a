import pickle
import statistics
from random import Random

import pytest

from game.arena.plan import read_plan
from game.arena.standings import Ledger
from game.arena.sums import NumberSet, Samples
from game.arena.trial import Showing, Trial
from tests.game.arena.running import ONE_AGAINST_THREE, parse


def test_samples_give_the_same_figures_in_any_order_and_lose_nothing_to_a_large_mean():
    rng = Random(1)
    values = [1e12 + rng.random() for _ in range(200)]
    forwards, backwards = Samples(values), Samples(reversed(values))
    assert (forwards.mean, forwards.variance) == (backwards.mean, backwards.variance)
    assert forwards.mean == statistics.fmean(values)
    assert forwards.variance == pytest.approx(statistics.variance(values))


def test_a_number_set_agrees_with_a_set():
    rng, numbers, plain = Random(1), NumberSet(), set()
    for _ in range(150):
        numbers.add(number := rng.randrange(40))
        plain.add(number)
        assert len(numbers) == len(plain)
        assert {each for each in range(-1, 42) if each in numbers} == plain
        assert list(numbers.missing_below(30)) == sorted(set(range(30)) - plain)


def test_a_ledger_does_not_grow_with_its_trials():
    ledger, rng, sizes = Ledger(read_plan(parse(*ONE_AGAINST_THREE))), Random(1), []
    for number in range(2, 3000):
        showings = {name: Showing(12, 12, rng.randrange(100)) for name in ("normal", "easy")}
        ledger.add(Trial(number ^ 1, showings))  # out of order, and with the first two missing
        if number in (99, 2999):
            sizes.append(len(pickle.dumps({**vars(ledger), "plan": None})))
    assert sizes[1] < sizes[0] + 100
