"""The window's speed and weight, each beside a bare pygame-ce loop's. Linux, with Xvfb.

python -m benchmarks.window [frames] [moments] [hitches] [touch] [idle] [start] [resize] [memory]
"""

from __future__ import annotations

import argparse
import os
import subprocess
import sys
import tempfile
import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from pathlib import Path
from statistics import median
from typing import NamedTuple

FULL_HD, RETINA, ULTRA_HD = (1920, 1080), (2880, 1800), (3840, 2160)
ROOT = Path(__file__).parents[1]
_STARTS = 15
_IDLE_SECONDS = 24
# Prints when its first frame is up, and at the end a `Bare`. With a fourth argument it keeps resizing.
_BARE = """
import sys, time, numpy, pygame
size, frames = (int(sys.argv[1]), int(sys.argv[2])), int(sys.argv[3])
pygame.display.init(); pygame.font.init(); pygame.mixer.init(); pygame.font.Font(None, 20)
window = pygame.Window("bare", size, resizable=True); clock = pygame.time.Clock(); work = []
for frame in range(frames):
    if sys.argv[4:] and frame % 10 == 9:
        window.size = (480 + frame * 37 % 1440, 600 + frame * 53 % 480)
    began = time.perf_counter(); pygame.event.get(); window.get_surface().fill("darkgreen")
    work.append((time.perf_counter() - began) * 1e3); window.flip()
    if frame == 0:
        print("up", flush=True); cpu, wall = time.process_time(), time.perf_counter()
    clock.tick(60)
share = (time.process_time() - cpu) / (time.perf_counter() - wall)
memory = int(open("/proc/self/smaps_rollup").read().split("Pss:")[1].split()[0]) / 1e3
work = sorted(work[1:])
print(work[len(work) * 99 // 100], work[-1], sum(ms > 16.7 for ms in work) / len(work), share, memory)
"""
# The real program. A key waits for its first frame; the line comes once the answer has been presented.
_OURS = """
import sys, main
def opened(launch):
    import gc; gc.disable()
    import pygame, render.platform.loop
    frame, seen = render.platform.loop.Loop.frame, []
    def watched(self, elapsed):
        if len(seen) == 1:
            pygame.event.post(pygame.Event(pygame.KEYDOWN, key=pygame.K_TAB))
        if len(seen) == 2:
            assert self.app.ui.stack.top.controls.focus != seen[0]
            print("up", flush=True); self.app.quit()
        seen.append(self.app.ui.stack.top.controls.focus)
        return frame(self, elapsed)
    render.platform.loop.Loop.frame = watched
    return plain(launch)
plain, main._open_window = main._open_window, opened
sys.exit(main.main(sys.argv[1:]))
"""


@contextmanager
def _screen() -> Iterator[None]:
    command = [
        "Xvfb",
        "-displayfd",
        "1",
        "-screen",
        "0",
        "{}x{}x24".format(*ULTRA_HD),
        "-nolisten",
        "tcp",
        "-noreset",
    ]
    with subprocess.Popen(command, stdout=subprocess.PIPE, stderr=subprocess.DEVNULL, text=True) as server:
        assert server.stdout
        os.environ.update(DISPLAY=f":{server.stdout.readline().strip()}", SDL_AUDIODRIVER="dummy")
        try:
            yield
        finally:
            server.terminate()


class Bare(NamedTuple):
    p99: float  # ms of work for a frame
    longest: float
    late: float  # the share of frames over 16.7 ms
    core: float  # the share of one
    megabytes: float


def _bare(size: tuple[int, int], frames: int = 300, resizing: bool = False) -> Bare:
    command = [sys.executable, "-c", _BARE, *map(str, (*size, frames)), *["resizing"] * resizing]
    return Bare(*map(float, subprocess.check_output(command, text=True).split()[1:]))


def _in_own_process(name: str, *arguments: object, module: str = "scenarios") -> str:
    """So that no measure finds the caches that another has filled."""
    script = f"from benchmarks import {module}; {module}.{name}(*{arguments!r})"
    return subprocess.check_output([sys.executable, "-c", script], cwd=ROOT, text=True).strip()


def frames() -> None:
    for size in (FULL_HD, ULTRA_HD):
        for game in ("hearts", "hula"):
            print(f"{size} {game}:\n  {_in_own_process('frame_work', game, size)}")
        print(f"{size} bare: p99 {_bare(size).p99:.2f} ms")


def moments() -> None:
    for name in ("big_moments", "ceremonies"):
        print(_in_own_process(name, RETINA, module="moments"))
    print(f"bare: {_bare(RETINA).late:.2%}")


def hitches() -> None:
    print(_in_own_process("hitches", FULL_HD))
    print(f"bare: {_bare(FULL_HD).late:.2%}")


def touch() -> None:
    print(_in_own_process("touches", FULL_HD))


def idle() -> None:
    print(_in_own_process("idle", FULL_HD, _IDLE_SECONDS))
    print(f"bare, which never rests: {_bare(FULL_HD).core:.0%} of a core")


def start() -> None:
    def seconds(*command: str) -> float:
        began = time.perf_counter()
        with subprocess.Popen([sys.executable, "-c", *command], cwd=ROOT, stdout=subprocess.PIPE) as program:
            assert program.stdout and program.stdout.readline() == b"up\n"
            took = time.perf_counter() - began
            program.stdout.read()
        return took

    with tempfile.TemporaryDirectory() as folder:
        os.environ["XDG_DATA_HOME"] = folder  # so that finding the default folder is timed too
        Path(folder, "hearts-hula").mkdir()
        Path(folder, "hearts-hula", "settings.json").write_text('{"format": 1, "lessons_offered": true}')
        plain_x = "import os; os.environ['SDL_FRAMEBUFFER_ACCELERATION'] = '0'"  # as the game sets it
        commands: list[tuple[str, ...]] = [(_OURS, "--size", "1280x800")]
        commands += [(head + _BARE, "1280", "800", "2") for head in ("", plain_x)]
        turns = [[seconds(*command) for command in commands] for _ in range(_STARTS + 1)][1:]
    ours, *bares = (median(times) for times in zip(*turns, strict=True))
    print(f"to a menu that answers: {ours * 1e3:.0f} ms")
    for name, bare in zip(("bare", "bare without OpenGL"), bares, strict=True):
        print(f"{name}: {bare * 1e3:.0f} ms; ratio {ours / bare:.2f}")


def resize() -> None:
    print(_in_own_process("resizes"))
    print(f"bare: {_bare((1280, 800), resizing=True).longest:.0f} ms")


def memory() -> None:
    print(_in_own_process("memory", FULL_HD))
    print(f"bare: {_bare(FULL_HD, 60).megabytes:.0f} MB")


MEASURES: dict[str, Callable[[], None]] = {
    each.__name__: each for each in (frames, moments, hitches, touch, idle, start, resize, memory)
}


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("measures", nargs="*", metavar="NAME", help=f"any of: {', '.join(MEASURES)}")
    chosen = parser.parse_args().measures or MEASURES
    os.environ.update(PYGAME_HIDE_SUPPORT_PROMPT="1", OPENBLAS_NUM_THREADS="1")
    os.environ.pop("PYTHONDONTWRITEBYTECODE", None)  # an installed program starts from compiled code
    with _screen():
        for name in chosen:
            print(f"== {name}", flush=True)
            MEASURES[name]()


if __name__ == "__main__":
    main()
