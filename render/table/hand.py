"""What the player is doing with the hand: hovering, selecting, dragging. None of it is part of the game."""

from __future__ import annotations

from collections.abc import Collection, Mapping, Sequence
from dataclasses import dataclass, field
from math import dist

from pygame import FRect

from game.core.cards import Card
from render.base import theme
from render.base.geometry import Point, clamp
from render.base.palette import Paint
from render.table.marks import Mark
from render.table.places import Layer, Place

_HOVER_RISE, RAISED, _SINK = 0.08, 0.18, 0.2  # of the card's width
_MOST_LEAN, _LEAN_STEP, _LEAN_RATE = 14, 2, 0.25


@dataclass
class Grip:
    card: Card
    offset: Point  # from the pointer to the card's centre
    at: Point | None = None  # set once it is a drag
    cards: Sequence[Card] = ()  # all that travel with it
    homes: Sequence[Point] = ()  # of the hand's cards as it was taken up
    may_play: bool = True  # not if it was taken up out of turn
    slot: int | None = None  # where in the hand it would go, while it is dragged sideways
    lean: float = 0  # degrees
    _last_x: float | None = None

    def follow(self, at: Point, origin: Point, hand: FRect) -> None:
        self.at = at
        across, down = abs(at[0] - origin[0]), abs(at[1] - origin[1])
        centre = (at[0] + self.offset[0], at[1] + self.offset[1])
        is_sideways = across > max(down, theme.TAP_SLOP) and at[1] >= hand.top - theme.MARK
        nearest = min(range(len(self.homes)), key=lambda index: dist(self.homes[index], centre))
        self.slot = nearest if is_sideways else None

    def sway(self) -> bool:
        """One step of leaning into the motion. Whether the lean has changed."""
        if self.at is None:
            return False
        speed = 0 if self._last_x is None else self.at[0] - self._last_x
        before, self._last_x = self.angle, self.at[0]
        self.lean += (clamp(speed, -_MOST_LEAN, _MOST_LEAN) - self.lean) * _LEAN_RATE
        return before != self.angle

    @property
    def angle(self) -> int:
        return round(self.lean / _LEAN_STEP) * _LEAN_STEP


@dataclass
class Handling:
    selected: list[Card] = field(default_factory=list)
    hovered: Card | None = None
    cursor: Card | None = None  # the keyboard's
    grip: Grip | None = None
    order: Sequence[Card] = ()  # of the hand, once the player has moved a card within it
    shows_cursor: bool = False
    sunk: Collection[Card] = ()  # may not be played
    marks: Mapping[Card, Mark] = field(default_factory=dict)
    rings: Mapping[Card, Paint] = field(default_factory=dict)

    @property
    def dragged(self) -> Sequence[Card]:
        return self.grip.cards if self.grip and self.grip.at else ()

    def arranged(self, hand: list[Card]) -> list[Card]:
        """In the player's own order, if there is one. A card that is new to it goes last."""
        if self.order:
            hand = [card for card in self.order if card in hand] + [
                card for card in hand if card not in self.order
            ]
        if self.grip and self.grip.slot is not None:
            moved, rest = (
                [card for card in hand if card in self.grip.cards],
                [card for card in hand if card not in self.grip.cards],
            )
            return [*rest[: self.grip.slot], *moved, *rest[self.grip.slot :]]
        return hand

    def forget_order(self) -> None:
        self.order = ()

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
            return Place(x, y, place.width, self.grip.angle, lift=1, depth=Layer.DRAGGED + order, ring=ring)
        if card in self.sunk:
            return place._replace(y=place.y + _SINK * place.width, ring=ring)
        touched = card == self.hovered or (self.grip is not None and card == self.grip.card)
        rise = RAISED if card in self.selected else _HOVER_RISE * touched
        if not (rise or ring):
            return place
        return place._replace(y=place.y - rise * place.width, lift=rise / RAISED * 0.7, ring=ring)
