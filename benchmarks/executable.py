"""The executable's size and time to its first frame, beside those of an empty pygame-ce and numpy program.

python -m benchmarks.executable [dist/hearts-hula] [--runs 15]    (Linux, with Xvfb)
"""

from __future__ import annotations

import argparse
import subprocess
import sys
import tempfile
import time
from pathlib import Path
from statistics import median, quantiles

from shipping.program import PATIENCE, Program, comes_true, expect
from shipping.screen import Screen, virtual_screen

_SIZE = (1280, 800)
_EMPTY_PROGRAM = f"""
import numpy
import pygame

pygame.display.init()
pygame.font.init()
screen = pygame.display.set_mode({_SIZE})
screen.fill("darkgreen")
pygame.display.flip()
while pygame.event.wait().type != pygame.QUIT:
    pygame.display.flip()
"""
_GLANCE = 0.002  # seconds


def build_empty(folder: Path) -> Path:
    (folder / "empty.py").write_text(_EMPTY_PROGRAM, "utf-8")
    command = [sys.executable, "-m", "PyInstaller", "--onefile", "--log-level", "ERROR", "empty.py"]
    subprocess.run(command, cwd=folder, check=True)
    return folder / "dist" / "empty"


def first_frame(path: Path, screen: Screen) -> float:
    """Seconds from the start of the process until its picture is on the screen. Each is a first run."""
    expect(comes_true(lambda: not screen.is_lit()), "the last window is still there")
    variables = {"DISPLAY": screen.display, "SDL_AUDIODRIVER": "dummy"}
    with tempfile.TemporaryDirectory() as home:
        began = time.perf_counter()
        with Program(path, Path(home)).running("--size", "{}x{}".format(*_SIZE), variables=variables) as run:
            while not screen.is_lit():
                expect(run.poll() is None and time.perf_counter() - began < PATIENCE, f"{path} drew nothing")
                time.sleep(_GLANCE)
            return time.perf_counter() - began


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("executable", nargs="?", type=Path, default=Path("dist/hearts-hula"))
    parser.add_argument("--runs", type=int, default=15, choices=range(2, 1001), metavar="N")
    arguments = parser.parse_args()
    if not arguments.executable.is_file():
        parser.error(f"there is no file {arguments.executable}; `python run.py build` makes it")
    with tempfile.TemporaryDirectory() as folder, virtual_screen() as screen:
        paths = (arguments.executable.resolve(), build_empty(Path(folder)))
        # In turns, so that a busy spell slows both. The first turn only warms the disk's cache.
        turns = [[first_frame(path, screen) for path in paths] for _ in range(arguments.runs + 1)][1:]
        ours, empty = zip(*turns, strict=True)
        for path, times in zip(paths, (ours, empty), strict=True):
            low, middle, high = quantiles(times)
            size = path.stat().st_size / 1e6
            print(
                f"{path.name:12} {size:5.1f} MB  first frame {middle:.2f} s (quartiles {low:.2f}, {high:.2f})"
            )
    print(f"ratio of the medians: {median(ours) / median(empty):.2f}")


if __name__ == "__main__":
    main()
