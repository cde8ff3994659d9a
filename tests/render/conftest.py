import os
import shutil
from functools import cache

import pytest

os.environ.update(SDL_VIDEODRIVER="dummy", SDL_AUDIODRIVER="dummy")


@pytest.fixture
def open_window(tmp_path, monkeypatch):
    """Opens the game on the test's own data folder, emptied if `fresh`. Only a `coach` analyses rounds."""
    from game.coach.analyst import Analyst
    from game.storage.store import Store
    from tools.driver import WindowDriver

    # A host tells of a move once it is saved. Waiting for that keeps the disk's speed out of the frame count.
    monkeypatch.setattr(Store, "is_written", property(lambda store: store.wait_written() or True))
    opened = []

    def open_one(size=(1280, 800), coach=False, fresh=False, **flags):
        while opened:
            opened.pop().close()
        if fresh:
            shutil.rmtree(tmp_path / "data", ignore_errors=True)
        if not coach:
            monkeypatch.setattr(Analyst, "update", lambda self: False)
        opened.append(WindowDriver(tmp_path / "data", size, **{"speed": "instant", **flags}))
        return opened[-1]

    yield open_one
    for driver in opened:
        driver.close()


@pytest.fixture
def remembering_coach(monkeypatch):
    """Master's answers are pure functions of their arguments, so one test run works each out once."""
    from game.bots.workers import WorkerPool

    monkeypatch.setattr(WorkerPool, "deep", lambda self, job, *args: self.quick(_answer, job, *args))


def _answer(job, *args):
    return _remembered(job, *args) if job.__name__ in ("hint", "judge") else job(*args)


@cache
def _remembered(job, *args):
    return job(*args)
