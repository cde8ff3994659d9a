"""The cards that lie face up on the felt: each seat's melds and discards, and the last discard."""

from __future__ import annotations

from collections.abc import Iterator
from typing import NamedTuple

from pygame import FRect

from game.core.cards import Card
from game.hula.events import Discarded, LaidOut, Melded, Thanked
from game.hula.view import View
from render.art.cards import ASPECT
from render.hula.layout import FACE_ROOM, FIRST_ROOM, HulaLayout, discards_each
from render.hula.melds import STEP, MeldSpot, slots_in, span, spot_in
from render.table.places import Layer, Place

_PAD = 3


class Spread(NamedTuple):
    spots: tuple[MeldSpot, ...]  # in the order of the view's melds
    places: dict[Card, Place]  # of all but the last discard
    last: tuple[int, Card] | None  # who threw the card on the pile, and the card
    row_ends: dict[int, float]  # by seat, the right edge of the cards in its row, if it has any


def spread_of(view: View, layout: HulaLayout) -> Spread:
    thrown = [(seat, card) for seat, card in _throws(view) if card in view.discards]
    # A thank leaves the pile bare: the discard before it has already gone to its thrower's row.
    last = thrown.pop() if thrown and thrown[-1] == _throws(view)[-1] else None
    spots, places = tuple(_spots(view, layout)), {}
    for meld, spot in zip(view.melds, spots, strict=True):
        for order, (laid, centre) in enumerate(zip(meld.cards, spot.centres, strict=True)):
            places[laid.card] = Place(*centre, spot.width, depth=Layer.TABLE + 70 + order, compact=True)
    ends = {}
    for seat in range(len(layout.seats)):
        for card, place in _row(view, layout, seat, [card for thrower, card in thrown if thrower == seat]):
            places[card], ends[seat] = place, place.x + place.width / 2
    return Spread(spots, places, last, ends)


def _side(view: View, seat: int) -> int:
    return (seat - view.seat) % len(view.counts)


def _throws(view: View) -> list[tuple[int, Card]]:
    throws = []
    for event in view.history:
        match event:
            case Discarded(seat, card) | LaidOut(seat, discard=Card() as card):
                throws.append((seat, card))
    return throws


def _spots(view: View, layout: HulaLayout) -> Iterator[MeldSpot]:
    opened = {event.index: event.meld for event in view.history if isinstance(event, Melded | Thanked)}
    owners, jokers = [meld.owner for meld in view.melds], view.room.jokers
    slots = {seat: slots_in(layout.melds[_side(view, seat)], owners.count(seat), jokers) for seat in owners}
    for index, meld in enumerate(view.melds):
        opening = opened.get(index, meld).cards
        below = meld.cards.index(opening[0]) if meld.is_run else 0
        below -= len(opening) == 1  # a lone 7 lies where the middle card of three would
        yield spot_in(slots[meld.owner][owners[:index].count(meld.owner)], meld, below)


def row_room(view: View, layout: HulaLayout, seat: int) -> FRect:
    """The part of a seat's row that is for its discards."""
    side = _side(view, seat)
    row, lead = layout.discards[side].inflate(-2 * _PAD, -_PAD), FACE_ROOM * (not layout.seats[side].rail)
    return FRect(row.x + lead, row.y, row.w - lead - FIRST_ROOM * (seat == view.first), row.h)


def _row(view: View, layout: HulaLayout, seat: int, cards: list[Card]) -> Iterator[tuple[Card, Place]]:
    """Sized for the seat's share of the stock, so that the row need not close up as it fills."""
    room, share = row_room(view, layout, seat), discards_each(len(view.counts))
    width = int(min(room.h / ASPECT, room.w / span(max(share, len(cards)))))
    for index, card in enumerate(cards):
        x = room.x + width * (0.5 + index * STEP)
        yield card, Place(x, room.centery, width, depth=Layer.TABLE + index, compact=True)
