"""Card images in the player's chosen style, with their shadows."""

from __future__ import annotations

from collections.abc import Iterable, Iterator
from typing import NamedTuple

import pygame
from pygame import Surface, transform

from game.core.cards import Card
from game.storage.settings import Settings
from render.art.backs import draw_back
from render.art.cards import CORNER, DeckStyle, card_size, draw_face
from render.base.palette import Paint
from render.graphics import panels
from render.graphics.image_cache import ImageCache

_MARGIN = 0.05  # of the width: room for the shadow and the ring
_CONTACT_SHADOW, _LIFTED_SHADOW = 120, 120
_BACK_SIZES, _COMPACT_SIZES = 256, 32  # pixels between the sizes at which those are drawn
_LARGER_SIZES = 6  # how far up to look for a drawing that will do
_SHADOW_TURN = 4  # degrees: a blurred shadow needs no finer steps


class Print(NamedTuple):
    card: Card | None  # None for the back
    width: int  # pixels
    compact: bool = False
    ring: Paint | None = None


def margin(width: int) -> int:
    return max(3, round(width * _MARGIN))


def image_size(width: int) -> tuple[int, int]:
    return width + 2 * margin(width), card_size(width)[1] + 2 * margin(width)


class Deck:
    def __init__(self, images: ImageCache, settings: Settings) -> None:
        self._images = images
        self.style = DeckStyle(settings.four_colour, settings.large_index)
        self.back = settings.back

    def upright(self, face: Print) -> Surface:
        return self._images.cards.get(self._key(face), lambda: self._draw(face))

    def turned(self, face: Print, angle: float, zoom: float = 1, keep: bool = False) -> Surface:
        """Clockwise, in degrees. Backs are shared by many cards, so those are always kept."""

        def turn() -> Surface:
            return transform.rotozoom(self.upright(face), -angle, zoom)

        if not angle and zoom == 1:
            return self.upright(face)
        key = (self._key(face), angle, zoom)
        return self._images.get(key, turn) if keep or not face.card or key in self._images else turn()

    def still(self, face: Print, angle: float) -> Surface:
        name = (self._key(face._replace(width=0)), angle)
        return self._images.sized(name, _turned_size(face.width, angle), lambda: self.turned(face, angle))

    def lifted_shadow(self, width: int, angle: float) -> Surface:
        width, turn = max(16, width // 16 * 16), round(angle / _SHADOW_TURN) * _SHADOW_TURN

        def draw() -> Surface:
            shadow = panels.soft_shadow(card_size(width), width // 10, width // 8, _LIFTED_SHADOW)
            return transform.rotate(shadow, -turn)

        return self._images.get(("lifted", width, turn), draw)

    def prepare(self, cards: Iterable[Card | None], width: int) -> Iterator[Surface]:
        """Draws one card at each step, ahead of need."""
        faces = (Print(card, width) for card in cards)
        return (self.upright(face) for face in faces if self._key(face) not in self._images.cards)

    def prepare_compact(self, cards: Iterable[Card], widest: int) -> Iterator[Surface]:
        return (self._large(card, widest) for card in cards)

    def _key(self, face: Print) -> tuple[object, ...]:
        return face, self.style if face.card else self.back

    def _large(self, card: Card | None, width: int) -> Surface:
        """A back or a compact face to scale down from, since those are wanted at many sizes."""
        step, cards = _COMPACT_SIZES if card else _BACK_SIZES, self._images.cards
        sizes = [(-(-width // step) + more) * step for more in range(_LARGER_SIZES)]
        keys = [("large", self._key(Print(card, size))) for size in sizes]
        key = next((each for each in keys if each in cards), keys[0])
        return cards.get(
            key,
            lambda: draw_face(card, sizes[0], self.style, True) if card else draw_back(self.back, sizes[0]),
        )

    def _draw(self, face: Print) -> Surface:
        width, rim, radius = face.width, margin(face.width), round(face.width * CORNER)
        size = card_size(width)
        if face.ring:
            image, stroke = self.upright(face._replace(ring=None)).copy(), max(3.0, width * 0.042)
            reach = round(stroke * 0.7)
            outline = (size[0] + 2 * reach, size[1] + 2 * reach)
            ring = panels.rounded_box(outline, radius + reach, (*face.ring[:3], 0), face.ring, stroke)
            image.blit(ring, (rim - reach, rim - reach))
            return image
        image = panels.soft_shadow(size, radius, rim, _CONTACT_SHADOW)
        if face.card and not face.compact:
            art = draw_face(face.card, width, self.style)
        else:
            art = transform.smoothscale(self._large(face.card, width), size)
        image.blit(art, (rim, rim))
        return image


def _turned_size(width: int, angle: float) -> tuple[int, int]:
    across, down = image_size(width)
    one, other = pygame.Vector2(across, down).rotate(angle), pygame.Vector2(across, -down).rotate(angle)
    return round(max(abs(one.x), abs(other.x))), round(max(abs(one.y), abs(other.y)))
