"""Playing alone. Each table is a host in this process, and the caller gets one seat's client."""

from __future__ import annotations

from collections.abc import Callable
from datetime import date
from typing import NamedTuple

from game.bots.computer import Computer, at_once, in_workers
from game.bots.workers import WorkerPool
from game.coach.daily import daily_match
from game.coach.lessons import Lesson
from game.core.match import Match
from game.core.options import Options
from game.core.seats import Seating
from game.core.spec import Game
from game.storage.store import Store
from game.table.client import TableClient
from game.table.host import Host, MatchStore, Unsaved
from game.table.link import LocalLink
from game.table.policy import Policy


class Solo:
    def __init__(self, store: Store, workers: WorkerPool, clock: Callable[[], float]) -> None:
        self._store, self._clock = store, clock
        self._computer = in_workers(workers)

    def new_game(self, spec: Game, options: Options, seating: Seating, seed: int | None) -> TableClient:
        return self.play(self._store.new_game(spec, options, seating, seed))

    def resume(self, game: str) -> TableClient | None:
        saved = self._store.saved_game(game)
        return self.play(saved) if saved else None

    def play(self, match: Match) -> TableClient:
        """A game that is saved, and counts."""
        return self._seat(match, match.seating.me, self._store, self._computer, allows_help=True)

    def practise(self, match: Match, seat: int) -> TableClient:
        return self._seat(match, seat, Unsaved(), self._computer, allows_help=True)

    def puzzle(self, match: Match) -> TableClient:
        return self._seat(match, match.seating.me, Unsaved(), self._computer)

    def lesson(self, lesson: Lesson) -> TableClient:
        match = lesson.match
        return self._seat(match, match.seating.me, Unsaved(), at_once(lesson.next_move), just_dealt=True)

    def daily(self, spec: Game, day: date) -> TableClient:
        match, store = daily_match(spec, day), _DailyResult(self._store, day)
        return self._seat(match, match.seating.me, store, self._computer, just_dealt=True)

    def _seat(
        self,
        match: Match,
        seat: int,
        store: MatchStore,
        computer: Computer,
        allows_help: bool = False,
        just_dealt: bool = False,
    ) -> TableClient:
        policy = Policy(allows_help=allows_help, may_pause=True)
        host = Host(match, {seat}, store, computer, self._clock, policy, just_dealt=just_dealt)
        return TableClient(LocalLink(host, seat))


class _DailyResult(NamedTuple):
    """Keeps the round from the last move on, since the player may quit before Master's is worked out."""

    store: Store
    day: date

    @property
    def is_written(self) -> bool:
        return self.store.is_written

    def save_game(self, match: Match) -> None:
        if match.turn is None:
            self.store.keep_daily(match, self.day)
