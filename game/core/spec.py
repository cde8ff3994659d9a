"""The one interface through which the record, the engine, the arena and the table see a game."""

from __future__ import annotations

from collections import Counter
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field
from enum import Enum
from random import Random
from typing import TYPE_CHECKING, Any, Protocol

from game.core.cards import Hand, as_hand, cards, write_cards
from game.core.options import Options
from game.text.errors import UserError
from game.text.language import Phrase

if TYPE_CHECKING:
    from game.coach.spec import CoachSpec

LEVELS = ("easy", "normal", "hard", "master")

Scores = tuple[int, ...]
# Each game has frozen dataclasses of its own for these. `str(move)` is the move as a record writes it.
Move = Any
Event = Any


class Refusal(Enum):
    """A rule that a move can break. Each game lists its own; a value is a key in the catalogues."""


class IllegalMove(UserError):
    def __init__(self, refusal: Refusal, /, **values: object) -> None:
        super().__init__(refusal.value, **values)
        self.refusal = refusal


class View(Protocol):
    """What one seat may know, and nothing more."""

    @property
    def seat(self) -> int: ...
    @property
    def hand(self) -> Hand: ...
    @property
    def legal(self) -> Sequence[Move]:
        """Empty when the seat has nothing to do."""


Player = Callable[[Any, Random], Move]  # a game's view in, one of its legal moves out


class Deal(Protocol):
    @property
    def hands(self) -> tuple[Hand, ...]: ...
    def write(self) -> dict[str, object]:
        """The keys that a round of the record has beside its moves."""


class Position(Protocol):
    """An immutable position."""

    @property
    def hands(self) -> tuple[Hand, ...]: ...
    @property
    def turn(self) -> int | None:
        """The seat to move; None once the round is finished."""

    @property
    def scores(self) -> Scores:
        """What the round adds to each total; zeros until it is finished."""

    @property
    def totals(self) -> Scores:
        """The totals before this round."""

    @property
    def ends_game(self) -> bool: ...
    def view(self, seat: int) -> View: ...
    def apply(self, seat: int, move: Move) -> tuple[Position, tuple[Event, ...]]:
        """The next position and what happened on the way. Raises `IllegalMove`."""


@dataclass(frozen=True)
class PurseRules:
    """Of a game whose scores are money."""

    opening: int  # what the player starts with, and what an empty purse is refilled to
    fine: Callable[[Any, int], int]  # options, the rounds given up today with this one


@dataclass(frozen=True)
class GameSpec:
    """One game. Where a function takes a previous round, that is None for the first."""

    name: str
    options: type[Options]
    lowest_wins: bool
    shuffle: Callable[[Any, Random, Any], Deal]  # options, chance, previous round
    read_deal: Callable[[Any, Mapping[str, object]], Deal]  # options, a round of the record
    start: Callable[[Any, Any, Any], Position]  # options, deal, previous round
    read_move: Callable[[str], Move]  # the text after the seat's number
    level: Callable[[str], Player]  # by a name in LEVELS; imports that level only when asked
    subject: Callable[[], CoachSpec]  # what the coach needs; imported only when asked
    # A finished round's log, a seat: what the arena and the statistics count.
    tally: Callable[[Any, int], Mapping[str, int]]
    # Options, deal, number: that round of a game, from a score of zero. None if it is like the first.
    start_at: Callable[[Any, Any, int], Position] | None = None
    rooms: Mapping[str, Options] = field(default_factory=dict, hash=False)  # ready-made options
    purse: PurseRules | None = None

    def __reduce__(self) -> tuple[object, tuple[str]]:
        from game.registry import spec_of

        return spec_of, (self.name,)


def read_hands(raw: object, seats: int, size: int) -> tuple[Hand, ...]:
    if not isinstance(raw, list) or len(raw) != seats or not all(isinstance(hand, str) for hand in raw):
        raise UserError("record.bad_hands", seats=seats)
    hands = tuple(as_hand(cards(text)) for text in raw)
    for seat, hand in enumerate(hands):
        if len(hand) != size:
            raise UserError("record.hand_size", seat=seat, count=len(hand), size=size)
    return hands


def check_whole_deck(piles: Sequence[Hand], deck: Hand) -> None:
    dealt = Counter(each for pile in piles for each in pile)
    faults = {
        "record.card_twice": [each for each, count in dealt.items() if count > 1],
        "record.card_foreign": [each for each in dealt if each not in deck],
        "record.card_missing": [each for each in deck if each not in dealt],
    }
    for key, culprits in faults.items():
        if culprits:
            raise UserError(key, cards=write_cards(culprits))


def unreadable_move(text: str, game: str) -> UserError:
    return UserError("record.not_a_move", text=text, forms=Phrase(f"{game}.move_forms"))
