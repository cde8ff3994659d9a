"""A reason is a fact that sets the best move apart from a rival. The games list theirs with these parts."""

from __future__ import annotations

from collections.abc import Callable, Iterable, Iterator
from dataclasses import dataclass
from typing import TypeVar

from game.core.cards import Card, Hand, Suit
from game.text.language import Phrase

Facts = TypeVar("Facts")
Choice = TypeVar("Choice")
Reason = Callable[[Facts, Choice, Choice], Phrase | None]  # what the seat knows, the best move, a rival


def holding(
    reasons: Iterable[Reason[Facts, Choice]], facts: Facts, best: Choice, rival: Choice
) -> Iterator[Phrase]:
    return filter(None, (reason(facts, best, rival) for reason in reasons))


def kind_of(phrase: Phrase) -> str:
    return phrase.key.rpartition(".")[2]


def by_outcome(**kinds: str) -> dict[str, frozenset[str]]:
    return {outcome: frozenset(names.split()) for outcome, names in kinds.items()}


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
