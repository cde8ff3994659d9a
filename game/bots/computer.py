"""How a host asks the computer for a move."""

from __future__ import annotations

from collections.abc import Callable
from concurrent.futures import Future
from random import Random

from game.bots.playout import Chooser, as_seated
from game.bots.workers import WorkerPool
from game.core.match import Match
from game.core.protocols import Move, View
from game.core.spec import Game

Computer = Callable[[Match, int], Future[Move]]  # starts to think for that seat


def in_workers(workers: WorkerPool) -> Computer:
    """Each seat plays at the level that the record gives it. A worker is sent that seat's view alone."""

    def think(match: Match, seat: int) -> Future[Move]:
        level = match.seating.level_of(seat)
        submit = workers.deep if level == "master" else workers.quick
        return submit(_choose, match.spec, level, match.position.view(seat), match.rng(match.info.seed, seat))

    return think


def at_once(choose: Chooser = as_seated) -> Computer:
    """With no worker, for a script or a test."""

    def think(match: Match, seat: int) -> Future[Move]:
        answer: Future[Move] = Future()
        answer.set_result(choose(match, seat))
        return answer

    return think


def _choose(spec: Game, level: str, view: View, rng: Random) -> Move:
    return spec.level(level)(view, rng)
