"""The cloth on the table."""

import pygame

from render.art import inks
from render.art.inks import RGB

FELTS = ("forest", "harbour", "claret")


def felt_colour(name: str) -> RGB:
    return (inks.FOREST, inks.HARBOUR, inks.CLARET)[FELTS.index(name)]


def draw_felt(name: str, size: tuple[int, int]) -> pygame.Surface:
    felt = pygame.Surface(size)
    felt.fill(felt_colour(name))
    return felt
