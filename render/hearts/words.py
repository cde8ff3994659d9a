"""Hearts' moves, put into words."""

from __future__ import annotations

from game.core.cards import Hand
from game.hearts.moves import Move, Pass
from game.text.language import Catalogue


def move_cards(move: Move) -> Hand:
    return move.cards if isinstance(move, Pass) else (move.card,)


def move_text(words: Catalogue, move: Move) -> str:
    return " ".join(card.label for card in move_cards(move))
