"""What differs between two moves that were played out on the same deals."""

from __future__ import annotations

from dataclasses import dataclass
from math import sqrt

from game.bots.appraisal import Appraisal, Trace
from game.core.protocols import Move

CLEAR = 2.4  # standard errors. More than the usual 2, since the largest of several is picked.
LEAST_CHANCE, LEAST_COUNT = 0.015, 0.15  # smaller gaps would be rounded away


@dataclass(frozen=True)
class Difference:
    outcome: str
    is_chance: bool  # or else a mean count
    is_good: bool
    best: float  # with the better move
    other: float
    error: float  # the standard error of the gap between those two
    cost: float  # the part of the other move's loss that this accounts for
    deals: int

    @property
    def gain(self) -> float:
        """The gap, above zero where it favours the better move."""
        return (self.best - self.other) * (1 if self.is_good else -1)

    @property
    def is_clear(self) -> bool:
        return abs(self.gain) >= max(CLEAR * self.error, LEAST_CHANCE if self.is_chance else LEAST_COUNT)

    @property
    def explains(self) -> bool:
        return self.gain > 0 and self.cost > 0

    def written(self, amount: float) -> str:
        return per_cent(amount) if self.is_chance else f"{amount:.1f}"


def per_cent(chance: float) -> str:
    """0 and 100 are kept for what held on every deal."""
    return str(round(100 * chance if chance in (0, 1) else min(max(100 * chance, 1), 99)))


def differences(best: Appraisal[Move], other: Appraisal[Move]) -> tuple[Difference, ...]:
    """Of every outcome that occurs, the costliest to the other move first."""
    found = (_between(name, own, other.traces[name]) for name, own in best.traces.items() if other.traces)
    return tuple(sorted((each for each in found if each.best or each.other), key=lambda each: -each.cost))


def _between(outcome: str, best: Trace, other: Trace) -> Difference:
    gaps = best.amounts.astype(float) - other.amounts
    return Difference(
        outcome,
        is_chance=best.amounts.dtype == bool,
        is_good=best.is_good,
        best=float(best.amounts.mean()),
        other=float(other.amounts.mean()),
        error=float(gaps.std(ddof=1)) / sqrt(len(gaps)),
        cost=float(other.costs.mean() - best.costs.mean()),
        deals=len(gaps),
    )
