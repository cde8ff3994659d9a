"""What `benchmarks.window` has the game do in a real window, at the real frame rate."""

from __future__ import annotations

import gc
import os
import tempfile
import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from pathlib import Path
from random import Random
from statistics import median
from typing import Any

import pygame

from game.core.seats import Seating
from game.hearts.rules import HouseRules
from game.hula.rules import Room
from game.registry import GAMES
from render.platform.loop import STEP
from render.table.results import ResultsScene
from render.table.scene import TableScene
from tools.driver import WindowDriver, played, players_turn

Size = tuple[int, int]
_SEATING = Seating.alone(["normal"] * 3)
_READING = 150  # frames that a player spends on a sheet


class Timed(WindowDriver):
    """Every frame takes its real sixtieth of a second, and is presented."""

    def __init__(self, folder: Path, size: Size, **flags: Any) -> None:
        self.work: list[float] = []  # ms, for each frame with a new picture, presenting left out
        self.dealing_work: list[float] = []  # those of them in which cards are dealt or swept away
        self.frames: list[float] = []  # ms, for every frame, presenting left out
        super().__init__(folder, size, **flags)
        gc.freeze()

    def step(self, frames: int = 1) -> None:
        for _ in range(frames):
            began = time.perf_counter()
            painted = self.loop.frame(STEP)
            self.frames.append((time.perf_counter() - began) * 1e3)
            if painted:
                self.work.append(self.frames[-1])
                if _deals_or_sweeps(self.scene):
                    self.dealing_work.append(self.frames[-1])
                self.app.window.native.flip()
            time.sleep(max(0, began + STEP - time.perf_counter()))

    def until(self, condition: Callable[[], object], stride: int = 1) -> None:
        while not condition():
            self.step()


def _deals_or_sweeps(scene: object) -> bool:
    if not isinstance(scene, TableScene):
        return False
    piles = getattr(scene.board.layout, "piles", ())
    targets = (each.target for each in scene.board.sprites if each.moving)
    return scene.board.is_dealing or any(
        target.buried or any(pile.collidepoint(target[:2]) for pile in piles) for target in targets
    )


@contextmanager
def _opened(kind: type[WindowDriver], size: Size, **flags: Any) -> Iterator[Any]:
    with tempfile.TemporaryDirectory() as folder:
        driver = kind(Path(folder), size, **flags)
        try:
            yield driver
        finally:
            driver.close()


def _start(driver: WindowDriver, game: str) -> None:
    driver.step(40)
    driver.click(f"play:{game}")
    driver.step(_READING)
    driver.click("start")


def play_round(driver: WindowDriver) -> None:
    """The player's moves are Easy's, handed straight to the table."""
    while not isinstance(scene := driver.scene, ResultsScene):
        if isinstance(scene, TableScene) and scene.table.can_move:
            scene.propose([scene.table.game.spec.level("easy")(scene.board.view, Random(0))])
        driver.step()


def late_frames(frames: list[float]) -> str:
    late = sum(frame > STEP * 1e3 for frame in frames)
    share, worst = late / len(frames), max(frames)
    return f"{late} of {len(frames)} frames over 16.7 ms ({share:.2%}); the worst {worst:.0f} ms"


def _percentile(values: list[float], share: float) -> float:
    return sorted(values)[int(len(values) * share)]


def frame_work(game: str, size: Size) -> None:
    """From the first deal of a run to the end of that round, and two more deals."""
    with _opened(Timed, size, speed="normal") as driver:
        _start(driver, game)
        driver.until(lambda: driver.scene.presence == 1)
        driver.work.clear()
        driver.dealing_work.clear()
        play_round(driver)
        whole_round = driver.work[:-1]
        for seed in (2, 3):
            driver.sit(driver.app.store.new_game(GAMES[game], GAMES[game].options(), _SEATING, seed))
            dealt = len(driver.dealing_work)
            driver.until(lambda: driver.scene.presence == 1)
            del driver.dealing_work[dealt:]
            driver.until(lambda: not driver.scene.board.is_dealing)
        for name, work in (("dealing and sweeping", driver.dealing_work), ("a whole round", whole_round)):
            figures = f"median {median(work):.2f} ms, p99 {_percentile(work, 0.99):.2f} ms"
            print(f"\n  {name}: {figures}, {len(work)} frames", end="")


