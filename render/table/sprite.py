"""A card in motion: it eases towards the place that the layout gives it."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from math import cos, dist, inf, pi, sin
from typing import NamedTuple

from pygame import Surface, Vector2, transform

from game.core.cards import Card
from render.art.cards import ASPECT
from render.base import theme
from render.base.geometry import Point, clamp, ease_out
from render.graphics.deck import Deck, Print
from render.graphics.painter import DrawItem
from render.table.backs import Piece
from render.table.places import Layer, Place, Places

_FAR = 260  # points: a journey this long takes the full time, and lifts the card fully
_ANGLE_STEP, _FLYING_FACE_STEP, _FLYING_BACK_STEP = 0.25, 3, 8  # degrees
_LANDING_SIZE = 1.2
_EASED = 6  # the fields of a place that change smoothly
_TURNS_UP_AT = 0.45  # of its flight: a card reaches the hand face down and small, and is turned up there
_ANOTHER_PICTURE = 10  # a wrong size or ring counts as this many degrees of staleness
NOT_KEPT: tuple[object, Sequence[DrawItem]] = (None, ())


class Look(NamedTuple):
    deck: Deck
    face: Print
    width: int  # pixels
    angle: float

    def draw(self, keep: bool = False) -> Surface:
        return self.deck.turned(self.face, self.angle, self.width / self.face.width, keep)


def _nearest(angle: float, step: float) -> float:
    return round(angle / step) * step


def pictures_ahead(deck: Deck, places: Places, pile_width: float, unit: float) -> Iterator[Surface]:
    """Draws, one at each step, what cards will need to fly to these places from a face-down pile."""
    resting = [Sprite(piece, place).wanted(deck, unit) for piece, place in places.items()]
    back = Print(None, round(pile_width * unit))
    steps = round(max(abs(look.angle) for look in resting) / _FLYING_BACK_STEP)
    flying = [Look(deck, back, back.width, step * _FLYING_BACK_STEP) for step in range(-steps, steps + 1)]
    for look in dict.fromkeys([*flying, *sorted(resting, key=lambda each: -each.width)]):
        yield look.draw(keep=True)


class Sprite:
    def __init__(self, piece: Piece, place: Place) -> None:
        self.card = piece if isinstance(piece, Card) else None  # the face, if it has one to show
        self._is_back = self.card is None
        self.origin = self.target = self.pose = place
        self.moving = self.is_settled = False
        self.items = NOT_KEPT  # how it was last drawn at rest
        self.rests_as: tuple[object, ...] | None = None  # the deck and scale for which its picture is final
        self._since = self._duration = self._arc = 0.0
        self._turned: tuple[Look, Surface] | None = None
        self._finished: tuple[tuple[object, ...], Surface] | None = None

    def become(self, piece: Piece) -> None:
        """A card that turns into a back keeps its face until it has turned over."""
        self._is_back, self.rests_as, self.is_settled = not isinstance(piece, Card), None, False
        if isinstance(piece, Card):
            self.card = piece

    def aim(self, target: Place, now: float, pace: float) -> None:
        self.rests_as, self.is_settled = None, False
        # The flight is dated one step back, so that the very next picture already shows movement.
        self.origin, self.target, self._since = self.pose, target, now - theme.FRAME
        unseen = self.origin.buried and target.buried and not self.moving
        stays = self.origin[:_EASED] == target[:_EASED]
        if not pace or unseen or stays or target.depth >= Layer.DRAGGED:
            self._duration = 0
            return
        self._arc = min(1, dist(self.origin[:2], target[:2]) / _FAR + abs(self.origin.face - target.face))
        furthest = theme.SKIM if self.origin.face == 0 and self.origin.depth >= Layer.TABLE else theme.FLIGHT
        usual = theme.NUDGE + (furthest - theme.NUDGE) * self._arc
        self._duration = clamp(usual * pace, theme.NUDGE, theme.LONGEST_FLIGHT)

    def advance(self, now: float) -> None:
        self.moving = now - self._since < self._duration
        if not self.moving:
            self.pose, self.is_settled = self.target, True
            if self._is_back:
                self.card = None
            return
        progress = (now - self._since) / self._duration
        origin, target = self.origin, self.target
        eased = turned = ease_out(progress)
        if origin.face == 0 and target.depth >= Layer.HAND:
            turned = max(0, (progress - _TURNS_UP_AT) / (1 - _TURNS_UP_AT))
        x, y = origin.x + (target.x - origin.x) * eased, origin.y + (target.y - origin.y) * eased
        angle = origin.angle + (target.angle - origin.angle) * eased
        width = origin.width + (target.width - origin.width) * turned
        face = origin.face + (target.face - origin.face) * turned
        lift = origin.lift + (target.lift - origin.lift) * eased
        if origin.face == target.face == 1 and target.width > origin.width / 2:  # a swept card only slides
            lift = max(lift, sin(progress * pi) * self._arc**2 * 0.8)
        depth = max(origin.depth, target.depth) if progress < 0.5 and self._arc > 0.3 else target.depth
        self.pose = Place(x, y, width, angle, face, lift, depth, *target[7:])

    def wanted(self, deck: Deck, unit: float) -> Look:
        pose, shown = self.pose, self._turned and self._turned[0]
        card = self.card if pose.face >= 0.5 else None
        end = self.target if (self.target.face >= 0.5) == bool(card) else self.origin  # that shows this side
        angle, width = self._drawn_angle(), max(8, round(end.width * unit))
        if self.moving and not card and end is self.target and self._is_landing():
            angle = _nearest(end.angle, _ANGLE_STEP)
        elif self.moving and shown and shown.face.card == card and shown.width >= width:
            # A card that shrinks keeps its larger picture on the way.
            return Look(deck, shown.face._replace(ring=pose.ring), shown.width, angle)
        drawn = max(width, round(end.source * unit)) if card else width
        return Look(deck, Print(card, drawn, end.compact and bool(card), pose.ring), width, angle)

    def _is_landing(self) -> bool:
        """Near enough to use its resting picture, which is sharper than a larger one scaled down."""
        pose, target = self.pose, self.target
        return (
            pose.width < target.width * _LANDING_SIZE and abs(pose.angle - target.angle) < _FLYING_BACK_STEP
        )

    def _drawn_angle(self) -> float:
        """Each new angle costs a new picture, so a card in flight uses few, and ends on its resting angle."""
        pose, origin, target = self.pose, self.origin, self.target
        if not self.moving:
            return _nearest(pose.angle, _ANGLE_STEP)
        if pose.face < 0.5:
            return _nearest(pose.angle, _FLYING_BACK_STEP)
        if target.buried or target.face < 0.5:
            return _nearest(origin.angle, _ANGLE_STEP)
        to_go = 0 if origin.face < 0.5 else _nearest(pose.angle - target.angle, _FLYING_FACE_STEP)
        return _nearest(target.angle, _ANGLE_STEP) + to_go

    def staleness(self, wanted: Look) -> float:
        """How far the picture is from the one wanted. Infinite if it shows a face that should be hidden."""
        if self._turned is None or (self._turned[0].face.card and not wanted.face.card):
            return inf
        shown = self._turned[0]
        differences = (shown[:3] != wanted[:3]) + 100 * (shown.face.card != wanted.face.card)
        return abs(shown.angle - wanted.angle) + _ANOTHER_PICTURE * differences

    def redraw(self, look: Look) -> None:
        self._turned = look, look.draw()

    def forget_picture(self) -> None:
        self._turned = self._finished = self.rests_as = None
        self.items = NOT_KEPT

    def image(self, unit: float) -> Surface:
        """The rotated picture, scaled and flipped for this frame."""
        if self.rests_as and self._finished:
            return self._finished[1]
        assert self._turned is not None
        look, picture = self._turned
        zoom = max(8, round(self.pose.width * unit)) / look.width
        squeeze = abs(cos(self.pose.face * pi))
        size = (max(1, round(picture.width * zoom * squeeze)), max(1, round(picture.height * zoom)))
        if self._finished is None or self._finished[0] != (picture, size):
            image = picture if size == picture.size else transform.scale(picture, size)
            self._finished = (picture, size), image
        return self._finished[1]

    def holds(self, point: Point) -> bool:
        """It reaches a little below the card, so that one which rises stays under the pointer."""
        pose = self.pose
        across, down = (Vector2(point) - (pose.x, pose.y)).rotate(-pose.angle)
        half = pose.width * ASPECT / 2
        return abs(across) <= pose.width / 2 and -half <= down <= half * (1 + pose.lift / 2)
