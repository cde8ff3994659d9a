"""The figures: means over trials, with their intervals."""

from __future__ import annotations

import math
from collections.abc import Mapping
from dataclasses import dataclass
from itertools import combinations
from statistics import NormalDist

from game.arena.plan import Plan
from game.arena.sums import NumberSet, Samples
from game.arena.timing import percentile
from game.arena.trial import Showing, Trial


@dataclass(frozen=True)
class Estimate:
    """A mean, its standard error and its 95% interval. One sample gives the mean alone."""

    mean: float
    error: float | None = None
    low: float | None = None
    high: float | None = None


def estimate(samples: Samples) -> Estimate:
    mean = samples.mean
    if samples.count < 2:
        return Estimate(mean)
    error = math.sqrt(samples.variance / samples.count)
    margin = error * _student_t(samples.count - 1)
    return Estimate(mean, error, mean - margin, mean + margin)


def _student_t(freedom: int) -> float:
    """The 97.5th percentile: tabled where the series in 1/freedom is more than 0.1% out."""
    if freedom <= 5:
        return (12.706, 4.303, 3.182, 2.776, 2.571)[freedom - 1]
    z = NormalDist().inv_cdf(0.975)
    terms = (
        z,
        (z**3 + z) / 4,
        (5 * z**5 + 16 * z**3 + 3 * z) / 96,
        (3 * z**7 + 19 * z**5 + 17 * z**3 - 15 * z) / 384,
    )
    return math.fsum(term / freedom**power for power, term in enumerate(terms))


@dataclass(frozen=True)
class Standing:
    name: str
    seats: int
    rounds: int
    result: Estimate
    win_share: Estimate | None  # for whole games
    counts: Mapping[str, int]
    timed_moves: int
    mean_seconds: float
    p99_seconds: float


@dataclass(frozen=True)
class Lead:
    """How much better a round one entrant did than another, trial by trial."""

    of: str
    over: str
    by: Estimate


@dataclass(frozen=True)
class Standings:
    game: str
    options: Mapping[str, object]
    seed: int
    unit: str
    planned: int
    played: int
    seatings: int
    lowest_wins: bool
    entrants: tuple[Standing, ...]
    leads: tuple[Lead, ...]


class Ledger:
    """Gathers trials. The figures do not depend on the order in which they arrive."""

    def __init__(self, plan: Plan) -> None:
        self.plan = plan
        self._names = [entrant.name for entrant in plan.entrants]
        self._totals = {name: Showing() for name in self._names}
        self._results = {name: Samples() for name in self._names}
        self._wins = {name: Samples() for name in self._names}
        self._leads = {pair: Samples() for pair in combinations(self._names, 2)}
        self.numbers = NumberSet()  # of the trials gathered

    def __len__(self) -> int:
        return len(self.numbers)

    def add(self, trial: Trial) -> None:
        results = {name: showing.result / showing.turnouts for name, showing in trial.showings.items()}
        for name, total in self._totals.items():
            showing = trial.showings[name]
            total.rounds += showing.rounds
            total.seconds += showing.seconds
            total.counts.update(showing.counts)
            total.times.update(showing.times)
            self._results[name].add(results[name])
            self._wins[name].add(showing.wins / showing.turnouts)
        sign = -1 if self.plan.spec.lowest_wins else 1
        for (one, other), leads in self._leads.items():
            leads.add(sign * (results[one] - results[other]))
        self.numbers.add(trial.number)

    def standings(self) -> Standings:
        plan = self.plan
        names = self._names if self.numbers else []
        return Standings(
            game=plan.spec.name,
            options=plan.options.write(),
            seed=plan.seed,
            unit=plan.unit,
            planned=plan.trials,
            played=len(self),
            seatings=len(plan.seatings),
            lowest_wins=plan.spec.lowest_wins,
            entrants=tuple(map(self._standing, names)),
            leads=tuple(Lead(*pair, estimate(self._leads[pair])) for pair in combinations(names, 2)),
        )

    def _standing(self, name: str) -> Standing:
        total = self._totals[name]
        return Standing(
            name=name,
            seats=sum(entrant.name == name for entrant in self.plan.table),
            rounds=total.rounds,
            result=estimate(self._results[name]),
            win_share=estimate(self._wins[name]) if self.plan.whole_games else None,
            counts=dict(sorted(total.counts.items())),
            timed_moves=total.times.total(),
            mean_seconds=total.seconds / max(total.times.total(), 1),
            p99_seconds=percentile(total.times, 99),
        )
