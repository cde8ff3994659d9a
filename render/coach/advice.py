"""How the coach's findings look: a note on the table, and marks on the hand."""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from math import ceil

from pygame import FRect

from game.coach.hints import Hint
from game.core.cards import Card
from game.core.protocols import View
from game.text.language import Catalogue
from render.base import theme
from render.base.geometry import columns, cut_left, cut_top
from render.table.board import Board
from render.table.wording import Wording
from render.ui.canvas import UiCanvas
from render.ui.widgets.buttons import chip

_TITLE, _LINE = 26, 21
_MOST_LINES = 14


def draw_note(
    canvas: UiCanvas, area: FRect, icon: str, title: str, text: str, table: Sequence[tuple[str, str]] = ()
) -> FRect:
    """From the area's top, as tall as it needs to be."""
    width = area.w - 2 * theme.PAD
    widest = max((canvas.width_of(f"{a}  {b}", theme.SMALL_STRONG) for a, b in table), default=width)
    across = max(1, min(3, int((width + theme.PAD) // (widest + theme.PAD))))
    table = table[: across * _MOST_LINES]
    depth = ceil(len(table) / across)
    text_height = canvas.height_of(text, theme.NOTE_TEXT, width) if text else 0
    inner = FRect(
        area.x + theme.PAD, area.y + 10, width, _TITLE + text_height + depth * _LINE + 4 * bool(table)
    )
    panel = inner.inflate(2 * theme.PAD, 20)
    canvas.box(panel, theme.PANEL, theme.RADIUS, theme.COACH, 1.5)
    head, inner = cut_top(inner, _TITLE)
    mark, head = cut_left(head, 20, theme.GAP)
    canvas.icon(icon, mark.center, 20, theme.COACH)
    canvas.label(title, head, theme.STRONG, theme.COACH, "left")
    canvas.paragraph(text, inner, theme.NOTE_TEXT)
    lanes = columns(cut_top(inner, text_height, 4)[1], across, theme.PAD)
    for index, (name, figure) in enumerate(table):
        lane = lanes[index // depth]
        y = lane.y + (index % depth + 0.5) * _LINE
        taken = canvas.text(figure, (lane.right, y), theme.SMALL_STRONG, theme.QUIET, "right")
        canvas.text(name, (lane.x, y), theme.SMALL, theme.TEXT, "left", lane.w - taken - 6)
    return panel


def cost_text(words: Catalogue, game: Wording, loss: float) -> str:
    """With the sign that the score itself would move by: more points, or less money."""
    return game.signed(words, float(loss if game.spec.lowest_wins else -loss))


def card_costs(words: Catalogue, game: Wording, hint: Hint) -> dict[Card, str]:
    """Where every choice is one card and a short figure, the figures go on the cards. Else none do."""
    moves = [(game.move_cards(each.move), cost_text(words, game, each.loss)) for each in hint.appraisals]
    costs = {cards[0]: cost for cards, cost in moves if len(cards) == 1}
    return costs if len(costs) == len(moves) and game.spec.lowest_wins else {}


def other_choices(words: Catalogue, game: Wording, view: View, hint: Hint) -> list[tuple[str, str]]:
    """Each move but the best, and its cost. Moves that differ only in which joker they use are one row."""
    losses: dict[str, float] = {}
    for each in hint.appraisals:
        losses.setdefault(game.choice_text(words, view, each.move), each.loss)
    return [(text, cost_text(words, game, loss)) for text, loss in losses.items()][1:]


def draw_card_advice(canvas: UiCanvas, board: Board, best: Sequence[Card], costs: Mapping[Card, str]) -> None:
    for card in board.hand:
        if card in board.handling.dragged:
            continue
        if card in best:
            chip(canvas, "", board.above(card), theme.COACH, theme.ON_LIGHT, "bulb")
        elif card in costs:
            chip(canvas, costs[card], board.above(card), style=theme.CAPTION)
