"""All the cards at a table: which sprite stands for which, and the order in which they are drawn."""

from __future__ import annotations

from collections.abc import Iterator
from math import inf
from operator import attrgetter

from game.core.cards import Card
from render.base.geometry import Point
from render.graphics.deck import Deck
from render.table.backs import Piece
from render.table.places import Places
from render.table.sprite import NOT_KEPT, Sprite
from render.ui.canvas import UiCanvas

_DEPTH = attrgetter("pose.depth")


class Sprites:
    def __init__(self) -> None:
        self._sprites: dict[Piece, Sprite] = {}
        self._undrawn: list[Sprite] = []
        self._size: Point | None = None

    def __contains__(self, card: Card) -> bool:
        return card in self._sprites

    def __iter__(self) -> Iterator[Sprite]:
        return iter(self._sprites.values())

    def __getitem__(self, card: Card) -> Sprite:
        return self._sprites[card]

    def forget_pictures(self) -> None:
        """Frees the images of a table that has been left, which the garbage collector may keep for long."""
        for sprite in self._sprites.values():
            sprite.forget_picture()

    def at(self, point: Point, among: list[Card]) -> Card | None:
        under = [self._sprites[card] for card in among if card in self._sprites]
        top = max(
            (each for each in under if each.holds(point)), key=lambda each: each.pose.depth, default=None
        )
        return top.card if top else None

    def arrange(self, canvas: UiCanvas, deck: Deck, places: Places, now: float, pace: float) -> None:
        """With a pace of 0, or in a window of a new size, cards go straight to their places."""
        pace, self._size = pace * (canvas.size == self._size), canvas.size
        if places.keys() != self._sprites.keys():
            self._hand_over(places)
        shown, unfinished, style = [], [], (deck, canvas.unit)
        for piece, place in places.items():
            sprite = self._sprites[piece]
            if place is not sprite.target and place != sprite.target:
                sprite.aim(place, now, pace)
            if not sprite.is_settled:
                sprite.advance(now)
                canvas.restless |= sprite.moving
                if sprite.is_settled and place.buried:
                    sprite.forget_picture()
            if sprite.moving or not place.buried:
                shown.append(sprite)
                if sprite.rests_as != style:
                    unfinished.append(sprite)
        self._refresh(canvas, deck, unfinished)
        self._undrawn = sorted(shown, key=_DEPTH, reverse=True)

    def draw(self, canvas: UiCanvas, deck: Deck, below: float = inf) -> None:
        """The cards not yet drawn in this frame, up to a depth."""
        undrawn, items, setting = self._undrawn, canvas.items, (canvas.opacity, canvas.drop)
        while undrawn and undrawn[-1].pose.depth < below:
            sprite = undrawn.pop()
            if sprite.rests_as and canvas.reuses and sprite.items[0] == setting:
                items += sprite.items[1]
                continue
            pose, first = sprite.pose, len(items)
            if pose.lift > 0.1 and pose.face > 0.9:
                shadow = deck.lifted_shadow(canvas.px(pose.width), pose.angle)
                fall = pose.lift * pose.width / 10
                canvas.place(shadow, (pose.x + fall / 3, pose.y + fall))
            canvas.place(sprite.image(canvas.unit), (pose.x, pose.y))
            sprite.items = (setting, items[first:]) if sprite.rests_as else NOT_KEPT

    def _hand_over(self, places: Places) -> None:
        """Each piece that has come takes the sprite of one that has gone, its owner's first.

        So a played card flies from the back that left that hand, and a drawn back from the stock.
        """
        spare = [self._sprites.pop(piece) for piece in tuple(self._sprites) if piece not in places]
        for same_owner in (True, False):
            for piece, place in places.items():
                if piece in self._sprites or (same_owner and place.owner is None):
                    continue
                found = (each for each in spare if not same_owner or each.target.owner == place.owner)
                if sprite := next(found, None):
                    spare.remove(sprite)
                    sprite.become(piece)
                    self._sprites[piece] = sprite
                elif not same_owner:
                    self._sprites[piece] = Sprite(piece, place)

    @staticmethod
    def _refresh(canvas: UiCanvas, deck: Deck, unfinished: list[Sprite]) -> None:
        """Turning a picture is the costly step, so the worst go first and the rest wait for a later frame."""
        style, stale = (deck, canvas.unit), []
        for sprite in unfinished:
            sprite.rests_as, sprite.items, wish = None, NOT_KEPT, sprite.wanted(deck, canvas.unit)
            if staleness := sprite.staleness(wish):
                stale.append((staleness, sprite, wish))
            elif not sprite.moving:
                sprite.image(canvas.unit)
                sprite.rests_as = style
        for staleness, sprite, wish in sorted(stale, key=lambda entry: -entry[0]):
            if canvas.images.has_time() or staleness == inf:
                sprite.redraw(wish)
