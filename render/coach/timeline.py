"""A round as the stills that a review steps through, and the chapters that they fall into."""

from __future__ import annotations

from collections.abc import Collection, Sequence
from dataclasses import dataclass, replace
from typing import NamedTuple

from game.core.match import RoundLog
from game.core.protocols import Event, Position
from game.text.language import Catalogue
from render.table.chapters import Chapter, Chapters, Seen


@dataclass(frozen=True)
class Still:
    position: Position
    index: int  # how many moves have been made
    shown: int | None = None  # the index of the move just made; none for the deal and for the result
    events: Sequence[Event] = ()  # of that move


class Entry(NamedTuple):
    chapter: Chapter
    stills: range


class Timeline:
    """The deal, the table after each move, and the result.

    An opponent's move that nobody saw gets no still, so a review cannot show a declined thank.
    """

    def __init__(
        self, log: RoundLog, seat: int, chapters: Chapters, words: Catalogue, names: Sequence[str]
    ) -> None:
        stills, seen, position = [Still(log.opening, 0)], [], log.opening
        for index, (mover, move) in enumerate(log.moves):
            position, events = position.apply(mover, move)
            if events or mover == seat:
                stills.append(Still(position, index + 1, index, events))
                seen.append(Seen(mover, events, position.view(seat)))
            else:
                stills[-1] = replace(stills[-1], position=position, index=index + 1)
        if log.moves and position.turn is None:
            stills.append(Still(position, len(log.moves)))
        self.stills = stills
        self.entries: list[Entry] = []
        start = 1
        for chapter in chapters(words, names, seen):
            self.entries.append(Entry(chapter, range(start, start + chapter.length)))
            start += chapter.length

    def showing(self, moves: Collection[int]) -> list[int]:
        """The stills that show these moves."""
        return [number for number, still in enumerate(self.stills) if still.shown in moves]

    def entry_at(self, still: int) -> int:
        """Its place in the list: -1 for the deal, and one past the last for the result."""
        return sum(entry.stills.stop <= still for entry in self.entries) if still else -1

    def stop_in(self, entry: int, mistakes: Collection[int]) -> int:
        """Where a jump lands: on the entry's first mistake, or else at its end."""
        if not 0 <= entry < len(self.entries):
            return 0 if entry < 0 else len(self.stills) - 1
        stills = self.entries[entry].stills
        return next((number for number in stills if self.stills[number].shown in mistakes), stills[-1])
