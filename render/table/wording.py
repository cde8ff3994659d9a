"""A game's figures, moves and options, put into words."""

from __future__ import annotations

from collections.abc import Callable
from dataclasses import dataclass, field
from typing import Generic

from game.core.cards import Hand
from game.core.options import Options
from game.core.protocols import Move, View
from game.core.spec import Game, MoveT, OptionsT
from game.text.language import Catalogue


@dataclass(frozen=True)
class WordingOf(Generic[OptionsT, MoveT]):
    spec: Game
    describe: Callable[[Catalogue, OptionsT], str]  # in a line
    amount: Callable[[Catalogue, float], str]  # points or money, with no plus sign
    move_text: Callable[[Catalogue, MoveT], str]
    move_cards: Callable[[MoveT], Hand]
    # Where a move's cards go, if its text would fit another legal move too.
    move_target: Callable[[View, MoveT], str] | None = field(default=None, kw_only=True)

    @property
    def name(self) -> str:
        return self.spec.name

    def signed(self, words: Catalogue, amount: float) -> str:
        return ("+" if amount > 0 else "") + self.amount(words, amount)

    def with_unit(self, words: Catalogue, amount: float) -> str:
        return words(f"{self.name}.cost", amount=self.amount(words, amount))

    def outcome(self, words: Catalogue, score: int) -> str:
        """A seat's result for a round."""
        if self.spec.lowest_wins:
            return self.with_unit(words, score)
        return self.signed(words, score) if score else words("review.even")

    def choice_text(self, words: Catalogue, view: View, move: MoveT) -> str:
        """The same for two legal moves only if they come to the same."""
        text, target = self.move_text(words, move), self.move_target and self.move_target(view, move)
        return f"{text} → {target}" if target else text


Wording = WordingOf[Options, Move]
