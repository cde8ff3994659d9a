"""The twelve court figures."""

from __future__ import annotations

from functools import cache

from game.core.cards import JACK, Card, Suit
from render.art.courts import clubs, diamonds, hearts, spades
from render.art.courts.frame import Figure

_HOUSES = {
    Suit.CLUBS: (clubs.jack, clubs.queen, clubs.king),
    Suit.DIAMONDS: (diamonds.jack, diamonds.queen, diamonds.king),
    Suit.HEARTS: (hearts.jack, hearts.queen, hearts.king),
    Suit.SPADES: (spades.jack, spades.queen, spades.king),
}


@cache
def court_figure(card: Card) -> Figure:
    return _HOUSES[card.suit][card.rank - JACK]()
