"""What a seat can do in Hula."""

from __future__ import annotations

from dataclasses import dataclass

from game.core import protocols
from game.core.cards import RANK_LETTERS, Card, card, standard_spelling
from game.core.reading import unreadable_move
from game.hula.melds import Laid, as_itself, in_card_order
from game.text.errors import UserError


@dataclass(frozen=True)
class _OneWord(protocols.Move):
    def __str__(self) -> str:
        return type(self).__name__.lower()


class Draw(_OneWord):
    pass


class Stop(_OneWord):
    pass


class Decline(_OneWord):
    pass


class Hula(_OneWord):
    """Lays out the whole hand, in the two-player room."""


@dataclass(frozen=True)
class _OfCards(protocols.Move):
    cards: tuple[Laid, ...]

    def __post_init__(self) -> None:
        object.__setattr__(self, "cards", in_card_order(self.cards))


class Thank(_OfCards):
    """The discard is one of the three cards, or a 7 alone."""

    def __str__(self) -> str:
        return " ".join(map(str, ("thank", *self.cards)))


class LayMeld(_OfCards):
    def __str__(self) -> str:
        return " ".join(map(str, ("meld", *self.cards)))


@dataclass(frozen=True)
class Attach(protocols.Move):
    laid: Laid
    meld: int  # counted from 0, in the order laid

    def __str__(self) -> str:
        return f"attach {self.laid} {self.meld}"


@dataclass(frozen=True)
class Discard(protocols.Move):
    card: Card

    def __str__(self) -> str:
        return f"discard {self.card}"


Move = Draw | Stop | Decline | Hula | Thank | LayMeld | Attach | Discard
Plan = tuple[Move, ...]  # moves of one seat, to be made in this order

_ONE_WORD_MOVES: dict[str, Move] = {str(move): move for move in (Draw(), Stop(), Decline(), Hula())}


def read_laid(text: str) -> Laid:
    name, equals, meaning = text.partition("=")
    held = card(name)
    if not equals:
        return as_itself(held)
    if not held.is_joker:
        raise UserError("hula.record.not_a_joker", text=text)
    meaning = standard_spelling(meaning)
    if len(meaning) == 1 and meaning in RANK_LETTERS:
        return Laid(held, RANK_LETTERS.index(meaning) + 2, None)
    if len(meaning) != 2 or card(meaning).is_joker:
        raise UserError("hula.record.bad_joker", text=text)
    return as_itself(card(meaning))._replace(card=held)


def read_move(text: str) -> Move:
    match "=".join(part.strip() for part in text.lower().split("=")).split():
        case [word] if word in _ONE_WORD_MOVES:
            return _ONE_WORD_MOVES[word]
        case ["thank", *names]:
            return Thank(tuple(map(read_laid, names)))
        case ["meld", *names]:
            return LayMeld(tuple(map(read_laid, names)))
        case ["attach", name, number] if number.isdecimal() and len(number) <= 3:
            return Attach(read_laid(name), int(number))
        case ["discard", name]:
            return Discard(card(name))
    raise unreadable_move(text, "hula")
