"""The blank card that faces and backs are printed on: 250 by 350 units, with the origin at its centre."""

from __future__ import annotations

import math

import pygame

from render.art import inks
from render.art.drawing import Box, Drawing, group, paint, shape
from render.art.paths import rounded

WIDTH, HEIGHT = 250, 350
ASPECT = HEIGHT / WIDTH
CORNER = 0.07  # the corners' radius, as a share of the width


def card_size(width: int) -> tuple[int, int]:
    return width, round(width * ASPECT)


def print_card(drawing: Drawing, width: int) -> pygame.Surface:
    return _print_rows(drawing, width, card_size(width)[1])


def print_two_way(upper_half: Drawing, width: int) -> pygame.Surface:
    """A card that is the same either way up. What the drawing has below the middle is cut off."""
    card = pygame.Surface(card_size(width), pygame.SRCALPHA)
    upper = _print_rows(upper_half, width, math.ceil(card.height / 2))
    lower = pygame.transform.flip(upper, True, True)
    card.blit(upper, (0, 0), special_flags=pygame.BLEND_RGBA_MAX)
    card.blit(lower, (0, card.height - lower.height), special_flags=pygame.BLEND_RGBA_MAX)
    return card


def overprint(card: pygame.Surface, drawing: Drawing, within: Box) -> None:
    """Add a drawing to a printed card, painting only the pixels that the box covers."""
    if not card.width:
        return
    across, down = card.width / WIDTH, card.height / HEIGHT
    left, top = int((within[0] + WIDTH / 2) * across), int((within[1] + HEIGHT / 2) * down)
    size = int(within[2] * across) + 2, int(within[3] * down) + 2
    view = left / across - WIDTH / 2, top / down - HEIGHT / 2, size[0] / across, size[1] / down
    card.blit(paint(drawing, size, view), (left, top))


def _print_rows(drawing: Drawing, width: int, rows: int) -> pygame.Surface:
    if width < 1:
        return pygame.Surface((0, 0), pygame.SRCALPHA)
    edge = max(WIDTH / width, 1)  # a pixel at least, to part one card from the next in a fan
    x, y = (WIDTH - edge) / 2, (HEIGHT - edge) / 2
    paper = shape(rounded(-x, -y, x, y, WIDTH * CORNER - edge / 2), inks.PAPER, inks.PAPER_EDGE, edge)
    view = -WIDTH / 2, -HEIGHT / 2, WIDTH, HEIGHT * rows / card_size(width)[1]
    card = paint(group(paper, drawing), (width, rows), view)
    # Clear pixels are black, which would bleed into the corners when the card is turned or scaled.
    rim = math.ceil(width * CORNER * 0.3)
    for side in (0, 0, width, rim), (0, 0, rim, rows), (width - rim, 0, rim, rows):
        card.fill(inks.PAPER_EDGE, side, pygame.BLEND_RGB_MAX)
    card.fill(inks.PAPER_EDGE, (0, card_size(width)[1] - rim, width, rim), pygame.BLEND_RGB_MAX)
    return card
