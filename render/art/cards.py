"""The faces of the cards. The figures are imported when first drawn, to keep start-up short."""

from __future__ import annotations

from dataclasses import dataclass

import pygame

from game.core.cards import ACE, JACK, JOKERS, KING, Card, Suit
from render.art import inks
from render.art.aces import ace
from render.art.blank import ASPECT, CORNER, card_size, overprint, print_card, print_two_way
from render.art.drawing import Drawing, fill, group, placed
from render.art.indices import index_mark, rank_mark
from render.art.inks import RGB
from render.art.pips import LAYOUTS, Grid
from render.art.suits import sign

__all__ = ["ASPECT", "CORNER", "DeckStyle", "card_size", "draw_face", "suit_colour"]


@dataclass(frozen=True)
class DeckStyle:
    four_colour: bool = False
    large_index: bool = False


@dataclass(frozen=True)
class _Proportions:
    index_x: float
    index_scale: float
    grid: Grid
    picture_scale: float


_STANDARD = _Proportions(-94, 0.98, Grid(39, 114, 47), 1)
_LARGE_INDEX = _Proportions(-82, 1.4, Grid(24, 112, 38), 0.73)
_INDEX_TOP = -160
_WATERMARK = 0.16  # faint, so that it is never counted as a pip


def suit_colour(suit: Suit, style: DeckStyle) -> RGB:
    match suit:
        case Suit.CLUBS:
            return inks.SUIT_GREEN if style.four_colour else inks.SUIT_BLACK
        case Suit.DIAMONDS:
            return inks.SUIT_BLUE if style.four_colour else inks.SUIT_RED
        case Suit.HEARTS:
            return inks.SUIT_RED
        case Suit.SPADES:
            return inks.SUIT_BLACK
        case Suit.JOKER:
            return inks.SUIT_VIOLET


def draw_face(card: Card, width: int, style: DeckStyle, compact: bool = False) -> pygame.Surface:
    """A compact face is for small cards: everything needed to read it is in its left half."""
    colour = inks.SUIT_RED if card == JOKERS[1] else suit_colour(card.suit, style)
    if compact:
        return print_card(_compact(card, colour), width)
    sizes = _LARGE_INDEX if style.large_index else _STANDARD
    index = placed(index_mark(card, colour), x=sizes.index_x, y=_INDEX_TOP, scale=sizes.index_scale)
    if card.is_joker:
        from render.art.jokers import jester

        picture = placed(jester(card), scale=sizes.picture_scale)
        return print_card(group(picture, index, placed(index, turn=180)), width)
    if card.rank == ACE:
        face = print_two_way(index, width)
        overprint(face, placed(ace(card.suit, colour), scale=sizes.picture_scale), (-92, -116, 184, 232))
        return face
    if _is_court(card):
        from render.art.courts.figures import court_figure
        from render.art.courts.frame import framed

        return print_two_way(group(framed(court_figure(card), style.large_index), index), width)
    return _pip_face(card, width, colour, index, sizes.grid)


def _is_court(card: Card) -> bool:
    return JACK <= card.rank <= KING


def _pip_face(card: Card, width: int, colour: RGB, index: Drawing, grid: Grid) -> pygame.Surface:
    layout = LAYOUTS[card.rank]
    face = print_two_way(group(index, fill(grid.pips(card, layout.two_way), colour)), width)
    if layout.upright:
        overprint(face, fill(grid.pips(card, layout.upright), colour), grid.bounds(layout.upright))
    return face


def _compact(card: Card, colour: RGB) -> Drawing:
    rank = placed(rank_mark(card, colour), x=-58, y=-150, scale=2.45)
    if card.is_joker:
        from render.art.jokers import jester_head

        return group(rank, placed(jester_head(card), x=14, y=46, scale=1.6))
    suit = fill(sign(card.suit, -58, 62, 114), colour)
    if _is_court(card):
        from render.art.courts.figures import court_figure
        from render.art.courts.frame import cameo

        return group(cameo(court_figure(card)), rank, suit)
    return group(fill(sign(card.suit, 58, 104, 104), colour, _WATERMARK), rank, suit)
