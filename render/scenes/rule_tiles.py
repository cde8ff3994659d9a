"""The named sets of rules, as tiles to choose from."""

from __future__ import annotations

from collections.abc import Sequence
from typing import NamedTuple

from pygame import FRect

from game.core.cards import Card
from render.base import theme
from render.base.geometry import centred, columns, cut_left, cut_top, rows
from render.graphics.deck import Deck
from render.ui.canvas import UiCanvas
from render.ui.controls import Action, Control, Role
from render.ui.widgets.buttons import Tone, pressable
from render.ui.widgets.cards import card_fan

_ACROSS, _TITLE = 2, 23
_CARD, _SMALL_CARD, _ROOM_FOR_A_CARD = 36, 28, 230


class Tile(NamedTuple):
    name: str
    label: str
    note: str
    cards: Sequence[Card | None]
    action: Action
    is_chosen: bool


def draw_tiles(canvas: UiCanvas, deck: Deck, area: FRect, tiles: Sequence[Tile]) -> None:
    lines = rows(area, -(-len(tiles) // _ACROSS), theme.GAP)
    cells = (cell for line in lines for cell in columns(line, _ACROSS, theme.GAP))
    for tile, cell in zip(tiles, cells, strict=False):
        control = Control(tile.name, tile.label, cell, tile.action, role=Role.OPTION, chosen=tile.is_chosen)
        ink = pressable(canvas, control, Tone.CHOSEN if tile.is_chosen else Tone.ROW)
        card = _CARD if cell.w >= _ROOM_FOR_A_CARD else _SMALL_CARD
        picture, text = cut_left(cell.inflate(-12, 0), card * 2, 6)
        card_fan(canvas, deck, tile.cards, picture.center, card)
        text = centred(text.center, text.w, _TITLE + canvas.height_of(tile.note, theme.NOTE, text.w))
        title, note = cut_top(text, _TITLE)
        canvas.label(tile.label, title, theme.STRONG, ink, "left")
        canvas.paragraph(tile.note, note, theme.NOTE, ink if tile.is_chosen else theme.QUIET)
