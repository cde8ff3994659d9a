"""A reason is a fact that sets the best move apart from a rival. This picks the one to say."""

from __future__ import annotations

from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass
from typing import TypeVar

from game.core.cards import Card, Hand, Suit
from game.text.language import Phrase

Facts = TypeVar("Facts")
Choice = TypeVar("Choice")
Reason = Callable[[Facts, Choice, Choice], Phrase | None]  # what the seat knows, the best move, a rival

ENOUGH_RIVALS = 0.55  # the share of them that a reason must answer, to be said before a later one


def most_telling(
    reasons: Iterable[Reason[Facts, Choice]], facts: Facts, best: Choice, rivals: Sequence[Choice]
) -> Phrase | None:
    """The first reason that answers enough of the rivals, or else the one that answers most."""
    widest, most = None, 0
    for reason in reasons:
        said = [phrase for rival in rivals if (phrase := reason(facts, best, rival))]
        while said:  # one reason may word itself differently for different rivals
            if (answered := said.count(said[0])) > most:
                widest, most = said[0], answered
            said = [phrase for phrase in said if phrase != said[0]]
        if most >= ENOUGH_RIVALS * len(rivals):
            break
    return widest


@dataclass(frozen=True)
class Row:
    """Several cards in one blank of a sentence."""

    cards: Hand

    @property
    def label(self) -> str:
        return " ".join(each.label for each in self.cards)


def row(cards: Iterable[Card]) -> Row:
    return Row(tuple(sorted(cards)))


def suit_name(suit: Suit) -> Phrase:
    return Phrase(f"reason.suit.{suit.name.lower()}")
