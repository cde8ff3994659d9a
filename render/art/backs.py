"""The backs of the cards."""

import pygame

from render.art import inks
from render.art.cards import CORNER, card_size

BACKS = ("crimson", "midnight", "jade")


def draw_back(name: str, width: int) -> pygame.Surface:
    back = pygame.Surface(card_size(width), pygame.SRCALPHA)
    colour = (inks.RED, inks.NAVY, inks.JADE)[BACKS.index(name)]
    pygame.draw.rect(back, colour, back.get_rect(), border_radius=round(width * CORNER))
    return back
