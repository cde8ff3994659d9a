"""Every picture of the page, in the order in which a first visit needs them."""

from __future__ import annotations

import io
from collections.abc import Iterator
from math import ceil

import pygame

from game.core.cards import FULL_DECK, JACK
from game.server_settings import Drawn
from render.art.backs import BACKS, draw_back
from render.art.cards import DeckStyle, draw_face
from render.art.emblem import draw_emblem
from render.art.icons import draw_icon
from render.art.portraits import CHARACTERS, Mood, draw_portrait
from render.art.room import draw_room
from render.base import theme
from render.base.rail import HIGHEST
from render.web.colours import FELT, ROOMS
from render.web.png import indexed_png

# In pixels, for a phone that has two or three to a point
CARD, SMALL_CARD, BACK, FACE, BUST, ICON = 240, 112, 144, 128, 240, 64
_ROOM_UNITS = {"tall": 1.5, "wide": 1.1}
_PLAIN_COLOURS = 32  # are enough for the edges of pips
_MOODS = {"calm": Mood.CALM, "happy": Mood.HAPPY, "sad": Mood.WINCE}


def pictures() -> Iterator[Drawn]:
    for name, size in ROOMS.items():
        yield f"room-{name}.jpg", _room(*size, _ROOM_UNITS[name])
    yield "emblem.png", indexed_png(draw_emblem(FACE))
    yield from _people("calm")
    yield "back.png", indexed_png(draw_back(BACKS[0], BACK))
    for icon in ("menu", "smile", "coin"):
        yield f"icons/{icon}.png", indexed_png(draw_icon(icon, ICON, _rgb(theme.ON_DARK)))
    for folder, width in (("cards", CARD), ("small", SMALL_CARD)):
        for card in FULL_DECK:
            face = draw_face(card, width, DeckStyle(), compact=width == SMALL_CARD)
            is_plain = 0 < card.rank < JACK
            yield f"{folder}/{card}.png", indexed_png(face, _PLAIN_COLOURS) if is_plain else indexed_png(face)
    yield from _people("happy")
    yield from _people("sad")


def _people(mood: str) -> Iterator[Drawn]:
    for character in CHARACTERS:
        yield f"faces/{character}-{mood}.png", indexed_png(draw_portrait(character, _MOODS[mood], FACE))
        yield f"busts/{character}-{mood}.png", indexed_png(draw_portrait(character, _MOODS[mood], BUST))


def _room(width: int, wall: int, felt: int, unit: float) -> bytes:
    picture, rail_top = draw_room(FELT, (round(width * unit), ceil(felt * unit / (1 - HIGHEST))), unit)
    top = rail_top - round(wall * unit)
    file = io.BytesIO()
    pygame.image.save(picture.subsurface((0, top, picture.width, picture.height - top)), file, "room.jpg")
    return file.getvalue()


def _rgb(paint: tuple[int, ...]) -> tuple[int, int, int]:
    red, green, blue, *_ = paint
    return red, green, blue
