"""Where the opponents and the coach think, so that neither a frame nor a host waits for them."""

from __future__ import annotations

import operator
from collections.abc import Callable
from concurrent.futures import Future, ThreadPoolExecutor
from contextlib import AbstractContextManager, nullcontext
from functools import partial
from typing import TYPE_CHECKING, ParamSpec, TypeVar, cast

if TYPE_CHECKING:
    from game.bots.process import WorkerProcess

P = ParamSpec("P")
T = TypeVar("T")


class WorkerPool:
    """A thread and a process, each started when first needed."""

    def __init__(self, niceness: int = 5) -> None:
        self._niceness = niceness  # so that the process gives way to the window
        self._thread = ThreadPoolExecutor(1, "worker")
        self._messenger = ThreadPoolExecutor(1, "messenger")  # starts the process, and waits for it
        self._process: WorkerProcess[Callable[[], object], object] | None = None
        self._is_closed = False

    def quick(self, job: Callable[P, T], *args: P.args, **kwargs: P.kwargs) -> Future[T]:
        return self._thread.submit(job, *args, **kwargs)

    def deep(self, job: Callable[P, T], *args: P.args, **kwargs: P.kwargs) -> Future[T]:
        """In the process: a search in a thread would hold the interpreter lock and drop frames."""
        return self._messenger.submit(self._in_process, partial(job, *args, **kwargs))

    def close(self) -> None:
        self._is_closed = True
        for executor in (self._thread, self._messenger):
            executor.shutdown(wait=False, cancel_futures=True)
        if process := self._process:
            process.interrupt()

    def _in_process(self, job: Callable[[], T]) -> T:
        from game.bots.process import WorkerLost, WorkerProcess  # slow to import, and not needed at first

        try:
            if self._process is None:
                self._process = WorkerProcess(_calling, self._niceness)
            self._process.send(job)
            return cast("T", self._process.receive())
        except WorkerLost:
            if self._is_closed:
                raise
            self._process = None  # answer here, and start another next time
            return job()


def _calling() -> AbstractContextManager[Callable[[Callable[[], object]], object]]:
    """The pool's service: a job is a function, and needs nothing kept open."""
    return nullcontext(operator.call)
