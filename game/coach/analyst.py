"""Analyses rounds in the background, one small job at a time, so that a game in play never waits for long."""

from __future__ import annotations

from collections import OrderedDict
from collections.abc import Callable, Generator, Iterator
from concurrent.futures import Future
from typing import TypeVar

from game.bots.workers import WorkerPool
from game.coach.luck import one_move_on, with_master_in
from game.coach.review import Verdict, choices, judge
from game.coach.spec import Coach
from game.core.match import Match

T = TypeVar("T")
_KEPT = 6  # rounds
_LUCK_SHARE = 0.3  # of the progress bar


class Analysis:
    """Of one seat's round. It fills in as the jobs come back."""

    def __init__(self, workers: WorkerPool, coach: Coach, match: Match, round_index: int, seat: int) -> None:
        self.seat = seat
        self.choices = dict(choices(match.rounds[round_index], seat))
        self.verdicts: dict[int, Verdict] = {}  # by index into the round's moves
        self.masters_score: int | None = None  # with the seat's cards, against the same opponents
        self.is_done = False
        self.when_done: Callable[[Analysis], object] | None = None
        self._work = self._jobs(workers, coach, match, round_index)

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
        """Whether anything new is known."""
        try:
            return next(self._work)
        except StopIteration:
            self.is_done = True
            if self.when_done:
                self.when_done(self)
            return True
        except Exception:
            self.is_done = True  # reported once, and not again in every frame
            raise

    def _jobs(self, workers: WorkerPool, coach: Coach, match: Match, round_index: int) -> Iterator[bool]:
        log = match.rounds[round_index]
        for index, view in self.choices.items():
            self.verdicts[index] = yield from _await(workers.deep(judge, coach, view, log.moves[index][1]))
        if log.position.turn is not None:
            return
        replay = with_master_in(match, round_index, self.seat)
        while replay.turn is not None:
            replay = yield from _await(workers.deep(one_move_on, replay))
        self.masters_score = replay.position.scores[self.seat]


def _await(job: Future[T]) -> Generator[bool, None, T]:
    """Yields True once, for the result before this job, and then False until it is done."""
    yield True
    while not job.done():
        yield False
    return job.result()


class Analyst:
    def __init__(self, workers: WorkerPool) -> None:
        self._workers = workers
        self._rounds: OrderedDict[object, Analysis] = OrderedDict()

    def of(self, coach: Coach, match: Match, round_index: int, seat: int) -> Analysis:
        """The round asked for last is worked on first."""
        log = match.rounds[round_index]
        key = (log.opening, log.moves, match.seating.seats, match.info.daily, seat)
        if key not in self._rounds:
            self._rounds[key] = Analysis(self._workers, coach, match, round_index, seat)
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
