"""Analyses rounds in the background, one small job at a time, so that a game in play never waits for long."""

from __future__ import annotations

from collections import OrderedDict
from collections.abc import Callable, Generator
from concurrent.futures import Future
from random import Random
from typing import Any

from game.bots.workers import WorkerPool
from game.coach.review import Verdict, choices, judge
from game.core.info import PLAYER, level_of, seed_of
from game.core.match import Match
from game.core.spec import GameSpec, Move, View

_KEPT = 6  # rounds
_LUCK_SHARE = 0.3  # of the progress bar

_Work = Generator[Future[Any], Any, None]


def masters_turn(spec: GameSpec, view: View, level: str, rng: Random) -> Move:
    """One move of a round in which Master holds the player's cards."""
    return spec.level("master" if view.seat == PLAYER else level)(view, rng)


class Analysis:
    """Of one round. It fills in as the jobs come back."""

    def __init__(self, workers: WorkerPool, match: Match, round_index: int) -> None:
        self.choices = dict(choices(match.rounds[round_index]))
        self.verdicts: dict[int, Verdict] = {}  # by index into the round's moves
        self.masters_score: int | None = None  # with the player's cards, against the same opponents
        self.is_done = False
        self.when_done: Callable[[Analysis], object] | None = None
        self._work = self._jobs(workers, match, round_index)
        self._job: Future[Any] | None = None

    @property
    def progress(self) -> float:
        judged = len(self.verdicts) / len(self.choices) if self.choices else 1
        return judged * (1 - _LUCK_SHARE) + _LUCK_SHARE * self.is_done

    @property
    def loss(self) -> float:
        return sum((verdict.loss for verdict in self.verdicts.values()), 0.0)

    @property
    def mistakes(self) -> list[int]:
        return [index for index, verdict in self.verdicts.items() if verdict.is_mistake]

    def advance(self) -> bool:
        if self._job and not self._job.done():
            return False
        job, self._job = self._job, None
        if job and (error := job.exception()):
            self.is_done = True  # reported once, and not again in every frame
            raise error
        try:
            self._job = self._work.send(job.result() if job else None)
        except StopIteration:
            self.is_done = True
            if self.when_done:
                self.when_done(self)
        return True

    def _jobs(self, workers: WorkerPool, match: Match, round_index: int) -> _Work:
        log, spec = match.rounds[round_index], match.spec
        for index, view in self.choices.items():
            self.verdicts[index] = yield workers.deep(judge, spec, view, log.moves[index][1])
        if log.position.turn is not None:
            return
        replay = match.rewound(round_index, 0)
        while (seat := replay.turn) is not None:
            rng = replay.rng(seed_of(match), seat)
            move = yield workers.deep(masters_turn, spec, replay.position.view(seat), level_of(match), rng)
            replay, _ = replay.play(seat, move)
        self.masters_score = replay.position.scores[PLAYER]


class Analyst:
    def __init__(self, workers: WorkerPool) -> None:
        self._thinker = workers
        self._rounds: OrderedDict[object, Analysis] = OrderedDict()

    def of(self, match: Match, round_index: int) -> Analysis:
        """The round asked for last is worked on first."""
        log = match.rounds[round_index]
        key = (log.opening, log.moves, level_of(match), seed_of(match))
        if key not in self._rounds:
            self._rounds[key] = Analysis(self._thinker, match, round_index)
        self._rounds.move_to_end(key)
        while len(self._rounds) > _KEPT:
            self._rounds.popitem(last=False)
        return self._rounds[key]

    @property
    def current(self) -> Analysis | None:
        return next((each for each in reversed(self._rounds.values()) if not each.is_done), None)

    def update(self) -> bool:
        """Whether anything new is known."""
        current = self.current
        return current is not None and current.advance()
