"""The interface's icons."""

import pygame

from render.art.drawing import line, paint
from render.art.inks import RGB

_NAMES = """pause play menu close back forward up down first last check plus minus sound muted settings book
chart history globe exit bulb undo eye counter sort skip crown moon broken_heart coin calendar cap warning
meld attach discard draw stop thank flag magnifier sparkle arrow_left arrow_right arrow_up"""
ICONS = tuple(_NAMES.split())


def draw_icon(name: str, size: int, colour: RGB) -> pygame.Surface:
    return paint(line("M5 5H19V19H5Z", colour, 2), (size, size), (0, 0, 24, 24))
