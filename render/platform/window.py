"""The window, and the one place where its pixels, its logical size and our points meet."""

from __future__ import annotations

import os

import pygame
from pygame import Surface

from render.art.emblem import draw_emblem
from render.base import theme
from render.base.geometry import Point, Size
from render.graphics.canvas import is_wide
from render.platform import desktop
from render.platform.placement import Placement

_ICON_SIZE = 64
_HINTS = {  # SDL reads these as the video system starts
    # Or Windows blurs us. Not SDL_WINDOWS_DPI_SCALING: that measures the desktop and windows differently.
    "SDL_WINDOWS_DPI_AWARENESS": "permonitorv2",
    "SDL_IME_SHOW_UI": "1",  # an input method's candidates
    "SDL_VIDEO_ALLOW_SCREENSAVER": "1",
}


def unit_for(pixels: tuple[int, int], density: float) -> float:
    """Pixels to a point. A large window gets a larger table; a small one shrinks only when it must."""
    wide = is_wide(pixels)
    least, usual = (theme.LEAST_WIDE, theme.USUAL_WIDE) if wide else (theme.LEAST_TALL, theme.USUAL_TALL)

    def scale_to(size: tuple[int, int]) -> float:
        return min(pixels[0] / size[0], pixels[1] / size[1])

    return min(scale_to(least), max(density, scale_to(usual)))


class Window:
    """Its size, and the pointer, are in the system's own measure: pixels, but logical ones on a Mac."""

    def __init__(self, title: str, size: Size | None, exact: bool, maximised: bool, fullscreen: bool) -> None:
        for hint, value in _HINTS.items():
            os.environ.setdefault(hint, value)
        pygame.display.init()
        pygame.font.init()
        if pygame.display.get_driver() == "x11":
            # X can show our pixels as they are. Going through OpenGL only costs start-up time and memory.
            os.environ.setdefault("SDL_FRAMEBUFFER_ACCELERATION", "0")
        width, height = size if size and exact else desktop.fitted(size or desktop.usual_size())
        size = (max(width, theme.LEAST_WINDOW[0]), max(height, theme.LEAST_WINDOW[1]))
        self.native = pygame.Window(title, size, resizable=True, allow_high_dpi=True)
        self.native.minimum_size = theme.LEAST_WINDOW
        self.native.set_icon(draw_emblem(_ICON_SIZE))
        self.placement = Placement(size, maximised)
        self._scale, self.frame_time = desktop.scale(self.native), desktop.frame_time()
        self.fullscreen = fullscreen
        if fullscreen:
            self.native.set_fullscreen(desktop=True)
        elif maximised:
            self.native.maximize()
        pygame.key.stop_text_input()  # or an input method would swallow the shortcuts

    @property
    def surface(self) -> Surface:
        return self.native.get_surface()

    @property
    def density(self) -> float:
        """Pixels to a logical pixel, which is about as large on every screen."""
        return self._pixel_ratio * self._scale

    @property
    def unit(self) -> float:
        return unit_for(self.surface.size, self.density)

    @property
    def points(self) -> Point:
        unit, (width, height) = self.unit, self.surface.size
        return width / unit, height / unit

    @property
    def _pixel_ratio(self) -> float:
        return self.surface.width / self.native.size[0]

    def to_points(self, pointer: Point) -> Point:
        scale = self._pixel_ratio / self.unit
        return pointer[0] * scale, pointer[1] * scale

    def from_points(self, point: Point) -> tuple[int, int]:
        scale = self.unit / self._pixel_ratio
        return round(point[0] * scale), round(point[1] * scale)

    def follow(self, event_kind: int, now: float) -> None:
        """For each event after which all is drawn again, so that the scale is always the picture's."""
        self._scale, self.frame_time = desktop.scale(self.native), desktop.frame_time()
        if self.fullscreen:
            return
        if event_kind in (pygame.WINDOWMAXIMIZED, pygame.WINDOWRESTORED):
            self.placement.set_maximised(event_kind == pygame.WINDOWMAXIMIZED, now)
        elif event_kind == pygame.WINDOWSIZECHANGED and not desktop.is_filled_by(self.native.size):
            self.placement.resized(self.native.size, now)

    def resize(self, size: Size) -> None:
        self.placement = Placement(desktop.fitted(size), maximised=False)
        self.set_fullscreen(False)
        self.native.restore()
        self.native.size = self.placement.size

    def set_fullscreen(self, fullscreen: bool) -> None:
        # SDL 2 loses either the maximised state or the size beneath it on the way through full screen.
        if fullscreen and not self.fullscreen:
            self.native.restore()
            self.native.set_fullscreen(desktop=True)
        elif self.fullscreen and not fullscreen:
            self.native.set_windowed()
            if self.placement.maximised:
                self.native.maximize()
        self.fullscreen = fullscreen
