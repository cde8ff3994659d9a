"""For each other seat, a grid of the chance that it holds each unseen card."""

from __future__ import annotations

from collections.abc import Mapping, Sequence

from pygame import FRect

from game.bots.appraisal import Holdings
from game.coach.differences import per_cent
from game.core.cards import DECK, SUITS, Card, rank_label
from game.text.language import Catalogue
from render.base import theme
from render.base.geometry import columns, cut_left, cut_top, rows
from render.base.palette import mixed
from render.ui.canvas import UiCanvas
from render.ui.widgets.printed import ruled_heading

_RANKS = sorted({each.rank for each in DECK})
_CARDS = {(each.suit, each.rank): each for each in DECK}
_TALLEST = 196
_DEEPEST = 0.42  # of the tint, so that dark figures stay legible on it


def draw_holdings(
    canvas: UiCanvas, area: FRect, words: Catalogue, names: Sequence[str], holdings: Holdings
) -> None:
    area = cut_top(area, canvas.paragraph(words("why.holdings_text"), area, theme.NOTE, theme.QUIET), 6)[1]
    across = 2 if canvas.wide and len(holdings) > 1 else 1
    down = -(-len(holdings) // across)
    area.h = min(area.h, down * _TALLEST)
    places = [cell for line in rows(area, down, theme.GAP) for cell in columns(line, across, theme.MARGIN)]
    for (seat, chances), place in zip(holdings.items(), places, strict=False):
        head, grid = cut_top(place, 20)
        joker = next((each for each in chances if each.is_joker), None)
        aside = words("why.each_joker", amount=per_cent(chances[joker])) if joker else ""
        ruled_heading(canvas, head, names[seat], aside)
        _draw_grid(canvas, grid, chances)


def _draw_grid(canvas: UiCanvas, area: FRect, chances: Mapping[Card, float]) -> None:
    signs, area = cut_left(area, 20)
    head, *lines = rows(area, 1 + len(SUITS), 1)
    for rank, cell in zip(_RANKS, columns(head, len(_RANKS), 1), strict=True):
        canvas.label(rank_label(rank), cell, theme.CAPTION, theme.QUIET)
    paper, tint = canvas.paint_of(theme.PANEL), canvas.paint_of(theme.COACH)
    for suit, line in zip(SUITS, lines, strict=True):
        canvas.text(suit.symbol, (signs.x + 8, line.centery), theme.SMALL_STRONG)
        for rank, cell in zip(_RANKS, columns(line, len(_RANKS), 1), strict=True):
            chance = chances.get(_CARDS[suit, rank])
            if chance is None:
                canvas.box(cell, theme.CLEAR, 3, theme.INLAY_EDGE)
            else:
                canvas.box(cell, mixed(paper, tint, round(0.04 + _DEEPEST * chance, 2)), 3)
                canvas.label(per_cent(chance), cell, theme.CAPTION if chance >= 0.5 else theme.NOTE)
