"""Writes the rooms' files off the event loop."""

from __future__ import annotations

import asyncio
import logging
import os
import sys
import threading
from collections.abc import Callable
from contextlib import suppress
from queue import SimpleQueue

from game.net.journal import Step

log = logging.getLogger("rooms")
THREADS = 32  # at most; each spends its time waiting for the disk
RETRY_SECONDS = 2.0
Job = tuple[Step, Callable[[], None]]


class DiskThreads:
    """A `journal.Writer`. A room whose write is refused stands still until it works."""

    def __init__(self, loop: asyncio.AbstractEventLoop) -> None:
        self._loop = loop
        self._jobs: SimpleQueue[Job | None] = SimpleQueue()
        self._failing: set[Job] = set()
        self._threads = self.pending = 0

    @property
    def is_failing(self) -> bool:
        return bool(self._failing)

    def __call__(self, step: Step, done: Callable[[], None]) -> None:
        self.pending += 1
        self._jobs.put((step, done))
        if self._threads < min(self.pending, THREADS):
            with suppress(RuntimeError):  # the system allows no more, so the others take it
                threading.Thread(target=self._work, name="disk", daemon=True).start()
                self._threads += 1

    def close(self) -> None:
        for _ in range(self._threads):
            self._jobs.put(None)

    def _work(self) -> None:
        _give_way()
        while job := self._jobs.get():
            fault = None
            try:
                job[0]()
            except OSError as error:
                fault = error
            with suppress(RuntimeError):  # the loop has closed
                self._loop.call_soon_threadsafe(self._finished, job, fault)

    def _finished(self, job: Job, fault: OSError | None) -> None:
        if fault and not self._failing:
            log.error("a room cannot be saved, and waits until it can: %s", fault)
        if fault:
            self._failing.add(job)
            self._loop.call_later(RETRY_SECONDS, self._jobs.put, job)
        else:
            self._failing.discard(job)
            self.pending -= 1
            job[1]()


def _give_way() -> None:
    """Or a thread that wakes would take the core from the loop, only to wait for the interpreter lock."""
    if sys.platform == "linux":
        with suppress(OSError):
            os.sched_setscheduler(0, os.SCHED_BATCH, os.sched_param(0))
