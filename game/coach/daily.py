"""The deal of the day: the same for everyone on a date, with no network."""

from __future__ import annotations

from collections.abc import Collection, Sequence
from datetime import date
from hashlib import sha256
from itertools import count
from random import Random
from typing import TypeVar

from game.bots.playout import finish_round
from game.coach.luck import with_master_in
from game.core.match import Match
from game.core.spec import Game

T = TypeVar("T")

LEVEL = "hard"


class _HashRandom(Random):
    """Python may change how `sample` and `randrange` work. A hash stays the same everywhere."""

    def __init__(self, name: str) -> None:
        super().__init__(name)
        self._numbers = (int.from_bytes(sha256(f"{name} {n}".encode()).digest()) for n in count())

    def randrange(self, stop: int) -> int:  # type: ignore[override]
        return next(self._numbers) % stop

    def sample(self, population: Sequence[T], k: int) -> list[T]:  # type: ignore[override]
        left = list(population)
        return [left.pop(self.randrange(len(left))) for _ in range(k)]


def daily_match(spec: Game, day: date) -> Match:
    empty = Match(spec, spec.options()).with_info(level=LEVEL, seed=day.toordinal(), daily=day.isoformat())
    rng = _HashRandom(f"{spec.name} {day.isoformat()}")
    while True:
        match = empty.with_deal(spec.shuffle(empty.options, rng, None))
        if match.turn is not None:  # some hands win as they are dealt
            return match


def streaks(played: Collection[date], today: date) -> tuple[int, int]:
    """Days in a row, up to now and at best. A streak lasts until a whole day has been missed."""
    runs: dict[int, int] = {}
    for day in sorted(each.toordinal() for each in played):
        runs[day] = runs.get(day - 1, 0) + 1
    now = today.toordinal()
    return runs.get(now) or runs.get(now - 1, 0), max(runs.values(), default=0)


def masters_result(spec: Game, day: date) -> int:
    match = daily_match(spec, day)
    me = match.seating.me
    return finish_round(with_master_in(match, 0, me)).position.scores[me]
