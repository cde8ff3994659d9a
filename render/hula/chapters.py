"""A round of Hula as its turns."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from itertools import count

from game.core.cards import Card
from game.core.protocols import Event
from game.hula.events import Attached, Discarded, Drew, LaidOut, Melded, Stopped, Thanked
from game.hula.melds import cards_of
from game.text.language import Catalogue
from render.table.chapters import Chapter, Seen

# A turn is named for the first of these that it holds.
_DEEDS = {
    LaidOut: "hula",
    Stopped: "stopped",
    Thanked: "thanked",
    Melded: "melded",
    Attached: "attached",
    Discarded: "discarded",
    Drew: "drew",
}


def chapters(words: Catalogue, names: Sequence[str], moves: Sequence[Seen]) -> list[Chapter]:
    found, numbers = [], count(1)
    for turn in _turns(moves):
        events = [event for move in turn for event in move.events]
        deed = next((deed for kind, deed in _DEEDS.items() if kind in map(type, events)), "declined")
        laid = tuple(card for event in events for card in _laid(event))
        thrown = tuple(card for event in events for card in _thrown(event))
        title, detail = names[turn[0].mover], words(f"review.hula.{deed}")
        groups = (laid, thrown) if laid else (thrown,)
        found.append(Chapter(len(turn), next(numbers) if events else None, title, detail, groups))
    return found


def _turns(moves: Sequence[Seen]) -> Iterator[Sequence[Seen]]:
    start = 0
    for end, move in enumerate(moves, 1):
        if end == len(moves) or moves[end].mover != move.mover or any(map(_thrown, move.events)):
            yield moves[start:end]
            start = end


def _laid(event: Event) -> Sequence[Card]:
    match event:
        case Thanked(meld=meld) | Melded(meld=meld):
            return cards_of(meld.cards)
        case Attached(laid=laid):
            return (laid.card,)
        case LaidOut(melds=melds):
            return [card for meld in melds for card in cards_of(meld.cards)]
    return ()


def _thrown(event: Event) -> Sequence[Card]:
    match event:
        case Discarded(card=card) | LaidOut(discard=Card() as card):
            return (card,)
    return ()
