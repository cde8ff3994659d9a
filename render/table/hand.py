"""What the player is doing with the hand: hovering, selecting, dragging. None of it is part of the game."""

from __future__ import annotations

from collections.abc import Collection, Mapping, Sequence
from dataclasses import dataclass, field

from game.core.cards import Card
from render.base.geometry import Point
from render.base.palette import Paint
from render.table.marks import Mark
from render.table.places import Layer, Place

_HOVER_RISE, _SELECTED_RISE, _SINK = 0.08, 0.22, 0.2  # of the card's width


@dataclass
class Grip:
    card: Card
    offset: Point  # from the pointer to the card's centre
    at: Point | None = None  # set once it is a drag
    cards: Sequence[Card] = ()  # all that travel with it


@dataclass
class Handling:
    selected: list[Card] = field(default_factory=list)
    hovered: Card | None = None
    cursor: Card | None = None  # the keyboard's
    grip: Grip | None = None
    shows_cursor: bool = False
    sunk: Collection[Card] = ()  # may not be played
    marks: Mapping[Card, Mark] = field(default_factory=dict)
    rings: Mapping[Card, Paint] = field(default_factory=dict)

    @property
    def dragged(self) -> Sequence[Card]:
        return self.grip.cards if self.grip and self.grip.at else ()

    def toggle(self, card: Card) -> None:
        if card in self.selected:
            self.selected.remove(card)
        else:
            self.selected.append(card)

    def keep_to(self, hand: Collection[Card]) -> None:
        self.selected = [card for card in self.selected if card in hand]
        if self.grip and not all(card in hand for card in self.grip.cards):
            self.grip = None

    def adjust(self, card: Card, place: Place) -> Place:
        """A card's place in the hand, as hovering, selecting and dragging change it."""
        ring = self.rings.get(card)
        if self.grip and self.grip.at and card in self.grip.cards:
            order = self.grip.cards.index(card)
            shift = (order - self.grip.cards.index(self.grip.card)) * place.width * 0.3
            x, y = self.grip.at[0] + self.grip.offset[0] + shift, self.grip.at[1] + self.grip.offset[1]
            return Place(x, y, place.width, lift=1, depth=Layer.DRAGGED + order, ring=ring)
        if card in self.sunk:
            return place._replace(y=place.y + _SINK * place.width, ring=ring)
        touched = card == self.hovered or (self.grip is not None and card == self.grip.card)
        rise = _SELECTED_RISE if card in self.selected else _HOVER_RISE * touched
        if not (rise or ring):
            return place
        return place._replace(y=place.y - rise * place.width, lift=rise / _SELECTED_RISE * 0.7, ring=ring)
