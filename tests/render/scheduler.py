"""Runs the disk, the workers and the date from a seed, in place of the machine's speed and the calendar."""

from collections import deque
from concurrent.futures import Future
from datetime import datetime, timedelta
from functools import partial
from itertools import count
from random import Random

from game.bots.workers import WorkerPool
from game.storage.store import Store
from game.storage.writer import Writer
from render.graphics import image_cache as images
from render.platform.loop import Loop

PROMPTNESS = 0.6  # the chance that work is done by the next frame
PICTURE_TIME = 0.0002
NOON = datetime(2026, 1, 1, 12)


class FakeScheduler:
    """Answers and writes still come frames late, as in play, but the same seed makes them equally late."""

    def __init__(self, monkeypatch, seed):
        self.rng, self.jobs, self.is_written = Random(f"backstage {seed}"), deque(), True
        moments = (NOON + timedelta(milliseconds=tick) for tick in count())
        add, frame = Writer.add, Loop.frame

        def add_late(writer, *args, **named):
            self.is_written = False
            add(writer, *args, **named)

        def frame_after_work(loop, elapsed):
            self.work(loop.app.store)
            return frame(loop, elapsed)

        monkeypatch.setattr(WorkerPool, "quick", staticmethod(self.submit))
        monkeypatch.setattr(WorkerPool, "deep", staticmethod(self.submit))
        monkeypatch.setattr(Writer, "add", add_late)
        monkeypatch.setattr(Store, "is_written", property(lambda store: self.is_written))
        monkeypatch.setattr(Loop, "frame", frame_after_work)
        monkeypatch.setattr(images, "perf_counter", count(0, PICTURE_TIME).__next__)
        monkeypatch.setattr("tools.driver.Store", partial(Store, clock=moments.__next__))

    def submit(self, job, *args, **named):
        self.jobs.append((Future(), partial(job, *args, **named)))
        return self.jobs[-1][0]

    def work(self, store):
        if self.rng.random() < PROMPTNESS:
            store.wait_written()
            self.is_written = True
        if self.rng.random() < PROMPTNESS:
            while self.jobs:
                answer, job = self.jobs.popleft()
                if answer.set_running_or_notify_cancel():
                    answer.set_result(job())
