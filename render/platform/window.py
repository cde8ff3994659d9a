"""The window, and the one place where its pixels, its logical size and our points meet."""

from __future__ import annotations

import os

import pygame
from pygame import Surface

from render.art.emblem import draw_emblem
from render.base import theme
from render.base.geometry import Point
from render.graphics.canvas import is_wide

_ICON_SIZE = 64
_SHARE_OF_DESKTOP = 0.86


def unit_for(pixels: tuple[int, int], density: float) -> float:
    """Pixels to a point. A large window gets a larger table; a small one shrinks only when it must."""
    wide = is_wide(pixels)
    least, usual = (theme.LEAST_WIDE, theme.USUAL_WIDE) if wide else (theme.LEAST_TALL, theme.USUAL_TALL)

    def scale_to(size: tuple[int, int]) -> float:
        return min(pixels[0] / size[0], pixels[1] / size[1])

    return min(scale_to(least), max(density, scale_to(usual)))


class Window:
    def __init__(self, title: str, size: tuple[int, int] | None, fullscreen: bool, exact: bool) -> None:
        # Without this Windows stretches and blurs us on a dense screen. It must precede the video system.
        os.environ.setdefault("SDL_WINDOWS_DPI_SCALING", "1")
        os.environ.setdefault("SDL_VIDEO_ALLOW_SCREENSAVER", "1")
        pygame.display.init()
        pygame.font.init()
        if pygame.display.get_driver() == "x11":
            # X can show our pixels as they are. Going through OpenGL only costs start-up time and memory.
            os.environ.setdefault("SDL_FRAMEBUFFER_ACCELERATION", "0")
        width, height = size or usual_size()
        if not exact:  # a size kept from a larger screen
            width, height = map(min, (width, height), desktop_size())
        size = (max(width, theme.LEAST_WINDOW[0]), max(height, theme.LEAST_WINDOW[1]))
        self.native = pygame.Window(title, size, resizable=True, allow_high_dpi=True)
        self.native.minimum_size = theme.LEAST_WINDOW
        self.native.set_icon(draw_emblem(_ICON_SIZE))
        self.fullscreen = False
        self.set_fullscreen(fullscreen)
        pygame.key.stop_text_input()  # or an input method would swallow the shortcuts

    @property
    def surface(self) -> Surface:
        return self.native.get_surface()

    @property
    def density(self) -> float:
        return self.surface.width / self.native.size[0]

    @property
    def unit(self) -> float:
        return unit_for(self.surface.size, self.density)

    @property
    def points(self) -> Point:
        unit, (width, height) = self.unit, self.surface.size
        return width / unit, height / unit

    def to_points(self, pointer: Point) -> Point:
        scale = self.density / self.unit
        return pointer[0] * scale, pointer[1] * scale

    def set_fullscreen(self, fullscreen: bool) -> None:
        if fullscreen and not self.fullscreen:
            self.native.set_fullscreen(desktop=True)
        elif self.fullscreen and not fullscreen:
            self.native.set_windowed()
        self.fullscreen = fullscreen


def desktop_size() -> tuple[int, int]:
    return pygame.display.get_desktop_sizes()[0]


def usual_size() -> tuple[int, int]:
    desktop = desktop_size()
    width, height = theme.USUAL_WIDE if is_wide(desktop) else theme.USUAL_TALL
    scale = min(desktop[0] / width, desktop[1] / height) * _SHARE_OF_DESKTOP
    return round(width * scale), round(height * scale)
