"""Writes to the disk off the frame loop: in order, and again later if the disk refuses."""

from __future__ import annotations

import threading
from collections import deque
from collections.abc import Callable
from dataclasses import dataclass

Step = Callable[[], None]
RETRY_SECONDS = 5.0


@dataclass(frozen=True)
class _Job:
    step: Step
    replaceable: bool


class Writer:
    """Steps in one lane run in order, and wait behind one that failed. Other lanes go on."""

    def __init__(self, prepare: Step, report: Callable[[Exception | None], None]) -> None:
        self._prepare = prepare  # runs before every step, and may refuse it
        self._report = report  # hears of each failure, and None when none is left
        self._lanes: dict[str, deque[_Job]] = {}
        self._stuck: set[str] = set()
        self._changed = threading.Condition()
        self._thread: threading.Thread | None = None
        self._closed = False

    def add(self, lane: str, *steps: Step, replaceable: bool = False) -> None:
        """A replaceable step that is still waiting gives way to the next replaceable one."""
        with self._changed:
            if self._closed:
                return
            jobs = self._lanes.setdefault(lane, deque())
            if replaceable and jobs and jobs[-1].replaceable:
                jobs.pop()
            jobs.extend(_Job(step, replaceable) for step in steps)
            self._stuck.clear()
            if self._thread is None:
                self._thread = threading.Thread(target=self._work, name="writer", daemon=True)
                self._thread.start()
            self._changed.notify_all()

    @property
    def is_idle(self) -> bool:
        """Everything is on the disk, or has been refused by it."""
        with self._changed:
            return self._next_lane() is None

    def wait(self, timeout: float | None = None) -> None:
        with self._changed:
            self._changed.wait_for(lambda: self._next_lane() is None, timeout)

    def close(self) -> None:
        """Gives what failed one last try."""
        with self._changed:
            self._closed = True
            self._stuck.clear()
            self._changed.notify_all()
        if self._thread is not None:
            self._thread.join()

    def _next_lane(self) -> str | None:
        return next((lane for lane in self._lanes if lane not in self._stuck), None)

    def _work(self) -> None:
        failing: set[str] = set()
        while turn := self._await_job():
            lane, job = turn
            try:
                self._prepare()
                job.step()
            except Exception as error:
                failing.add(lane)
                self._report(error)
            else:
                failing.discard(lane)
                if not failing:
                    self._report(None)
            self._finish(lane, job, failed=lane in failing)

    def _await_job(self) -> tuple[str, _Job] | None:
        with self._changed:
            while (lane := self._next_lane()) is None:
                if self._closed:
                    return None
                if not self._changed.wait(RETRY_SECONDS if self._stuck else None):
                    self._stuck.clear()
            return lane, self._lanes[lane][0]

    def _finish(self, lane: str, job: _Job, *, failed: bool) -> None:
        with self._changed:
            jobs = self._lanes[lane]
            if jobs[0] is job:  # or it was replaced while it ran
                if failed:
                    self._stuck.add(lane)
                else:
                    jobs.popleft()
            if not jobs:
                del self._lanes[lane]
            self._changed.notify_all()
