"""The screen that the window opens on, and the sizes that fit it."""

from __future__ import annotations

import sys

import pygame

from render.base import theme
from render.base.geometry import Size, clamp
from render.graphics.canvas import is_wide

_USUAL_SHARE = 0.86
_BAR = 48  # logical pixels above and below a centred window, for its title and for the taskbar
_FILLING_SHARE = 0.9  # of the height; a Mac's full screen leaves out the strip with the camera
_PLAIN_DPI = 96
_RATES = (30, 240)  # pictures a second


def scale(window: pygame.Window | None = None) -> float:
    """Windows' display scale, such as 1.5, for that window or the main screen. pygame has no call for it."""
    if sys.platform == "win32" and pygame.display.get_driver() == "windows":
        import ctypes

        user32 = ctypes.windll.user32
        dpi: int = (
            user32.GetDpiForWindow(ctypes.c_void_p(window.handle)) if window else user32.GetDpiForSystem()
        )
        return dpi / _PLAIN_DPI
    return 1


def frame_time() -> float:
    """Seconds between two pictures on the quickest screen. One that does not say gives a rate of 0."""
    return 1 / clamp(max(pygame.display.get_desktop_refresh_rates()) or 1 / theme.FRAME, *_RATES)


def fitted(size: Size) -> Size:
    """No larger than leaves the title bar in reach and the taskbar clear."""
    width, height = pygame.display.get_desktop_sizes()[0]
    return min(size[0], width), min(size[1], height - round(2 * _BAR * scale()))


def usual_size() -> Size:
    desktop = pygame.display.get_desktop_sizes()[0]
    width, height = theme.USUAL_WIDE if is_wide(desktop) else theme.USUAL_TALL
    share = min(desktop[0] / width, desktop[1] / height) * _USUAL_SHARE
    return round(width * share), round(height * share)


def is_filled_by(size: Size) -> bool:
    """A Mac's green button fills the screen, and sets no flag to say so."""
    screens = pygame.display.get_desktop_sizes()
    return any(size[0] == width and size[1] >= height * _FILLING_SHARE for width, height in screens)
