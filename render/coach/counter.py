"""The card counter: what the player has not yet seen."""

from __future__ import annotations

from pygame import FRect

from game.cards import Hand, rank_label
from render import theme
from render.canvas import Canvas
from render.geometry import cut_left, rows
from render.table.places import SUIT_ORDER


def draw_counter(canvas: Canvas, rect: FRect, out: Hand) -> None:
    canvas.box(rect, theme.PLATE, theme.RADIUS, theme.PLATE_EDGE)
    inner = rect.inflate(-12, -6)
    jokers = sum(card.is_joker for card in out)
    for suit, line in zip(reversed(SUIT_ORDER), rows(inner, len(SUIT_ORDER), 0), strict=True):
        ranks = [rank_label(card.rank) for card in reversed(out) if card.suit is suit]
        ranks += ["★" * jokers] * (jokers > 0 and suit is SUIT_ORDER[0])
        mark, line = cut_left(line, 14, 3)
        canvas.label(suit.symbol, mark, theme.SMALL)
        canvas.label(" ".join(ranks) or "–", line, theme.NOTE, theme.TEXT, "left")
