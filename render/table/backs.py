"""Face-down cards. The window does not know what they are, so each is only a number."""

from __future__ import annotations

from collections.abc import Hashable
from itertools import count

from game.core.cards import FULL_DECK, Card


class Back(int):
    """Never equal to a card. A plain number, since pieces are looked up many times in each frame."""


Piece = Card | Back  # what a sprite stands for


class Backs:
    """Each pile keeps its backs from one frame to the next, so that only those that come or go move."""

    def __init__(self) -> None:
        self._numbers = count(len(FULL_DECK))
        self._piles: dict[Hashable, tuple[Back, ...]] = {}

    def of(self, pile: Hashable, size: int, from_top: bool = False) -> tuple[Back, ...]:
        """The top one first. Unless `from_top`, a back leaves from some place within, as from a hand."""
        backs = self._piles.get(pile, ())
        while len(backs) > size:
            gone = 0 if from_top else sum(backs) * 7 // 3 % len(backs)
            backs = backs[:gone] + backs[gone + 1 :]
        if len(backs) < size:
            new = tuple(Back(next(self._numbers)) for _ in range(size - len(backs)))
            backs = new + backs if from_top else backs + new
        self._piles[pile] = backs
        return backs
