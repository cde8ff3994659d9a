"""The card counter: what the player has not yet seen."""

from __future__ import annotations

from pygame import FRect

from game.core.cards import ACE, Hand, rank_label
from render.base import theme
from render.base.geometry import columns, cut_left, cut_right, rows
from render.table.places import SUIT_ORDER
from render.ui.canvas import UiCanvas

_RANKS = range(ACE, 1, -1)
_ROOM_FOR_COLUMNS = 215
_MOST_WIDELY_SPACED = 9


def draw_counter(canvas: UiCanvas, rect: FRect, out: Hand) -> None:
    """With room, each rank keeps its column, so that the gaps show what has gone."""
    canvas.box(rect, theme.PLATE, theme.RADIUS, theme.PLATE_EDGE)
    inner, jokers = rect.inflate(-12, -6), sum(card.is_joker for card in out)
    if jokers:
        stars, inner = cut_right(inner, 16)
        for cell in rows(stars, len(SUIT_ORDER), 0)[:jokers]:
            canvas.label("★", cell, theme.NOTE)
    for suit, line in zip(reversed(SUIT_ORDER), rows(inner, len(SUIT_ORDER), 0), strict=True):
        ranks = [card.rank for card in reversed(out) if card.suit is suit]
        mark, line = cut_left(line, 14, 3)
        canvas.label(suit.symbol, mark, theme.SMALL)
        if line.w < _ROOM_FOR_COLUMNS:
            space = "  " if len(ranks) <= _MOST_WIDELY_SPACED else " "
            canvas.label(space.join(map(rank_label, ranks)) or "–", line, theme.SMALL, align="left")
            continue
        for rank, cell in zip(_RANKS, columns(line, len(_RANKS), 0), strict=True):
            text, ink = (rank_label(rank), theme.TEXT) if rank in ranks else ("·", theme.UNLIT)
            canvas.text(text, cell.center, theme.SMALL_STRONG, ink)
