"""Colours by role. A canvas looks each up in the palette of the ground that it is drawing on."""

from __future__ import annotations

from collections.abc import Mapping
from enum import IntEnum, auto
from functools import cache
from typing import NamedTuple

RGB = tuple[int, int, int]
Paint = tuple[int, ...]  # RGB or RGBA


class Ink(IntEnum):
    TEXT = auto()
    QUIET = auto()
    UNLIT = auto()
    INVERSE = auto()  # for words on a fill of TEXT, CHOSEN, GAIN, LOSS or COACH
    LOSS = auto()
    GAIN = auto()
    COACH = auto()
    METAL = auto()  # rules and ornaments
    PANEL = auto()
    PANEL_EDGE = auto()
    PLATE = auto()
    PLATE_EDGE = auto()
    INLAY = auto()
    INLAY_EDGE = auto()
    ROW = auto()
    ROW_BEST = auto()
    KEY = auto()
    KEY_BRIGHT = auto()
    KEY_PRESSED = auto()
    KEY_UNLIT = auto()
    CHOSEN = auto()


Palette = Mapping[Ink, Paint]


class Trim(NamedTuple):
    """What a felt brings to the room, and to the panels."""

    felt: RGB  # at its mid tone
    wall: RGB
    leather: RGB
    wood: RGB
    metal: RGB
    paper: RGB
    curtain: RGB
    ornament: str  # along the rail


TRIMS = {
    "forest": Trim(
        felt=(18, 75, 51), wall=(130, 98, 60), leather=(92, 38, 28), wood=(112, 64, 36),
        metal=(214, 178, 108), paper=(250, 243, 224), curtain=(112, 30, 38), ornament="studs",
    ),
    "harbour": Trim(
        felt=(22, 64, 98), wall=(122, 108, 84), leather=(30, 38, 58), wood=(128, 84, 48),
        metal=(198, 210, 222), paper=(244, 244, 236), curtain=(30, 62, 98), ornament="rope",
    ),
    "claret": Trim(
        felt=(92, 26, 42), wall=(90, 110, 88), leather=(34, 28, 32), wood=(84, 42, 34),
        metal=(222, 184, 150), paper=(252, 240, 228), curtain=(96, 28, 48), ornament="lozenges",
    ),
}  # fmt: skip
_BLACK, _WHITE = (0, 0, 0), (255, 255, 255)


def mixed(one: Paint, other: Paint, share: float) -> RGB:
    """`share` is how much of the other there is."""
    red, green, blue = (round(a + (b - a) * share) for a, b in zip(one[:3], other[:3], strict=True))
    return red, green, blue


@cache
def on_felt(name: str) -> Palette:
    """Light inks, for the felt, the wall and dark plates."""
    trim = TRIMS[name]
    felt, metal, paper = trim.felt, trim.metal, trim.paper
    deep = mixed(felt, _BLACK, 0.62)
    return {
        Ink.TEXT: paper,
        Ink.QUIET: mixed(paper, felt, 0.16),
        Ink.UNLIT: mixed(paper, felt, 0.38),
        Ink.INVERSE: deep,
        Ink.LOSS: (255, 176, 162),
        Ink.GAIN: (156, 232, 182),
        Ink.COACH: (166, 214, 255),
        Ink.METAL: metal,
        Ink.PANEL: deep,
        Ink.PANEL_EDGE: mixed(metal, deep, 0.35),
        Ink.PLATE: (*deep, 228),
        Ink.PLATE_EDGE: (*metal, 96),
        Ink.INLAY: (*_BLACK, 40),
        Ink.INLAY_EDGE: (*metal, 44),
        Ink.ROW: mixed(felt, _BLACK, 0.45),
        Ink.ROW_BEST: mixed(felt, _BLACK, 0.15),
        Ink.KEY: mixed(felt, _BLACK, 0.2),
        Ink.KEY_BRIGHT: mixed(felt, _WHITE, 0.06),
        Ink.KEY_PRESSED: mixed(felt, _BLACK, 0.5),
        Ink.KEY_UNLIT: (*deep, 170),
        Ink.CHOSEN: paper,
    }


@cache
def on_paper(name: str) -> Palette:
    """Dark inks, for card stock: sheets, notes and speech."""
    trim = TRIMS[name]
    felt, wood, metal, paper = trim.felt, trim.wood, trim.metal, trim.paper
    ink, tan = mixed(felt, (24, 18, 20), 0.72), mixed(metal, wood, 0.35)
    return {
        Ink.TEXT: ink,
        Ink.QUIET: mixed(ink, paper, 0.2),
        Ink.UNLIT: mixed(ink, paper, 0.33),
        Ink.INVERSE: paper,
        Ink.LOSS: (164, 28, 36),
        Ink.GAIN: (12, 100, 56),
        Ink.COACH: (22, 80, 156),
        Ink.METAL: mixed(metal, wood, 0.5),
        Ink.PANEL: paper,
        Ink.PANEL_EDGE: tan,
        Ink.PLATE: paper,
        Ink.PLATE_EDGE: (*mixed(tan, ink, 0.25), 130),
        Ink.INLAY: (*tan, 30),
        Ink.INLAY_EDGE: (*tan, 90),
        Ink.ROW: mixed(paper, tan, 0.15),
        Ink.ROW_BEST: mixed(paper, felt, 0.14),
        Ink.KEY: mixed(paper, _WHITE, 0.6),
        Ink.KEY_BRIGHT: _WHITE,
        Ink.KEY_PRESSED: mixed(paper, tan, 0.28),
        Ink.KEY_UNLIT: (*tan, 22),
        Ink.CHOSEN: felt,
    }
