"""Hearts' figures, moves and house rules, put into words."""

from __future__ import annotations

from dataclasses import fields

from game.core.cards import Hand
from game.hearts.moves import Move, Pass
from game.hearts.rules import HouseRules
from game.text.language import Catalogue


def points(words: Catalogue, amount: float) -> str:
    return (str(amount) if isinstance(amount, int) else f"{round(amount, 1) + 0:.1f}").replace("-", "−")


def move_cards(move: Move) -> Hand:
    return move.cards if isinstance(move, Pass) else (move.card,)


def move_text(words: Catalogue, move: Move) -> str:
    return " ".join(card.label for card in move_cards(move))


def describe(words: Catalogue, house: HouseRules) -> str:
    changed = [option.name for option in fields(house)[1:] if getattr(house, option.name) != option.default]
    return " · ".join(
        [words("hearts.to", target=house.target), *(words(f"hearts.option.{n}") for n in changed)]
    )
