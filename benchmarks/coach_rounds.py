"""Rounds for the coach's benchmarks, with one level in seat 0 and Hard in the others."""

from __future__ import annotations

from game.bots.playout import finish_round
from game.core.match import Match, RoundLog
from game.core.seats import Seating
from game.core.spec import Game

OPPONENTS = "hard"


def played(spec: Game, level: str, seed: int, **options: object) -> RoundLog:
    match = Match(spec, spec.options(**options)).with_info(seed=seed).deal(seed)
    seating = Seating.alone([OPPONENTS] * (match.options.seats - 1)).with_level(0, level)
    return finish_round(match.with_seating(seating).with_lone_round(match.rounds[0].deal, seed % 4)).rounds[0]
