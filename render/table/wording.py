"""A game's figures, moves and options, put into words."""

from __future__ import annotations

from collections.abc import Callable
from dataclasses import dataclass
from typing import Generic

from game.core.cards import Hand
from game.core.options import Options
from game.core.protocols import Move
from game.core.spec import Game, MoveT, OptionsT
from game.text.language import Catalogue


@dataclass(frozen=True)
class WordingOf(Generic[OptionsT, MoveT]):
    spec: Game
    describe: Callable[[Catalogue, OptionsT], str]  # in a line
    amount: Callable[[Catalogue, float], str]  # points or money, with no plus sign
    move_text: Callable[[Catalogue, MoveT], str]
    move_cards: Callable[[MoveT], Hand]

    @property
    def name(self) -> str:
        return self.spec.name

    def signed(self, words: Catalogue, amount: float) -> str:
        return ("+" if amount > 0 else "") + self.amount(words, amount)

    def with_unit(self, words: Catalogue, amount: float) -> str:
        return words(f"{self.name}.cost", amount=self.amount(words, amount))


Wording = WordingOf[Options, Move]
