"""Runs the opponents and the coach off the frame loop."""

from __future__ import annotations

import os
import signal
import threading
from collections.abc import Callable, Sequence
from concurrent.futures import BrokenExecutor, Executor, Future, ThreadPoolExecutor
from functools import partial
from random import Random
from typing import ParamSpec, TypeVar

from game.core.info import PLAYER
from game.core.spec import GameSpec, Move, Position

P = ParamSpec("P")
T = TypeVar("T")


class WorkerPool:
    def __init__(self) -> None:
        self._thread: Executor = ThreadPoolExecutor(1, "thinker")
        self._messenger: Executor = ThreadPoolExecutor(1, "messenger")  # starts the process, and waits for it
        self._process: Executor | None = None

    def quick(self, job: Callable[P, T], *args: P.args, **kwargs: P.kwargs) -> Future[T]:
        return self._thread.submit(job, *args, **kwargs)

    def deep(self, job: Callable[P, T], *args: P.args, **kwargs: P.kwargs) -> Future[T]:
        """In a process of its own: a search in a thread would hold the interpreter lock and drop frames."""
        return self._messenger.submit(self._in_process, partial(job, *args, **kwargs))

    def close(self) -> None:
        for executor in filter(None, (self._thread, self._messenger, self._process)):
            executor.shutdown(wait=False, cancel_futures=True)

    def _in_process(self, job: Callable[[], T]) -> T:
        try:
            if self._process is None:
                from concurrent.futures import ProcessPoolExecutor  # slow to import, and not needed at first
                from multiprocessing import get_context

                self._process = ProcessPoolExecutor(1, get_context("spawn"), _serve_parent)
            return self._process.submit(job).result()
        except (BrokenExecutor, OSError):
            self._process = None  # killed, or not allowed to start: answer here, and try afresh next time
            return job()


def _serve_parent() -> None:
    """Leave Ctrl-C to the game, give way to its frames, and end when it does, even if it is killed."""
    from multiprocessing import parent_process

    signal.signal(signal.SIGINT, signal.SIG_IGN)
    if hasattr(os, "nice"):
        os.nice(5)

    def watch() -> None:
        if parent := parent_process():
            parent.join()
            os._exit(0)

    threading.Thread(target=watch, daemon=True).start()


def opponents_reply(
    spec: GameSpec, level: str, position: Position, rng: Sequence[Random]
) -> tuple[tuple[int, Move], ...]:
    """The opponents' moves up to the first that anyone can see, or until it is the player's turn.

    Unseen moves come in one answer with the next, so the pace of play cannot give away a declined thank.
    """
    moves = []
    while (seat := position.turn) is not None and seat != PLAYER:
        move = spec.level(level)(position.view(seat), rng[seat])
        moves.append((seat, move))
        position, events = position.apply(seat, move)
        if events:
            break
    return tuple(moves)


def get_ready(spec: GameSpec) -> None:
    """Loads the coach and Master, so that the first hint is as quick as the rest."""
    spec.subject()
