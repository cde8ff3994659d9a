"""What a run keeps of its trials. It takes the same room however many there are."""

from __future__ import annotations

from bisect import bisect
from collections.abc import Iterable, Iterator
from fractions import Fraction


class Samples:
    """The sums are exact, so the order in which the samples arrive changes nothing."""

    def __init__(self, samples: Iterable[float] = ()) -> None:
        self.count = 0
        self._sum = self._squares = Fraction()
        for sample in samples:
            self.add(sample)

    def add(self, sample: float) -> None:
        exact = Fraction(sample)
        self.count += 1
        self._sum += exact
        self._squares += exact**2

    @property
    def mean(self) -> float:
        return float(self._sum) / self.count

    @property
    def variance(self) -> float:
        return float((self._squares - self._sum**2 / self.count) / (self.count - 1))


class NumberSet:
    """Whole numbers, kept as runs: trials finish nearly in order, so there are few."""

    def __init__(self) -> None:
        self._edges: list[int] = []  # each run's first number, and then the one after its last

    def __contains__(self, number: int) -> bool:
        return bisect(self._edges, number) % 2 == 1

    def __len__(self) -> int:
        return sum(self._edges[1::2]) - sum(self._edges[::2])

    def add(self, number: int) -> None:
        if number in self:
            return
        for edge in (number, number + 1):
            after = bisect(self._edges, edge)
            if after and self._edges[after - 1] == edge:  # two runs meet here
                del self._edges[after - 1]
            else:
                self._edges.insert(after, edge)

    def missing_below(self, end: int) -> Iterator[int]:
        """As the set stands now: what is added later makes no difference."""
        edges = [0, *self._edges, end]
        gaps = [range(first, min(after, end)) for first, after in zip(edges[::2], edges[1::2], strict=True)]
        return (number for gap in gaps for number in gap)
