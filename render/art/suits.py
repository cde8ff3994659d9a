"""The four suit signs and the jokers' star."""

from __future__ import annotations

from functools import lru_cache

import pygame

from game.core.cards import Suit
from render.art.drawing import fill, paint_in_one_ink
from render.art.inks import RGB
from render.art.paths import moved

# Each is centred on the origin and 100 tall.
SUIT_PATHS = {
    Suit.CLUBS: "M0-50C13-50 22.5-40 22.5-28C22.5-21 19-15 14-9C18-12 22-13.5 27-13.5"
    "C39-13.5 48.5-4 48.5 9"
    "C48.5 22 39 32 26.5 32C16 32 8 26 3.5 17C4 32 8 42 18 47V50H-18V47C-8 42-4 32-3.5 17"
    "C-8 26-16 32-26.5 32"
    "C-39 32-48.5 22-48.5 9C-48.5-4-39-13.5-27-13.5C-22-13.5-18-12-14-9C-19-15-22.5-21-22.5-28"
    "C-22.5-40-13-50 0-50Z",
    Suit.DIAMONDS: "M0-50Q17-22 40 0Q17 22 0 50Q-17 22-40 0Q-17-22 0-50Z",
    Suit.HEARTS: "M0-26C3-39 12-47 24-47C38-47 47-36 47-21C47 4 16 22 0 49C-16 22-47 4-47-21"
    "C-47-36-38-47-24-47C-12-47-3-39 0-26Z",
    Suit.SPADES: "M0-50C14-27 44-13 44 11C44 24 35 32 24 32C15 32 7 27 3.5 19"
    "C4 33 8 42 18 47V50H-18V47C-8 42-4 33-3.5 19C-7 27-15 32-24 32C-35 32-44 24-44 11C-44-13-14-27 0-50Z",
    Suit.JOKER: "M0-48Q6-29 14-15Q30-12 50-12Q34 0 22 11Q25 28 31 47Q15 35 0 28Q-15 35-31 47"
    "Q-25 28-22 11Q-34 0-50-12Q-30-12-14-15Q-6-29 0-48Z",
}


@lru_cache(maxsize=256)
def sign(suit: Suit, x: float, y: float, size: float, turn: float = 0) -> str:
    return moved(SUIT_PATHS[suit], x, y, size / 100, turn)


def draw_suit(suit: Suit, size: int, colour: RGB) -> pygame.Surface:
    return paint_in_one_ink(fill(SUIT_PATHS[suit], colour), size, (-50, -50, 100, 100), colour)
