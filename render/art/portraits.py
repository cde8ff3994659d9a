"""The four people at the table."""

from enum import Enum, auto

import pygame

from render.art import inks

SITTERS = ("you", "mio", "leo", "noa")


class Mood(Enum):
    CALM = auto()
    BLINK = auto()
    THINKING = auto()
    HAPPY = auto()
    GRIN = auto()
    WINCE = auto()
    SURPRISED = auto()
    SAD = auto()


def draw_portrait(sitter: str, mood: Mood, diameter: int) -> pygame.Surface:
    portrait = pygame.Surface((diameter, diameter), pygame.SRCALPHA)
    pygame.draw.ellipse(portrait, inks.SKIN, portrait.get_rect())
    return portrait
