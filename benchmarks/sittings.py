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

from game.cards import FULL_DECK
from game.games import GAMES
from game.hearts.rules import HouseRules
from game.hula.rules import Room
from render.loop import STEP
from render.scenes.results import ResultsScene
from render.table.scene import TableScene
from tools.stage import Stage, played, players_turn

Size = tuple[int, int]
_READING = 150  # frames that a player spends on a sheet


class Timed(Stage):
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
    sprites = [scene.board.sprites[card] for card in FULL_DECK if card in scene.board.sprites]
    return scene.board.is_dealing or any(each.moving and each.target.buried for each in sprites)


@contextmanager
def _opened(kind: type[Stage], size: Size, **flags: Any) -> Iterator[Any]:
    with tempfile.TemporaryDirectory() as folder:
        stage = kind(Path(folder), size, **flags)
        try:
            yield stage
        finally:
            stage.close()


def _start(stage: Stage, game: str) -> None:
    stage.step(40)
    stage.click(f"play:{game}")
    stage.step(_READING)
    stage.click("start")


def _play_round(stage: Stage) -> None:
    """The player's moves are Easy's, handed straight to the table."""
    while not isinstance(scene := stage.scene, ResultsScene):
        if isinstance(scene, TableScene) and scene.sitting.can_move:
            scene.propose(scene.sitting.front.rules.level("easy")(scene.board.view, Random(0)))
        stage.step()


def _percentile(values: list[float], share: float) -> float:
    return sorted(values)[int(len(values) * share)]


def frame_work(game: str, size: Size) -> None:
    """From the first deal of a run to the end of that round, and two more deals."""
    with _opened(Timed, size, speed="normal") as stage:
        _start(stage, game)
        stage.until(lambda: stage.scene.presence == 1)
        stage.work.clear()
        stage.dealing_work.clear()
        _play_round(stage)
        whole_round = stage.work[:-1]
        for seed in (2, 3):
            stage.sit(stage.app.store.new_game(GAMES[game], GAMES[game].options(), "normal", seed))
            dealt = len(stage.dealing_work)
            stage.until(lambda: stage.scene.presence == 1)
            del stage.dealing_work[dealt:]
            stage.until(lambda: not stage.scene.board.is_dealing)
        for name, work in (("dealing and sweeping", stage.dealing_work), ("a whole round", whole_round)):
            figures = f"median {median(work):.2f} ms, p99 {_percentile(work, 0.99):.2f} ms"
            print(f"\n  {name}: {figures}, {len(work)} frames", end="")


def hitches(size: Size) -> None:
    with _opened(Timed, size, speed="fast", level="master") as stage:
        stage.step(60)
        for name in ("settings", "statistics", "history", *(f"rules:{game}" for game in GAMES)):
            stage.click(name)
            stage.step(30)
            stage.press("esc")
            stage.step(30)
        for game in GAMES:
            _start(stage, game)
            _play_round(stage)
            stage.step(_READING)
            stage.click("review")
            for _ in range(10):
                stage.press("right")
                stage.step(15)
            stage.app.stack.unwind()
        late = sum(frame > STEP * 1e3 for frame in stage.frames)
        share, worst = late / len(stage.frames), max(stage.frames)
        print(f"{late} of {len(stage.frames)} frames over 16.7 ms ({share:.2%}); the worst {worst:.0f} ms")


def touches(size: Size) -> None:
    """A finger comes down on each card in hand, and on a button."""
    waits, times = [], []
    with _opened(Timed, size, speed="normal", game="hearts") as stage:
        stage.until(lambda: stage.scene.sitting.can_move)
        stage.app.by_keyboard = False
        for thing in ("pause", *stage.scene.board.hand):
            pygame.event.post(pygame.Event(pygame.WINDOWFOCUSLOST))  # lifts the finger without a tap
            stage.loop.stale = True
            stage.step(30)
            stage.finger(pygame.FINGERDOWN, stage.where(thing))
            stage.frames.clear()
            stage.work.clear()
            stage.until(lambda: stage.work)
            waits.append(len(stage.frames))
            times.append(stage.work[0])
    print(f"the slowest of {len(waits)} touches showed in frame {max(waits)}, after {max(times):.1f} ms")


def idle(size: Size, seconds: float) -> None:
    """Under the game's own `Loop.run`, with the faces blinking."""
    with _opened(Timed, size, speed="normal", game="hearts") as stage:
        stage.until(lambda: stage.scene.sitting.can_move)
        stage.step(400)
        for state, event in (("waiting", pygame.WINDOWRESTORED), ("minimised", pygame.WINDOWMINIMIZED)):
            pygame.event.post(pygame.Event(event))
            stage.step(2)
            pygame.time.set_timer(pygame.QUIT, int(seconds * 1e3), 1)
            stage.app.running, cpu = True, time.process_time()
            stage.loop.run()
            print(f"{state}: {(time.process_time() - cpu) / seconds:.2%} of a core")


def _some_size(dice: Random) -> Size:
    return dice.randint(480, 1920), dice.randint(600, 1080)


def resizes() -> None:
    dice = Random(1)
    with _opened(Timed, (1280, 800), speed="normal") as stage:
        tables = [
            played(game, lambda match: players_turn(match) and len(match.rounds[0].moves) > 12)
            for game in GAMES
        ]
        for name, match in (("menu", None), *zip(GAMES, tables, strict=True)):
            if match:
                stage.sit(match)
            stage.step(_READING)
            stage.frames.clear()
            for _ in range(30):
                stage.resize(_some_size(dice))
                stage.step(dice.choice((1, 1, 30)))
            print(f"{name}: the longest frame in 30 resizes {max(stage.frames):.0f} ms")


def _megabytes(process: int) -> float:
    """Pages shared between our processes are split between them, so the figures add up."""
    return int(Path(f"/proc/{process}/smaps_rollup").read_text().split("Pss:")[1].split()[0]) / 1e3


def _children() -> list[int]:
    """Master's process, and the small one that multiprocessing starts to clean up after it."""
    lists = Path("/proc/self/task").glob("*/children")
    return [int(child) for each in lists for child in each.read_text().split()]


def memory(size: Size) -> None:
    """100 one-round games, half of each kind, with a resize in each, and the coach at work."""
    dice = Random(1)
    with _opened(Stage, size, speed="instant") as stage:
        for number in range(1, 101):
            game, options = ("hearts", HouseRules(target=1)) if number % 2 else ("hula", Room(rounds=1))
            stage.resize(_some_size(dice))
            stage.sit(stage.app.store.new_game(GAMES[game], options, "normal", number))
            stage.resize(size)
            _play_round(stage)
            stage.settle()
            stage.step(2)
            stage.app.window.native.flip()
            if number % 25 == 0:
                window, others = _megabytes(os.getpid()), sorted(map(_megabytes, _children()), reverse=True)
                parts = " + ".join(f"{each:.0f}" for each in (window, *others))
                print(f"after {number} games: {window + sum(others):.0f} MB ({parts}, the window first)")
