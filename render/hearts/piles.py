"""Won tricks: a face-down stack for each taker, and beside it the cards that count, face up."""

from __future__ import annotations

from collections.abc import Sequence
from itertools import zip_longest

from pygame import FRect

from game.core.cards import Card, Suit
from game.hearts.rules import JACK_OF_DIAMONDS, QUEEN_OF_SPADES, Trick
from render.table.places import Layer, Place, Placing

_STEP, _STACK_STEP = 0.54, 1.1  # of a card's width
_LAYERS, _CARDS_A_LAYER = 4, 4


def counts(card: Card, jack_counts: bool) -> bool:
    return card.suit is Suit.HEARTS or card == QUEEN_OF_SPADES or (jack_counts and card == JACK_OF_DIAMONDS)


def piled(tricks: Sequence[Trick], jack_counts: bool, area: FRect, width: float) -> Placing:
    """One seat's. Where the area is short the hearts close up, and the J♦ and Q♠ stay readable."""
    taken = [card for trick in tricks for card in trick.cards]
    rest = [card for card in taken if not counts(card, jack_counts)]
    shown = sorted(
        (card for card in taken if card not in rest), key=lambda card: card.suit is not Suit.HEARTS
    )
    steps = [width * _STEP] * max(0, len(shown) - 1)
    lead, hearts = width * _STACK_STEP, sum(card.suit is Suit.HEARTS for card in shown[:-1])
    if hearts and (excess := lead + width + sum(steps) - area.w) > 0:
        steps[:hearts] = [width * _STEP - excess / hearts] * hearts
    # The stack keeps its place for as long as the others have room beside it.
    x = min(area.centerx - lead, area.right - width / 2 - lead - sum(steps))
    layers = [min(index // _CARDS_A_LAYER, _LAYERS - 1) for index in range(len(rest))]
    for card, layer, above in zip_longest(rest, layers, layers[1:]):
        at = (x - layer * 0.8, area.centery + 1 - layer * 1.2)
        yield card, Place(*at, width, face=0, depth=Layer.TABLE + layer, buried=layer == above)
    for index, card in enumerate(shown):
        at = (x + lead + sum(steps[:index]), area.centery)
        yield card, Place(*at, width, depth=Layer.TABLE + _LAYERS + index, compact=True)
