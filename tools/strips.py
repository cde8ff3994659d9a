"""Each big moment as a strip of frames: `python -m tools.strips FOLDER [--size WxH] [--lang en] [NAME ...]`.

The last frame of a strip is the still version, for reduced motion. That is also saved at its full size.
"""

from __future__ import annotations

import argparse
import os
import tempfile
from itertools import product
from pathlib import Path

import pygame
from pygame import Surface

from game.text.language import LANGUAGES
from render.platform.loop import STEP
from render.table.moments import Moment
from render.table.staging.plans import PLANS
from tools.big_moments import bring_about, sit_before
from tools.driver import WindowDriver

_AGES = (0.12, 0.24, 0.36, 0.48, 0.66, 1)  # and then one as it leaves
_WIDTH, _GAP = 2000, 4


def frames(driver: WindowDriver, moment: Moment, is_still: bool) -> list[Surface]:
    driver.ui.change_settings(reduced_motion=is_still)
    table = sit_before(driver, moment)
    driver.ui.by_keyboard = False
    bring_about(driver, table, moment)
    began, plan, pictures = driver.ui.now, PLANS[moment], []
    for age in (0.5,) if is_still else (*_AGES, plan.length - plan.exit / 2):
        while (left := began + age - driver.ui.now) > STEP / 2:
            driver.loop.frame(left)
        pictures.append(driver.app.window.surface.copy())
    return pictures


def strip(pictures: list[Surface]) -> Surface:
    """In two rows."""
    across = len(pictures) // 2
    small = [pygame.transform.smoothscale_by(each, _WIDTH / across / each.width) for each in pictures]
    width, height = small[0].width + _GAP, small[0].height + _GAP
    sheet = Surface((width * across, height * 2))
    sheet.blits(
        [(each, (index % across * width, index // across * height)) for index, each in enumerate(small)]
    )
    return sheet


def main() -> None:
    by_name = {moment.key: moment for moment in Moment}
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("folder", type=Path)
    parser.add_argument("moments", nargs="*", metavar="NAME", help=f"any of: {', '.join(by_name)}")
    parser.add_argument("--size", action="append", type=lambda text: tuple(map(int, text.split("x"))))
    parser.add_argument("--lang", action="append", choices=LANGUAGES)
    parser.add_argument("--still", action="store_true", help="only the still versions")
    arguments = parser.parse_intermixed_args()
    if unknown := set(arguments.moments) - set(by_name):
        parser.error(f"no such moment: {', '.join(sorted(unknown))}")
    os.environ.update(SDL_VIDEODRIVER="dummy", SDL_AUDIODRIVER="dummy")
    arguments.folder.mkdir(parents=True, exist_ok=True)
    for size, language in product(arguments.size or [(1280, 800)], arguments.lang or ["en"]):
        with tempfile.TemporaryDirectory() as data:
            driver = WindowDriver(Path(data), size, lang=language, speed="normal")
            for name in arguments.moments or by_name:
                stem = arguments.folder / f"{name}-{size[0]}x{size[1]}-{language}"
                still = frames(driver, by_name[name], is_still=True)
                pygame.image.save(still[0], f"{stem}-still.jpg")
                if not arguments.still:
                    pygame.image.save(
                        strip(frames(driver, by_name[name], is_still=False) + still), f"{stem}.jpg"
                    )
            driver.close()


if __name__ == "__main__":
    main()
