"""The faces of the cards."""

from __future__ import annotations

from dataclasses import dataclass
from pathlib import Path

import pygame

from game.cards import Card, Suit, rank_label
from render.art import inks
from render.art.inks import RGB
from render.art.suits import draw_suit

ASPECT = 1.4
CORNER = 0.07


@dataclass(frozen=True)
class DeckStyle:
    four_colour: bool = False
    large_index: bool = False


def card_size(width: int) -> tuple[int, int]:
    return width, round(width * ASPECT)


def suit_colour(suit: Suit, style: DeckStyle) -> RGB:
    return inks.SUIT_RED if suit in (Suit.HEARTS, Suit.DIAMONDS) else inks.SUIT_BLACK


def draw_face(card: Card, width: int, style: DeckStyle, compact: bool = False) -> pygame.Surface:
    face = pygame.Surface(card_size(width), pygame.SRCALPHA)
    pygame.draw.rect(face, inks.PAPER, face.get_rect(), border_radius=round(width * CORNER))
    colour, strip = suit_colour(card.suit, style), round(width * (0.45 if compact else 0.2))
    pygame.font.init()
    font = pygame.Font(Path(__file__).parent.parent / "fonts" / "Pretendard-Bold.otf", strip)
    face.blit(font.render("" if card.is_joker else rank_label(card.rank), True, colour), (2, 2))
    face.blit(draw_suit(card.suit, strip, colour), (2, strip * 1.3))
    return face
