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
THREADS = 32  # each spends its time waiting for the disk
RETRY_SECONDS = 2.0


class DiskThreads:
    """A `journal.Writer`. A room whose write is refused stands still until it works."""

    def __init__(self, loop: asyncio.AbstractEventLoop) -> None:
        self._loop = loop
        self._jobs: SimpleQueue[tuple[Step, Callable[[], None]] | None] = SimpleQueue()
        self._is_failing = False
        self.pending = 0
        for _ in range(THREADS):
            threading.Thread(target=self._work, name="disk", daemon=True).start()

    @property
    def is_failing(self) -> bool:
        return self._is_failing

    def __call__(self, step: Step, done: Callable[[], None]) -> None:
        self.pending += 1
        self._jobs.put((step, done))

    def close(self) -> None:
        for _ in range(THREADS):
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

    def _finished(self, job: tuple[Step, Callable[[], None]], fault: OSError | None) -> None:
        if fault and not self._is_failing:
            log.error("a room cannot be saved, and waits until it can: %s", fault)
        self._is_failing = fault is not None
        if fault:
            self._loop.call_later(RETRY_SECONDS, self._jobs.put, job)
        else:
            self.pending -= 1
            job[1]()


def _give_way() -> None:
    """Or a thread that wakes would take the core from the loop, only to wait for the interpreter lock."""
    if sys.platform == "linux":
        with suppress(OSError):
            os.sched_setscheduler(0, os.SCHED_BATCH, os.sched_param(0))
