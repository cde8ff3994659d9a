"""The frames of every big moment, in a real window: `python -m benchmarks.moments`. Linux, with Xvfb."""

from __future__ import annotations

import tempfile
from pathlib import Path

from benchmarks.scenarios import Size, Timed
from benchmarks.window import _screen
from render.platform.loop import STEP
from render.table.moments import Moment
from tools.big_moments import bring_about, sit_before

RETINA = (2880, 1800)


def _late(frames: list[float]) -> str:
    late = sum(frame > STEP * 1e3 for frame in frames)
    share, worst = late / len(frames), max(frames)
    return f"{late} of {len(frames)} frames over 16.7 ms ({share:.2%}); the worst {worst:.1f} ms"


def big_moments(size: Size = RETINA) -> None:
    """Each from its first frame to its last, after the player has thought until the chores are done."""
    shown: list[float] = []
    waiting: list[float] = []
    with tempfile.TemporaryDirectory() as folder:
        driver = Timed(Path(folder), size, speed="normal")
        for moment in Moment:
            before, during = _frames_of(driver, moment)
            waiting, shown = waiting + before, shown + during
            print(f"{moment.key}: {_late(during)}")
        driver.close()
    print(f"all the moments: {_late(shown)}")
    print(f"the table's chores before them: {_late(waiting)}")


def _frames_of(driver: Timed, moment: Moment) -> tuple[list[float], list[float]]:
    table = sit_before(driver, moment)
    moments, frames = table.board.moments, driver.frames
    driver.settle()
    frames.clear()
    driver.step(10)
    driver.until(lambda: driver.app.awaits_player)
    before = frames[:]
    bring_about(driver, table, moment)
    del frames[:-1]
    driver.until(lambda: moments.shown is not moment)
    return before, frames[:]


if __name__ == "__main__":
    with _screen():
        big_moments()
