"""Won tricks: a face-down stack for each taker, and beside it the cards that count, face up."""

from __future__ import annotations

from collections.abc import Sequence

from pygame import FRect

from game.core.cards import Card, Suit
from game.hearts.rules import JACK_OF_DIAMONDS, QUEEN_OF_SPADES, Trick
from render.table.places import Layer, Place, Placing

_STEP, _STACK_STEP = 0.54, 1.1  # of a card's width
_LAYERS = 4  # the most that a stack shows


def counting_cards(tricks: Sequence[Trick], jack_counts: bool) -> list[Card]:
    """The hearts as they were taken, and on top of them the J♦ and the Q♠."""
    taken = [card for trick in tricks for card in trick.cards]
    honours = (JACK_OF_DIAMONDS, QUEEN_OF_SPADES) if jack_counts else (QUEEN_OF_SPADES,)
    return [card for card in taken if card.suit is Suit.HEARTS] + [card for card in honours if card in taken]


def piled(tricks: Sequence[Trick], jack_counts: bool, area: FRect, width: float) -> Placing:
    """One seat's. Where the area is short the hearts close up, and the J♦ and Q♠ stay readable."""
    shown = counting_cards(tricks, jack_counts)
    rest = [card for trick in tricks for card in trick.cards if card not in shown]
    lead = width * _STACK_STEP * bool(rest and shown)
    steps = [width * _STEP] * max(0, len(shown) - 1)
    hearts = sum(card.suit is Suit.HEARTS for card in shown[:-1])
    if hearts and (excess := lead + width + sum(steps) - area.w) > 0:
        steps[:hearts] = [width * _STEP - excess / hearts] * hearts
    x = area.centerx - (lead + sum(steps)) / 2
    layers = min(len(tricks), len(rest), _LAYERS)
    for index, card in enumerate(rest):
        layer = min(index * layers // len(rest), layers - 1)
        is_top = index == len(rest) - 1 or (index + 1) * layers // len(rest) > layer
        at = (x - layer * 0.8, area.centery + 1 - layer * 1.2)
        yield card, Place(*at, width, face=0, depth=Layer.TABLE + layer, buried=not is_top)
    for index, card in enumerate(shown):
        at = (x + lead + sum(steps[:index]), area.centery)
        yield card, Place(*at, width, depth=Layer.TABLE + _LAYERS + index, compact=True)
