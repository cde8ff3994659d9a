"""A round in chapters, as a review lists it: the tricks of Hearts, or the turns of Hula."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from typing import NamedTuple

from game.core.cards import Card, Hand
from game.core.protocols import Event, View
from game.text.language import Catalogue


class Seen(NamedTuple):
    """A move as the reviewed seat saw it. Chapters are made from these alone, so they tell no secret."""

    mover: int
    events: Sequence[Event]
    view: View  # after the move


class Chapter(NamedTuple):
    length: int  # in moves seen
    number: int | None  # none for what is no trick or turn, such as the pass
    title: str
    detail: str
    groups: tuple[Hand, ...]  # an empty group keeps the place of one card
    best: Card | None = None  # the card that took the trick


Chapters = Callable[[Catalogue, Sequence[str], Sequence[Seen]], list[Chapter]]  # with the seats' names
