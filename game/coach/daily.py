"""The deal of the day: the same for everyone on a date, with no network."""

from __future__ import annotations

from collections.abc import Sequence
from datetime import date
from hashlib import sha256
from itertools import count
from random import Random
from typing import TypeVar

from game.coach.analyst import masters_turn
from game.match import Match
from game.notes import PLAYER, seed_of
from game.rules import Rules

T = TypeVar("T")

LEVEL = "hard"


class _SteadyChance(Random):
    """Python may change how `sample` and `randrange` work. A hash stays the same everywhere."""

    def __init__(self, name: str) -> None:
        super().__init__(name)
        self._numbers = (int.from_bytes(sha256(f"{name} {n}".encode()).digest()) for n in count())

    def randrange(self, stop: int) -> int:  # type: ignore[override]
        return next(self._numbers) % stop

    def sample(self, population: Sequence[T], k: int) -> list[T]:  # type: ignore[override]
        left = list(population)
        return [left.pop(self.randrange(len(left))) for _ in range(k)]


def daily_match(rules: Rules, day: date) -> Match:
    notes = {"level": LEVEL, "seed": day.toordinal(), "daily": day.isoformat()}
    empty = Match(rules, rules.options(), notes=notes)
    chance = _SteadyChance(f"{rules.name} {day.isoformat()}")
    while True:
        match = empty.with_deal(rules.shuffle(empty.options, chance, None))
        if match.turn is not None:  # some hands win as they are dealt
            return match


def masters_result(rules: Rules, day: date) -> int:
    match = daily_match(rules, day)
    while (seat := match.turn) is not None:
        move = masters_turn(rules, match.position.view(seat), LEVEL, match.chance(seed_of(match), seat))
        match, _ = match.play(seat, move)
    return match.position.scores[PLAYER]
