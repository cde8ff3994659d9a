"""Late frames during the results and the end of a game: `python -m benchmarks.ceremonies`."""

from __future__ import annotations

import tempfile
import time
from pathlib import Path

from benchmarks.scenarios import Timed, _play_round
from game.hearts.rules import HouseRules
from game.hula.rules import Room
from render.platform.loop import STEP
from tools.driver import played

_SIZE, _READING = (2880, 1800), 60


def _watch(driver: Timed, name: str) -> list[float]:
    """From the frame that has just opened the scene."""
    del driver.frames[:-1]
    own = []  # the processor's time, which other programs do not lengthen
    while not driver.scene.awaits_player:
        began = time.thread_time()
        driver.step()
        own.append((time.thread_time() - began) * 1e3)
    _report(name, driver.frames)
    _report("  in processor time, after the first", own)
    return list(driver.frames)


def _report(name: str, frames: list[float]) -> None:
    late = sum(frame > STEP * 1e3 for frame in frames)
    share, worst = late / len(frames), max(frames)
    print(f"{name}: {late} of {len(frames)} frames over 16.7 ms ({share:.2%}); the worst {worst:.0f} ms")


def main() -> None:
    rooms = {"hearts": HouseRules(target=50), "hula": Room(jokers=True, rounds=3)}
    matches = [played(game, lambda match: match.over and match.places[0] == 1, rooms[game]) for game in rooms]
    frames = []
    with tempfile.TemporaryDirectory() as folder:
        driver = Timed(Path(folder), _SIZE, speed="normal")
        driver.step(120)
        for match in matches:
            driver.sit(match.rewound(len(match.rounds) - 1, len(match.rounds[-1].moves) - 1))
            _play_round(driver)
            frames += _watch(driver, f"{match.spec.name}, a round")
            driver.step(_READING)
            driver.press("enter")
            frames += _watch(driver, f"{match.spec.name}, the game's end")
        driver.close()
    _report("in all", frames)


if __name__ == "__main__":
    main()
