"""The fixed-timestep loop. It draws only when something has changed, and sleeps the rest of the time."""

from __future__ import annotations

import time
from collections.abc import Iterable
from typing import Protocol

import pygame

from render.base import theme
from render.base.geometry import clamp
from render.base.gestures import Drag, Gesture, Hover
from render.graphics.canvas import Canvas
from render.graphics.image_cache import ImageCache
from render.graphics.painter import Painter
from render.platform.input import Input
from render.platform.window import Window

STEP = theme.FRAME
_MOST_STEPS = 6  # after a stall the game slows down, and does not leap
_HIDDEN_SLEEP = 0.1
_DOZE_AFTER = 2.0  # seconds with no input
_DOZING_STEPS = 7  # one in so many is taken, which is often enough to show a blink
_DOZING_PAUSE = _DOZING_STEPS * STEP / 3  # waking is most of what waiting costs
_DRAWING_TIME = 0.0006  # for new images in one frame at 1920×1080, while things move
_FULL_HD = 1920 * 1080
_CATCH_UP_TIME = 0.008  # the same while nothing moves, as after a resize
_SPOILS_PICTURE = (
    pygame.WINDOWEXPOSED,
    pygame.WINDOWSIZECHANGED,
    pygame.WINDOWRESTORED,
    pygame.WINDOWMAXIMIZED,
    pygame.WINDOWSHOWN,
    pygame.WINDOWDISPLAYCHANGED,
)


class Program(Protocol):
    """What the loop runs."""

    @property
    def window(self) -> Window: ...
    @property
    def images(self) -> ImageCache: ...
    @property
    def now(self) -> float: ...
    @property
    def running(self) -> bool: ...
    @property
    def awaits_player(self) -> bool: ...
    def handle(self, gesture: Gesture) -> None: ...
    def update(self) -> bool:
        """One step, always of `STEP` seconds. Whether the picture has changed."""

    def skip(self, steps: int) -> None:
        """Lets the time of that many steps pass, while it awaits the player."""

    def draw(self, last: Canvas | None, ahead: float) -> Canvas:
        """As things stand that many seconds after the last step."""

    def use_spare_time(self) -> None: ...
    def quit(self) -> None: ...


class Loop:
    def __init__(self, app: Program) -> None:
        self.app = app
        self.input = Input(app.window)
        self.painter = Painter()
        self.stale = True  # the picture no longer shows the state
        self.hidden = False
        self._catching_up = False
        self._lag = 0.0
        self._heard_at = app.now
        self._canvas: Canvas | None = None

    def run(self) -> None:
        last = due = time.perf_counter()
        dozing, checked_at = False, None
        while self.app.running:
            now = time.perf_counter()
            if (self.doze if dozing else self.frame)(now - last):
                self.app.window.native.flip()
            if checked_at != (self.app.now, self._heard_at):  # only a step or an input changes the answer
                dozing, checked_at = self.may_doze, (self.app.now, self._heard_at)
            last = now
            due = max(due + self.pause(dozing), now)
            time.sleep(max(0, due - time.perf_counter()))

    def pause(self, dozing: bool) -> float:
        """From one pass to the next. While something moves, pictures come at the display's own rate."""
        if self.hidden:
            return _HIDDEN_SLEEP
        if self.stale:
            return self.app.window.frame_time
        # A mouse wakes the loop by moving, before it clicks. A finger gives no such warning.
        return _DOZING_PAUSE if dozing and not self.input.has_been_touched else STEP

    @property
    def may_doze(self) -> bool:
        return not self.stale and self.app.now - self._heard_at > _DOZE_AFTER and self.app.awaits_player

    def doze(self, elapsed: float) -> bool:
        """As `frame`, while nothing moves: input is answered at once, but most steps are skipped."""
        self._lag += min(elapsed, _MOST_STEPS * STEP)
        if self._lag < (_DOZING_STEPS - 0.5) * STEP and not pygame.event.peek():
            return False
        skipped = max(0, round(self._lag / STEP) - 1)
        self.app.skip(skipped)
        self._lag -= skipped * STEP
        return self.frame(0)

    def frame(self, elapsed: float) -> bool:
        """One pass: input, fixed steps, painting. Whether there is a new picture to present."""
        self._lag = min(self._lag + elapsed, _MOST_STEPS * STEP)
        now = self.app.now + self._lag  # after a slow frame, the events are newer than the last step
        for event in pygame.event.get():
            self._note_window(event.type, now)
            self._handle(self.input.read(event, now))
        self._handle(self.input.due(now))
        # Rounding to the nearest step keeps the sleep's jitter from doubling one step and skipping the next.
        while self._lag >= STEP / 2:
            self._lag -= STEP
            self.stale |= self.app.update()
        if self.hidden or not self.app.running:
            return False
        if not self.stale:
            self.app.use_spare_time()
            return False
        return self.painter.paint(self.app.window.surface, self.compose(reuse=True).items)

    def compose(self, reuse: bool = False) -> Canvas:
        """With `reuse`, what is as it was in the last frame is not worked out again."""
        app, window = self.app, self.app.window
        pixels = window.surface.size
        area = pixels[0] * pixels[1]
        if self._canvas and self._canvas.pixels != pixels:
            self._catching_up = False  # the felt and the new surface take long enough
        allowance = _CATCH_UP_TIME if self._catching_up else _DRAWING_TIME * max(1, area / _FULL_HD)
        app.images.begin_frame(area, allowance)
        canvas = self._canvas = app.draw(
            self._canvas if reuse else None, clamp(self._lag + STEP / 2, 0, STEP)
        )
        self._catching_up = app.images.owes_work and not canvas.restless
        self.stale = canvas.restless or app.images.owes_work
        return canvas

    def _handle(self, gestures: Iterable[Gesture]) -> None:
        for gesture in gestures:
            if self.stale and not isinstance(gesture, Hover | Drag):
                self.compose(reuse=True)  # so that a quick second press meets the buttons as they now are
            self.app.handle(gesture)
            self.stale, self._heard_at = True, self.app.now

    def _note_window(self, kind: int, now: float) -> None:
        if kind in (pygame.QUIT, pygame.WINDOWCLOSE):
            self.app.quit()
        elif kind in (pygame.WINDOWMINIMIZED, pygame.WINDOWHIDDEN):
            self.hidden = True
        elif kind in _SPOILS_PICTURE:
            self.app.window.follow(kind, now)
            self.hidden, self.stale = False, True
            self.painter.forget()
