"""Write sheets of all the artwork as PNG files: python -m tools.art_sheet FOLDER [--width PIXELS]"""

from __future__ import annotations

import argparse
import math
from collections.abc import Iterator, Sequence
from pathlib import Path

import pygame

from game.core.cards import FULL_DECK, JACK, KING, Suit
from game.text.language import LANGUAGE_NAMES
from render.art import inks
from render.art.backs import BACKS, draw_back
from render.art.cards import DeckStyle, draw_face
from render.art.emblem import draw_emblem
from render.art.felt import FELTS, draw_felt
from render.art.icons import ICONS, draw_icon
from render.art.logo import draw_logo
from render.art.portraits import CHARACTERS, Mood, draw_portrait
from render.art.room import draw_room
from render.art.suits import draw_suit

GAP = 12
WIDTHS = range(26, 601)


def laid_out(pictures: Sequence[pygame.Surface], columns: int) -> pygame.Surface:
    across = max(picture.width for picture in pictures) + GAP
    down = max(picture.height for picture in pictures) + GAP
    sheet = draw_felt(FELTS[0], (columns * across + GAP, math.ceil(len(pictures) / columns) * down + GAP))
    for number, picture in enumerate(pictures):
        row, column = divmod(number, columns)
        sheet.blit(picture, (GAP + column * across, GAP + row * down))
    return sheet


def sheets(width: int) -> Iterator[tuple[str, pygame.Surface]]:
    plain, clear = DeckStyle(), DeckStyle(four_colour=True, large_index=True)
    courts = [card for card in FULL_DECK if JACK <= card.rank <= KING]
    yield "faces", laid_out([draw_face(card, width, plain) for card in FULL_DECK], 13)
    yield "faces-four-colour-large", laid_out([draw_face(card, width, clear) for card in FULL_DECK], 13)
    yield "faces-compact", laid_out([draw_face(card, 48, plain, compact=True) for card in FULL_DECK], 13)
    yield "courts", laid_out([draw_face(card, width * 2, plain) for card in courts], 6)
    yield "backs", laid_out([draw_back(name, width * 2) for name in BACKS], len(BACKS))
    yield (
        "portraits",
        laid_out([draw_portrait(who, mood, width) for who in CHARACTERS for mood in Mood], len(Mood)),
    )
    signs = [draw_suit(suit, 48, inks.PAPER) for suit in Suit]
    yield "icons", laid_out([draw_icon(name, 48, inks.PAPER) for name in ICONS] + signs, 13)
    yield "emblem", laid_out([draw_emblem(size) for size in (16, 32, 64, 256)], 4)
    yield "logo", laid_out([draw_logo(width * 4, language) for language in LANGUAGE_NAMES], 1)
    for name in FELTS:
        yield f"felt-{name}", draw_room(name, (1280, 800), 1).picture


def main(arguments: Sequence[str] | None = None) -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("folder", type=Path)
    parser.add_argument("--width", type=int, default=150, help="of a card, in pixels (default: 150)")
    options = parser.parse_args(arguments)
    if options.width not in WIDTHS:
        parser.error(f"--width must be from {WIDTHS[0]} to {WIDTHS[-1]}")
    try:
        options.folder.mkdir(parents=True, exist_ok=True)
        for name, sheet in sheets(options.width):
            path = options.folder / f"{name}.png"
            pygame.image.save(sheet, path)
            print(path)
    except (OSError, pygame.error) as error:
        parser.error(f"cannot write to {options.folder}: {error}")


if __name__ == "__main__":
    main()