def hitches(size: Size) -> None:
    with _opened(Timed, size, speed="fast", level=("master",)) as driver:
        driver.step(60)
        for name in ("settings", "statistics", "history", *(f"rules:{game}" for game in GAMES)):
            driver.click(name)
            driver.step(30)
            driver.press("esc")
            driver.step(30)
        for game in GAMES:
            _start(driver, game)
            play_round(driver)
            driver.until(lambda: driver.scene.awaits_player)
            driver.step(_READING)
            driver.click("review")
            for _ in range(10):
                driver.press("right")
                driver.step(15)
            driver.ui.stack.unwind()
        print(late_frames(driver.frames))


def touches(size: Size) -> None:
    """A finger comes down on each card in hand, and on a button."""
    waits, times = [], []
    with _opened(Timed, size, speed="normal", game="hearts") as driver:
        driver.until(lambda: driver.scene.table.can_move)
        driver.ui.by_keyboard = False
        for thing in ("menu", *driver.scene.board.hand):
            pygame.event.post(pygame.Event(pygame.WINDOWFOCUSLOST))  # lifts the finger without a tap
            driver.loop.stale = True
            driver.step(30)
            driver.finger(pygame.FINGERDOWN, driver.where(thing))
            driver.frames.clear()
            driver.work.clear()
            driver.until(lambda: driver.work)
            waits.append(len(driver.frames))
            times.append(driver.work[0])
    print(f"the slowest of {len(waits)} touches showed in frame {max(waits)}, after {max(times):.1f} ms")


def idle(size: Size, seconds: float) -> None:
    """Under the game's own `Loop.run`, with the faces blinking. At first it still draws pictures ahead."""
    with _opened(Timed, size, speed="normal", game="hearts") as driver:
        driver.until(lambda: driver.scene.table.can_move)
        driver.step(400)
        for state in ("waiting, at first", "waiting, later", "waiting, on a touchscreen", "minimised"):
            driver.loop.input.has_been_touched = "touchscreen" in state
            pygame.event.post(
                pygame.Event(pygame.WINDOWMINIMIZED if state == "minimised" else pygame.WINDOWRESTORED)
            )
            driver.step(2)
            pygame.time.set_timer(pygame.QUIT, int(seconds * 1e3), 1)
            driver.app.running, cpu = True, time.process_time()
            driver.loop.run()
            print(f"{state}: {(time.process_time() - cpu) / seconds:.2%} of a core")


def _some_size(rng: Random) -> Size:
    return rng.randint(480, 1920), rng.randint(600, 1080)


def resizes() -> None:
    rng = Random(1)
    with _opened(Timed, (1280, 800), speed="normal") as driver:
        tables = [
            played(game, lambda match: players_turn(match) and len(match.rounds[0].moves) > 12)
            for game in GAMES
        ]
        for name, match in (("menu", None), *zip(GAMES, tables, strict=True)):
            if match:
                driver.sit(match)
            driver.step(_READING)
            driver.frames.clear()
            for _ in range(30):
                driver.resize(_some_size(rng))
                driver.step(rng.choice((1, 1, 30)))
            print(f"{name}: the longest frame in 30 resizes {max(driver.frames):.0f} ms")


def _megabytes(process: int) -> float:
    """Pages shared between our processes are split between them, so the figures add up."""
    return int(Path(f"/proc/{process}/smaps_rollup").read_text().split("Pss:")[1].split()[0]) / 1e3


def _children() -> list[int]:
    """Master's process, and the small one that multiprocessing starts to clean up after it."""
    lists = Path("/proc/self/task").glob("*/children")
    return [int(child) for each in lists for child in each.read_text().split()]


def memory(size: Size) -> None:
    """100 one-round games, half of each kind, with a resize in each, and the coach at work."""
    rng = Random(1)
    with _opened(WindowDriver, size, speed="instant") as driver:
        for number in range(1, 101):
            game, options = ("hearts", HouseRules(target=1)) if number % 2 else ("hula", Room(rounds=1))
            driver.resize(_some_size(rng))
            driver.sit(driver.app.store.new_game(GAMES[game], options, _SEATING, number))
            driver.resize(size)
            play_round(driver)
            driver.settle()
            driver.step(2)
            driver.app.window.native.flip()
            if number % 25 == 0:
                window, others = _megabytes(os.getpid()), sorted(map(_megabytes, _children()), reverse=True)
                parts = " + ".join(f"{each:.0f}" for each in (window, *others))
                print(f"after {number} games: {window + sum(others):.0f} MB ({parts}, the window first)")
