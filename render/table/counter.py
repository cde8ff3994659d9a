"""The card counter: what the player has not yet seen."""

from __future__ import annotations

from pygame import FRect

from game.core.cards import ACE, Hand, rank_label
from render.base import theme
from render.base.geometry import columns, cut_left, cut_right, rows
from render.table.places import SUIT_ORDER
from render.ui.canvas import UiCanvas

_RANKS = range(ACE, 1, -1)
_ROOM_FOR_COLUMNS, _ROOM_FOR_ROWS = 190, 64
_MORE_FOR_TEN = 0.5  # of a column
_MOST_WIDELY_SPACED = 9


def draw_counter(canvas: UiCanvas, rect: FRect, out: Hand) -> None:
    """With room, each rank keeps its column, so that the gaps show what has gone."""
    with canvas.ground(paper=True):
        canvas.card_stock(rect)
        _draw_ranks(canvas, rect.inflate(-18, -12), out)


def _draw_ranks(canvas: UiCanvas, inner: FRect, out: Hand) -> None:
    jokers, lanes = sum(card.is_joker for card in out), 2 if inner.h < _ROOM_FOR_ROWS else 1
    if jokers:
        stars, inner = cut_right(inner, 16)
        for cell in rows(stars, len(SUIT_ORDER) // lanes, 0)[:jokers]:
            canvas.label("★", cell, theme.NOTE)
    lines = [
        line for lane in columns(inner, lanes, theme.GAP) for line in rows(lane, len(SUIT_ORDER) // lanes, 0)
    ]
    for suit, line in zip(reversed(SUIT_ORDER), lines, strict=True):
        ranks = [card.rank for card in reversed(out) if card.suit is suit]
        mark, line = cut_left(line, 14, 3)
        canvas.label(suit.symbol, mark, theme.SMALL)
        if line.w < _ROOM_FOR_COLUMNS:
            space = "  " if len(ranks) <= _MOST_WIDELY_SPACED else " "
            canvas.label(space.join(map(rank_label, ranks)) or "–", line, theme.SMALL, align="left")
            continue
        pitch = line.w / (len(_RANKS) + _MORE_FOR_TEN)
        for rank in _RANKS:
            cell, line = cut_left(line, pitch * (1 + _MORE_FOR_TEN * (rank == 10)))
            text, ink = (rank_label(rank), theme.TEXT) if rank in ranks else ("·", theme.UNLIT)
            canvas.text(text, cell.center, theme.SMALL_STRONG, ink)
