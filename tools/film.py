"""The pictures in the README and the manual: `python -m tools.film docs/pictures`. Needs ImageMagick."""

from __future__ import annotations

import os
import subprocess
import sys
import tempfile
from collections.abc import Iterator
from pathlib import Path

from game.games import GAMES
from game.language import LANGUAGES
from render.scenes.results import ResultsScene
from tools import screens
from tools.stage import Stage

_FILM_SIZE, _FILM_WIDTH = (1280, 800), 880
_EVERY, _FRAMES = 3, 330  # of the loop's frames, every third is kept
_READING = 30  # frames before the player moves
_STILLS = {
    screens.hearts: ("hearts-play",),
    screens.hula: ("hula-crowded", "hula-results"),
    screens.coach: ("hint-hearts-few", "review-hearts-open"),
}
_SEED = 6


def _frames(stage: Stage) -> Iterator[None]:
    """A round of Hearts from the deal, with Hard in the player's seat."""
    while not isinstance(stage.scene, ResultsScene):
        scene, presses = stage.scene, []
        if scene.sitting.can_move:
            move = GAMES["hearts"].level("hard")(scene.board.view, scene.sitting.match.chance(_SEED, 0))
            presses = [*scene.sitting.front.move_cards(move), *["pass"] * scene.board.view.must_pass]
        for thing in presses or [None]:
            for _ in range(_READING if thing else 1):
                stage.app.store.wait_written()
                stage.step()
                yield
            if thing:
                stage.click(thing)


def film(scratch: Path, path: Path) -> None:
    stage = Stage(scratch / "film", _FILM_SIZE, game="hearts", speed="fast", level="hard", seed=_SEED)
    stage.app.by_keyboard = False
    for number, _ in zip(range(_FRAMES * _EVERY), _frames(stage), strict=False):
        if number % _EVERY == 0:
            stage.save_picture(scratch / f"frame-{number:04}.bmp")
    stage.close()
    frames = sorted(map(str, scratch.glob("frame-*.bmp")))
    subprocess.run(["mogrify", "-resize", str(_FILM_WIDTH), *frames], check=True)
    # One palette for the whole film, or the felt would flicker and every frame would be stored whole.
    palette = str(scratch / "palette.gif")
    subprocess.run(
        ["convert", *frames[::40], "-append", "+dither", "-colors", "255", "-unique-colors", palette],
        check=True,
    )
    subprocess.run(["mogrify", "+dither", "-remap", palette, "-format", "gif", *frames], check=True)
    stills = [frame.replace(".bmp", ".gif") for frame in frames]
    subprocess.run(
        [
            "convert",
            "-limit",
            "memory",
            "4GiB",
            "-delay",
            "5",
            *stills,
            "-layers",
            "OptimizeFrame",
            "-layers",
            "OptimizeTransparency",
            path,
        ],
        check=True,
    )


def stills(scratch: Path, folder: Path) -> None:
    for language in LANGUAGES:
        for tour, wanted in _STILLS.items():
            stage = Stage(scratch / f"{tour.__name__}-{language}", lang=language, speed="instant")
            for name in screens.walk(stage, tour, [_FILM_SIZE]):
                if (scene := name.rpartition("-")[0]) in wanted:
                    stage.save_picture(scratch / "still.bmp")
                    path = folder / f"{scene}-{language}.jpg"
                    subprocess.run(["convert", scratch / "still.bmp", "-quality", "88", path], check=True)
            stage.close()


if __name__ == "__main__":
    os.environ.update(SDL_VIDEODRIVER="dummy", SDL_AUDIODRIVER="dummy")
    Path(sys.argv[1]).mkdir(parents=True, exist_ok=True)
    with tempfile.TemporaryDirectory() as temporary:
        film(Path(temporary), Path(sys.argv[1], "hearts.gif"))
        stills(Path(temporary), Path(sys.argv[1]))
