"""Every picture of the page, in the order in which a first visit needs them."""

from __future__ import annotations

import io
from collections.abc import Iterable, Iterator
from math import ceil

import pygame

from game.core.cards import FULL_DECK, JACK
from game.core.seats import CAST, FACES, MOST_SEATS
from game.server_settings import Drawn
from game.text.language import LANGUAGES
from render.art.backs import BACKS, draw_back
from render.art.cards import DeckStyle, draw_face
from render.art.emblem import draw_emblem
from render.art.icons import draw_icon
from render.art.logo import draw_logo
from render.art.medallion import draw_medallion
from render.art.portraits import BUST, LEVEL_RAIL, Gaze, Layer, Mood, arms_layer, draw_portrait, figure_layers
from render.art.room import draw_room
from render.base import theme
from render.base.rail import HIGHEST
from render.web.colours import FELT, ROOMS
from render.web.png import indexed_png

# In pixels, for a phone that has two or three to a point
CARD, SMALL_CARD, BACK, FACE, BUST_WIDTH, ICON, LOGO = 240, 112, 144, 128, 240, 64, 760
CHARACTERS = (*FACES[:MOST_SEATS], *CAST)  # all that a room gives out
_ROOM_UNITS = {"tall": 1.5, "wide": 1.1}
_PLAIN_COLOURS = 32  # are enough for the edges of pips
_MOODS = {"calm": Mood.CALM, "happy": Mood.HAPPY, "sad": Mood.WINCE}


def pictures() -> Iterator[Drawn]:
    for name, size in ROOMS.items():
        yield f"room-{name}.jpg", _room(*size, _ROOM_UNITS[name])
    for language in LANGUAGES:
        yield f"logo-{language}.png", indexed_png(draw_logo(LOGO, language))
    yield "emblem.png", indexed_png(draw_emblem(FACE))
    yield from _people("calm")
    for character in CHARACTERS:
        yield f"hands/{character}.png", _bust([arms_layer(character, True, LEVEL_RAIL)])
    yield "medallion.png", indexed_png(draw_medallion(2 * CARD))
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


def _people(name: str) -> Iterator[Drawn]:
    for character in CHARACTERS:
        yield f"faces/{character}-{name}.png", indexed_png(draw_portrait(character, _MOODS[name], FACE))
    for character in CHARACTERS:
        yield (
            f"busts/{character}-{name}.png",
            _bust(figure_layers(character, _MOODS[name], Gaze.AHEAD, LEVEL_RAIL)),
        )


def _bust(layers: Iterable[Layer]) -> bytes:
    scale = BUST_WIDTH / BUST[2]
    picture = pygame.Surface((BUST_WIDTH, round(BUST[3] * scale)), pygame.SRCALPHA)
    for _, (left, top, width, _), draw in layers:
        picture.blit(
            draw(round(width * scale)), (round((left - BUST[0]) * scale), round((top - BUST[1]) * scale))
        )
    return indexed_png(picture)


def _room(width: int, wall: int, felt: int, unit: float) -> bytes:
    picture, rail_top = draw_room(FELT, (round(width * unit), ceil(felt * unit / (1 - HIGHEST))), unit)
    top = rail_top - round(wall * unit)
    file = io.BytesIO()
    pygame.image.save(picture.subsurface((0, top, picture.width, picture.height - top)), file, "room.jpg")
    return file.getvalue()


def _rgb(paint: tuple[int, ...]) -> tuple[int, int, int]:
    red, green, blue, *_ = paint
    return red, green, blue
