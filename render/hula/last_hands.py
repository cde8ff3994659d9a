"""The hands at the end of a round, as the results show them."""

from __future__ import annotations

from typing import NamedTuple

from pygame import FRect

from game.core.cards import Card
from game.hula.plans import counted_layout
from game.hula.position import Position
from game.hula.rules import Ending
from render.art.cards import ASPECT
from render.base import theme
from render.base.geometry import cut_left
from render.graphics.deck import Deck
from render.ui.canvas import UiCanvas
from render.ui.widgets.cards import card_row

_MOST_LAID, _WIDEST, _SPREAD, _SPARED = 8, 60, 0.62, 0.7


class ShownHand(NamedTuple):
    counted: list[Card]
    spared: list[Card]  # left out of the total, in the two-player room


def shown_hand(position: Position, seat: int) -> ShownHand:
    """A seat that went out shows what it laid."""
    assert position.settlement
    counted = hand = position.settlement.hands[seat]
    if not hand:
        laid = [each.card for meld in position.melds if meld.owner == seat for each in meld.cards]
        return ShownHand(laid[:_MOST_LAID], [])
    if position.room.hula_only and position.settlement.ending is Ending.STOCK_EMPTY:
        counted = counted_layout(position.view(seat), seat).left
    shown = sorted(hand, key=lambda card: (card.is_joker, card.rank % 14))
    return ShownHand(
        [card for card in shown if card in counted], [card for card in shown if card not in counted]
    )


def draw_hand(canvas: UiCanvas, deck: Deck, area: FRect, hand: ShownHand, anchor: float) -> None:
    """Cards that do not count stand apart, and smaller."""
    width = min(_WIDEST, area.h / ASPECT, area.w / 3.6)
    if hand.spared:
        spans = [1 + _SPREAD * (len(cards) - 1) if cards else 0 for cards in hand]
        whole = spans[0] + spans[1] * _SPARED
        width = min(width, (area.w - theme.GAP) / whole)
        area = area.move((area.w - theme.GAP - width * whole) * anchor, 0)
        area, apart = cut_left(area, width * spans[0], theme.GAP)
        card_row(canvas, deck, hand.spared, apart, width * _SPARED, spread=_SPREAD, anchor=0)
    card_row(canvas, deck, hand.counted, area, width, spread=_SPREAD, anchor=anchor)
