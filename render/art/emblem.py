"""The application's icon."""

import pygame

from game.cards import Suit
from render.art import inks
from render.art.suits import draw_suit


def draw_emblem(size: int) -> pygame.Surface:
    return draw_suit(Suit.HEARTS, size, inks.RED)
