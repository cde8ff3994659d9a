"""The frames of every big moment, in a real window, for `benchmarks.window`."""

from __future__ import annotations

import tempfile
from pathlib import Path

from benchmarks.scenarios import Size, Timed, late_frames, play_round
from game.hearts.rules import HouseRules
from game.hula.rules import Room
from render.table.moments import Moment
from tools.big_moments import bring_about, sit_before
from tools.driver import played

_READING = 90  # frames


def big_moments(size: Size) -> None:
    """Each from its first frame to its last, after the player has thought until the chores are done."""
    shown: list[float] = []
    waiting: list[float] = []
    with tempfile.TemporaryDirectory() as folder:
        driver = Timed(Path(folder), size, speed="normal")
        for moment in Moment:
            before, during = _frames_of(driver, moment)
            waiting, shown = waiting + before, shown + during
            print(f"{moment.key}: {late_frames(during)}")
        driver.close()
    print(f"all the moments: {late_frames(shown)}")
    print(f"the table's chores before them: {late_frames(waiting)}")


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


def ceremonies(size: Size) -> None:
    """The results of a game's last round, and its end, each from the frame that opens it."""
    rooms = {"hearts": HouseRules(target=50), "hula": Room(jokers=True, rounds=3)}
    matches = [played(game, lambda match: match.over and match.places[0] == 1, rooms[game]) for game in rooms]
    frames: list[float] = []
    with tempfile.TemporaryDirectory() as folder:
        driver = Timed(Path(folder), size, speed="normal")
        driver.step(_READING)
        for match in matches:
            driver.sit(match.rewound(len(match.rounds) - 1, len(match.rounds[-1].moves) - 1))
            play_round(driver)
            frames += _until_still(driver)
            driver.step(_READING)
            driver.press("enter")
            frames += _until_still(driver)
        driver.close()
    print(f"the results and the end of a game: {late_frames(frames)}")


def _until_still(driver: Timed) -> list[float]:
    del driver.frames[:-1]
    driver.until(lambda: driver.scene.awaits_player)
    return driver.frames[:]
