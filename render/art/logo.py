"""The logo: the name on a ribbon, under a heart that spins a hoop."""

from __future__ import annotations

from math import degrees

import pygame

from game.core.cards import Suit
from render.art import inks
from render.art.drawing import Drawing, band, fill, group, line, mirrored, paint, placed, shape
from render.art.emblem import hooped_heart
from render.art.lettering import LETTERS, written
from render.art.motifs import LEAF, SPARK
from render.art.paths import circle, moved, polar, through
from render.art.suits import sign

_VIEW = (-310, -124, 620, 232)
_RADIUS, _REACH, _HALF = 1000, 252, 43  # the ribbon: its curve, and half of its length and of its height
# Each letter with its height, and the space that follows it.
_NAMES = {
    "en": [("H", 54, 7), ("E", 43, 6), ("A", 43, 5), ("R", 43, 1), ("T", 43, 6), ("S", 43, 14), ("&", 43, 13),
           ("H", 54, 5), ("U", 43, 5), ("L", 43, 6), ("A", 43, 0)],
    "ko": [("하", 50, 16), ("트", 49, 32), ("&", 44, 30), ("훌", 48, 16), ("라", 50, 0)],
}  # fmt: skip
_WEIGHTS = {"en": 6.5, "ko": 9.5}


def draw_logo(width: int, language: str) -> pygame.Surface:
    drawing = group(_scrolls(), _ribbon(), _name(language), placed(hooped_heart(), y=-76, scale=0.86))
    return paint(drawing, (width, round(width * _VIEW[3] / _VIEW[2])), _VIEW)


def _on_ribbon(along: float, down: float) -> complex:
    return polar(_RADIUS - down, degrees(along / _RADIUS)) + _RADIUS * 1j


def _edge(start: float, end: float, down: float) -> list[complex]:
    return [_on_ribbon(start + (end - start) * step / 20, down) for step in range(21)]


def _strip(half: float, reach: float) -> str:
    return through([*_edge(-reach, reach, -half), *_edge(reach, -reach, half)]) + "Z"


def _ribbon() -> Drawing:
    def outline(*corners: tuple[float, float]) -> str:
        return through(_on_ribbon(*corner) for corner in corners) + "Z"

    tail = outline((226, -20), (300, -20), (282, 18), (310, 56), (226, 56))
    pearls = (
        _on_ribbon(along, down) for along in range(-245, 246, 10) for down in (4.5 - _HALF, _HALF - 4.5)
    )
    return group(
        mirrored(
            fill(moved(tail, y=5), inks.BLACK, 0.25),
            shape(tail, inks.CRIMSON, weight=1.8),
            line(outline((226, -14), (291, -14), (275, 18), (298, 50), (226, 50)), inks.GOLD, 1.6),
            shape(outline((226, 56), (_REACH, _HALF), (226, _HALF)), inks.WINE, weight=1.8),
        ),
        fill(through([*_edge(-226, 226, _HALF), *_edge(226, -226, _HALF + 6)]), inks.BLACK, 0.25),
        shape(_strip(_HALF, _REACH), inks.GOLD, weight=1.8),
        shape(_strip(_HALF - 9, _REACH - 5), inks.PLUM, weight=1.4),
        fill("".join(moved("M-3 0L0-2.2L3 0L0 2.2Z", at.real, at.imag) for at in pearls), inks.WINE),
    )


def _name(language: str) -> Drawing:
    name, weight = _NAMES[language], _WEIGHTS[language]
    length = sum(LETTERS[each].width * height / 100 + space for each, height, space in name)
    along, foot, letters = -length / 2, max(height for _, height, _ in name) / 2, []
    for each, height, space in name:
        letter, scale = LETTERS[each], height / 100
        middle = along + letter.width * scale / 2
        at = _on_ribbon(middle, foot)
        parts = [
            placed(written(letter, inks.NIGHT, weight + 3), x=3, y=5),
            written(letter, inks.GOLD if each == "&" else inks.CREAM, weight),
        ]
        if each == "하":
            parts.append(shape(sign(Suit.HEARTS, 32, 68, 60), inks.RED, inks.CREAM, weight))
        upright = placed(*parts, x=-letter.width / 2, y=-100)
        letters.append(placed(upright, x=at.real, y=at.imag, scale=scale, turn=degrees(middle / _RADIUS)))
        along += letter.width * scale + space
    if language == "ko":
        spark = _on_ribbon(length / 2 + 34, 0)
        letters.append(mirrored(fill(moved(SPARK, spark.real, spark.imag, 3.2, 12), inks.GOLD)))
    return group(*letters)


def _scrolls() -> Drawing:
    """Gold tendrils along the top of the ribbon, with the other suits among them."""
    tendrils = (
        "M20-44C50-46 62-54 76-70C90-86 116-82 116-64C116-50 98-48 96-60"
        "M84-42C120-42 130-44 146-54C160-62 174-54 170-44C167-38 158-41 160-46M160-32C184-30 196-34 208-30"
    )
    leaves = ((72, -66, 1.15, -12), (120, -44, 1.05, 26), (178, -32, 0.95, 48), (100, -80, 0.9, 58))
    return group(
        mirrored(
            *(shape(moved(LEAF, *leaf), inks.JADE) for leaf in leaves),
            band(tendrils, inks.GOLD, 3.6),
            shape(circle(97, -61, 4.5) + circle(160, -46, 3.4) + circle(210, -29, 3.4), inks.PALE_GOLD),
        ),
        shape(sign(Suit.SPADES, -140, -78, 26, -16), inks.SUIT_BLACK, inks.GOLD, 2),
        shape(sign(Suit.CLUBS, 140, -78, 25, 16), inks.SUIT_BLACK, inks.GOLD, 2),
    )
