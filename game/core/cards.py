"""Cards, and their text form."""

from __future__ import annotations

from collections.abc import Iterable
from enum import IntEnum

from game.text.errors import UserError

RANK_LETTERS = "23456789TJQKA"
SUIT_LETTERS = "CDHS"
SUIT_SYMBOLS = "♣♦♥♠"
JACK, QUEEN, KING, ACE = 11, 12, 13, 14


class Suit(IntEnum):
    CLUBS = 0
    DIAMONDS = 1
    HEARTS = 2
    SPADES = 3
    JOKER = 4

    @property
    def symbol(self) -> str:
        return SUIT_SYMBOLS[self]


SUITS = (Suit.CLUBS, Suit.DIAMONDS, Suit.HEARTS, Suit.SPADES)


class Card(int):
    """A number from 0 to 53: suit × 13 + rank − 2, then the jokers. Get one from `DECK` or `card`."""

    rank: int  # 2 to 14 with the ace high; 0 for a joker
    suit: Suit
    is_heart: bool
    is_joker: bool

    def __init__(self, number: int) -> None:
        self.suit = Suit(number // 13)
        self.is_heart = self.suit is Suit.HEARTS
        self.is_joker = self.suit is Suit.JOKER
        self.rank = 0 if self.is_joker else number % 13 + 2

    def __bool__(self) -> bool:
        return True  # or the 2♣, number 0, would read as "no card"

    def __repr__(self) -> str:
        return f"X{self - 51}" if self.is_joker else RANK_LETTERS[self.rank - 2] + SUIT_LETTERS[self.suit]

    __str__ = __repr__

    def __reduce__(self) -> tuple[object, tuple[str]]:
        return card, (str(self),)

    @property
    def label(self) -> str:
        """As a player writes it: 10♥."""
        return "★" if self.is_joker else rank_label(self.rank) + self.suit.symbol


Hand = tuple[Card, ...]

FULL_DECK: Hand = tuple(Card(number) for number in range(54))
DECK, JOKERS = FULL_DECK[:52], FULL_DECK[52:]
_BY_NAME = {str(each): each for each in FULL_DECK}
# Outline suits, and the selectors that make a suit an emoji, come along when cards are pasted from a chat.
_SPELLINGS = str.maketrans(SUIT_SYMBOLS + "♧♢♡♤", SUIT_LETTERS * 2, "\ufe0e\ufe0f")


def rank_label(rank: int) -> str:
    return "10" if rank == 10 else RANK_LETTERS[rank - 2]


def card_of(rank: int, suit: Suit) -> Card:
    return DECK[suit * 13 + rank - 2]


def standard_spelling(text: str) -> str:
    return text.strip().upper().translate(_SPELLINGS).replace("10", "T")


def card(text: str) -> Card:
    found = _BY_NAME.get(text) or _BY_NAME.get(standard_spelling(text))
    if found is None:
        raise UserError("record.not_a_card", text=text)
    return found


def cards(text: str) -> Hand:
    return tuple(card(word) for word in text.split())


def as_hand(held: Iterable[Card]) -> Hand:
    """Sorted, so that the order in which cards were dealt or written never matters."""
    return tuple(sorted(held))


def write_cards(held: Iterable[Card]) -> str:
    return " ".join(map(str, held))
