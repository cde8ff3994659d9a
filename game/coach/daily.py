"""The deal of the day: the same for everyone on a date, with no network."""

from __future__ import annotations

from collections.abc import Sequence
from datetime import date
from hashlib import sha256
from itertools import count
from random import Random
from typing import TypeVar

from game.coach.analyst import masters_turn
from game.core.info import PLAYER, seed_of
from game.core.match import Match
from game.core.spec import GameSpec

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


def daily_match(spec: GameSpec, day: date) -> Match:
    notes = {"level": LEVEL, "seed": day.toordinal(), "daily": day.isoformat()}
    empty = Match(spec, spec.options(), notes=notes)
    rng = _HashRandom(f"{spec.name} {day.isoformat()}")
    while True:
        match = empty.with_deal(spec.shuffle(empty.options, rng, None))
        if match.turn is not None:  # some hands win as they are dealt
            return match


def masters_result(spec: GameSpec, day: date) -> int:
    match = daily_match(spec, day)
    while (seat := match.turn) is not None:
        move = masters_turn(spec, match.position.view(seat), LEVEL, match.rng(seed_of(match), seat))
        match, _ = match.play(seat, move)
    return match.position.scores[PLAYER]
