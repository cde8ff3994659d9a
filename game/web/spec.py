"""The one interface through which the host words a game for the page."""

from __future__ import annotations

from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass
from typing import Generic, cast

from game.core.cards import Card, Hand
from game.core.options import Options
from game.core.protocols import Event, Move, Scores, View
from game.core.spec import OptionsT, ViewT
from game.text.language import Catalogue
from game.web.parts import Choices, Shown, Table, Way


@dataclass(frozen=True)
class Sight(Generic[ViewT]):
    """All that a page is worded from. It holds one seat's view, so no wording can give a card away."""

    words: Catalogue
    names: Sequence[str]
    view: ViewT
    events: Sequence[Event]
    scores: Scores
    is_asked: bool
    claims_open: bool
    over: bool

    def tell(self, key: str, seat: int, **values: object) -> str:
        """A sentence about a seat. `person` picks the verb's form: 1 for "plays", and 2 for "play"."""
        is_mine = seat == self.view.seat
        name = self.words("seat.you") if is_mine else self.names[seat]
        return self.words(key, name=name, person=1 + is_mine, **values)


@dataclass(frozen=True)
class WebSpecOf(Generic[OptionsT, ViewT]):
    table: Callable[[Sight[ViewT]], Table]
    choices: Callable[[Sight[ViewT], Hand], Choices]  # with those cards of the hand selected
    amount: Callable[[Catalogue, int], str]  # a score
    describe: Callable[[Catalogue, OptionsT], str]

    def shared(self) -> WebSpec:
        """Without its own types, as `GameSpec.shared` is."""
        return cast("WebSpec", self)


WebSpec = WebSpecOf[Options, View]


def shown(card: Card) -> Shown:
    return Shown(str(card), card.label)


def way(*moves: Move) -> Way:
    return Way([str(move) for move in moves])


def listed(parts: Iterable[str]) -> str:
    return ", ".join(filter(None, parts))
