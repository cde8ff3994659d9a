"""The pictures in the README and the manual: `python -m tools.film docs/pictures`. Needs Pillow."""

from __future__ import annotations

import os
import sys
import tempfile
from collections.abc import Iterator
from itertools import islice
from pathlib import Path
from typing import Any

import pygame
from PIL import Image

from game.registry import GAMES
from game.text.language import LANGUAGES
from render.table.results import ResultsScene
from tools import screens
from tools.driver import WindowDriver, match_at

_FILM_SIZE, _STILL_SIZE = (1000, 660), (1280, 800)
_EVERY, _FRAMES = 3, 300  # of the loop's frames, every third is kept
_READING = 30  # frames before the player moves
_STILLS = {
    screens.TOURS["menus"]: ("menu",),
    screens.TOURS["hearts"]: ("hearts-play",),
    screens.TOURS["hula"]: ("hula-crowded", "hula-results"),
    screens.TOURS["coach"]: ("hint-hearts-few", "review-hearts-open"),
    screens.TOURS["practice"]: ("coach-hearts-rating", "why-lead"),
    screens.TOURS["rooms"]: ("room-lobby",),
    screens.TOURS["screen"]: ("screen-hearts",),
}
_SEED = 6


def _frames(driver: WindowDriver) -> Iterator[None]:
    """A round of Hearts from the deal, with Hard in the player's seat."""
    while not isinstance(driver.scene, ResultsScene):
        scene, presses = driver.scene, []
        if scene.table.can_move:
            move = GAMES["hearts"].level("hard")(scene.board.view, match_at(scene.table).rng(_SEED, 0))
            presses = [*scene.table.game.move_cards(move), *["pass"] * scene.board.view.must_pass]
        for thing in presses or [None]:
            for _ in range(_READING if thing else 1):
                driver.app.store.wait_written()
                driver.step()
                yield
            if thing:
                driver.click(thing)


def _picture(driver: WindowDriver) -> Any:
    surface = driver.app.window.surface
    return Image.frombytes("RGB", surface.size, pygame.image.tobytes(surface, "RGB"))


def film(scratch: Path, path: Path) -> None:
    driver = WindowDriver(
        scratch / "film", _FILM_SIZE, game="hearts", speed="fast", level=("hard",), seed=_SEED
    )
    driver.ui.by_keyboard = False
    frames = [_picture(driver) for _ in islice(_frames(driver), 0, _FRAMES * _EVERY, _EVERY)]
    driver.close()
    # One palette for the whole film, or the felt would flicker and every frame would be stored whole.
    width, height = _FILM_SIZE
    samples = frames[:: _FRAMES // 6]
    strip = Image.new("RGB", (width, height * len(samples)))
    for index, sample in enumerate(samples):
        strip.paste(sample, (0, index * height))
    palette = strip.quantize(250, Image.Quantize.MAXCOVERAGE, kmeans=4)
    first, *rest = (frame.quantize(palette=palette, dither=Image.Dither.NONE) for frame in frames)
    first.save(path, save_all=True, append_images=rest, duration=1000 * _EVERY // 60, loop=0)


def stills(scratch: Path, folder: Path) -> None:
    for language in LANGUAGES:
        for tour, wanted in _STILLS.items():
            driver = WindowDriver(scratch / f"{tour.__name__}-{language}", lang=language, speed="instant")
            left = set(wanted)
            for name in screens.walk(driver, tour, [_STILL_SIZE]):
                if (scene := name.rpartition("-")[0]) in wanted:
                    _picture(driver).save(folder / f"{scene}-{language}.jpg", quality=88)
                    left.remove(scene)
                if not left:
                    break
            driver.close()


if __name__ == "__main__":
    os.environ.update(SDL_VIDEODRIVER="dummy", SDL_AUDIODRIVER="dummy")
    Path(sys.argv[1]).mkdir(parents=True, exist_ok=True)
    with tempfile.TemporaryDirectory() as temporary:
        film(Path(temporary), Path(sys.argv[1], "hearts.gif"))
        stills(Path(temporary), Path(sys.argv[1]))
