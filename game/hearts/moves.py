"""What a seat can do in Hearts, and what can happen when it does."""

from __future__ import annotations

from dataclasses import dataclass
from functools import cache, lru_cache

from game.core import protocols
from game.core.cards import Card, Hand, as_hand, card, write_cards
from game.core.reading import unreadable_move
from game.hearts.rules import Trick


@dataclass(frozen=True)
class Pass(protocols.Move):
    cards: Hand

    def __post_init__(self) -> None:
        object.__setattr__(self, "cards", as_hand(self.cards))

    def __str__(self) -> str:
        return _pass_text(self.cards)


# A hand has 286 passes, which a host lists again for each state. There are 22,100 in all.
legal_pass = cache(Pass)


@lru_cache(maxsize=2**15)
def _pass_text(cards: Hand) -> str:
    return f"pass {write_cards(cards)}"


@dataclass(frozen=True)
class Play(protocols.Move):
    card: Card

    def __str__(self) -> str:
        return f"play {self.card}"


Move = Pass | Play


def read_move(text: str) -> Move:
    match text.lower().split():
        case ["pass", *names]:
            return Pass(tuple(map(card, names)))
        case ["play", name]:
            return Play(card(name))
    raise unreadable_move(text, "hearts")


@dataclass(frozen=True)
class PassChosen(protocols.Event):
    seat: int


@dataclass(frozen=True)
class CardsExchanged(protocols.Event):
    seconds = 1.6


@dataclass(frozen=True)
class CardPlayed(protocols.Event):
    seat: int
    card: Card


@dataclass(frozen=True)
class HeartsBroken(protocols.Event):
    seat: int


@dataclass(frozen=True)
class TrickTaken(protocols.Event):
    seconds = 1.3
    trick: Trick


@dataclass(frozen=True)
class MoonShot(protocols.Event):
    seat: int


@dataclass(frozen=True)
class SunShot(protocols.Event):
    """With the last trick. The moon has been told already, or in the same move."""

    seat: int


Event = PassChosen | CardsExchanged | CardPlayed | HeartsBroken | TrickTaken | MoonShot | SunShot
