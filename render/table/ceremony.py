"""The timing of a ceremony: steps that follow one another, each with its sound."""

from __future__ import annotations

from collections.abc import Iterator
from contextlib import contextmanager
from functools import partial
from math import inf
from typing import NamedTuple

from pygame import SRCALPHA, Surface, Vector2, transform

from audio.cues import Cue
from render.base.geometry import Point, clamp, ease_out
from render.ui.canvas import UiCanvas
from render.ui.context import Context

_COUNTS = 12  # figures shown on the way: each has to be set in type
_DROP_ZOOM = 0.9  # how much larger a thing is as it starts to come down


class Step(NamedTuple):
    """In seconds at the normal speed."""

    start: float
    duration: float


class Ceremony:
    """Without animation it is over before it begins."""

    def __init__(self, ui: Context) -> None:
        self._ui, self._pace = ui, ui.pace
        self._began = ui.now if ui.animated else None
        self._next = self._end = 0.0
        self._sounds: list[tuple[float, Cue]] = []
        self._was_running = ui.animated

    def then(
        self, duration: float, cue: Cue | None = None, wait: float | None = None, lands: bool = False
    ) -> Step:
        """Adds a step. The next starts after `wait`, or as this one ends. What `lands` sounds at its end."""
        step = Step(self._next, duration)
        self._next += duration if wait is None else wait
        self._end = max(self._end, step.start + duration)
        if cue:
            self._sounds.append((step.start + duration * lands, cue))
        return step

    @property
    def _age(self) -> float:
        return inf if self._began is None else (self._ui.now - self._began) / self._pace

    @property
    def is_over(self) -> bool:
        return self._age >= self._end

    def progress(self, step: Step) -> float:
        return clamp((self._age - step.start) / step.duration, 0, 1)

    def counted(self, step: Step, start: int, end: int) -> int:
        """A figure on its way from the old value to the new."""
        progress = int(self.progress(step) * _COUNTS) / _COUNTS
        return end if progress == 1 else start + round((end - start) * ease_out(progress))

    def hurry(self) -> None:
        self._began = None

    def update(self) -> bool:
        """Plays the sounds that are due. Whether the picture has changed."""
        if not self._was_running:
            return False
        if self._began is not None:
            age = self._age
            for cue in {cue for at, cue in self._sounds if at <= age}:
                self._ui.speaker.play(cue)
            self._sounds = [sound for sound in self._sounds if sound[0] > age]
        self._was_running = not self.is_over
        return True


@contextmanager
def arriving(canvas: UiCanvas, progress: float, rise: float = 10) -> Iterator[None]:
    """What is drawn inside fades in as it rises to its place. For small things only."""
    opacity, drop, eased = canvas.opacity, canvas.drop, ease_out(progress)
    canvas.opacity, canvas.drop = opacity * eased, drop + rise * (1 - eased)
    yield
    canvas.opacity, canvas.drop = opacity, drop


@contextmanager
def landing(canvas: UiCanvas, centre: Point, progress: float, tilt: float = 0) -> Iterator[None]:
    """What is drawn inside comes down on the page as one piece, ever faster, and stays at that tilt."""
    first, height = len(canvas.items), 1 - progress**2
    yield
    if not (height or tilt):
        return
    zoom, angle = 1 + _DROP_ZOOM * height, tilt * (1 + 3 * height)
    pivot = Vector2(centre[0], centre[1] + canvas.drop) * canvas.unit
    for index, item in enumerate(canvas.items[first:], first):
        turn = partial(_turned, item.image, angle, zoom)
        image = turn() if height else canvas.images.get(("landed", item.image, tilt), turn)
        x, y, w, h = item.area
        at = pivot + (Vector2(x + w / 2, y + h / 2) - pivot).rotate(angle) * zoom
        area = (round(at.x - image.width / 2), round(at.y - image.height / 2), *image.size)
        canvas.items[index] = item._replace(
            image=image, area=area, alpha=round(item.alpha * min(1, 2 * progress))
        )


def _turned(image: Surface, angle: float, zoom: float) -> Surface:
    """Within a clear border, without which its edges would be jagged."""
    framed = Surface((image.width + 4, image.height + 4), SRCALPHA)
    framed.fill((*image.get_at((image.width // 2, 0))[:3], 0))
    framed.blit(image, (2, 2))
    return transform.rotozoom(framed, -angle, zoom)
