"""Every scene as a PNG: `python -m tools.screens FOLDER [--size WxH] [--lang en] [NAME ...]`."""

from __future__ import annotations

import argparse
import os
import tempfile
from collections.abc import Callable, Iterator, Sequence
from itertools import product
from pathlib import Path

from game.text.language import LANGUAGES
from tools.driver import WindowDriver
from tools.tours.coach import coach
from tools.tours.hearts import hearts
from tools.tours.house import house
from tools.tours.hula import hula
from tools.tours.menus import menus
from tools.tours.people import people
from tools.tours.practice import practice
from tools.tours.reading import pages, records
from tools.tours.results import results
from tools.tours.rooms import rooms
from tools.tours.saves import saves
from tools.tours.screen import screen

SIZES = ((1280, 800), (1920, 1080), (800, 1280), (480, 800))
Tour = Callable[[WindowDriver], Iterator[str]]  # sets each scene up, and yields its name
TOURS: dict[str, Tour] = {
    tour.__name__: tour
    for tour in (
        menus,
        records,
        pages,
        hearts,
        hula,
        house,
        people,
        results,
        coach,
        practice,
        saves,
        rooms,
        screen,
    )
}


def walk(driver: WindowDriver, tour: Tour, sizes: Sequence[tuple[int, int]] = SIZES) -> Iterator[str]:
    """Yields as each scene comes to rest at each size."""
    for name in tour(driver):
        for width, height in sizes:
            driver.resize((width, height))
            driver.settle()
            yield f"{name}-{width}x{height}"


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("folder", type=Path)
    parser.add_argument("tours", nargs="*", metavar="NAME", help=f"any of: {', '.join(TOURS)}")
    parser.add_argument("--size", action="append", type=lambda text: tuple(map(int, text.split("x"))))
    parser.add_argument("--lang", action="append", choices=LANGUAGES)
    arguments = parser.parse_intermixed_args()
    os.environ.update(SDL_VIDEODRIVER="dummy", SDL_AUDIODRIVER="dummy")
    arguments.folder.mkdir(parents=True, exist_ok=True)
    for tour, language in product(arguments.tours or TOURS, arguments.lang or LANGUAGES):
        with tempfile.TemporaryDirectory() as data:
            driver = WindowDriver(Path(data), lang=language, speed="instant")
            for name in walk(driver, TOURS[tour], arguments.size or SIZES):
                driver.save_picture(arguments.folder / f"{name}-{language}.png")
            driver.close()


if __name__ == "__main__":
    main()
