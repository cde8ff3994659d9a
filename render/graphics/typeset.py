"""Text in the bundled font, in pixels. Suit symbols are drawn as our own shapes."""

from __future__ import annotations

import re
from collections.abc import Iterator
from functools import cache, lru_cache
from pathlib import Path

import pygame
from pygame import Surface

from game.core.cards import SUIT_SYMBOLS, Suit
from render.art import inks
from render.art.cards import DeckStyle, suit_colour
from render.art.suits import draw_suit
from render.base import theme
from render.base.palette import Paint
from render.graphics.panels import rounded_box

FONTS = Path(__file__).with_name("fonts")
_SUITS = re.compile(f"([{SUIT_SYMBOLS}])")
_UNPRINTABLE = re.compile("[\x00-\x1f\x7f\ud800-\udfff]")
_UNUSUAL = re.compile(f"[^ -~가-힣{SUIT_SYMBOLS}]")  # the font has all the others
_NO_CHARACTER = "\uffff"
_PROBE_SIZE = 200  # at which no glyph has the measures of the box
_SUIT_SIZE, _SUIT_ADVANCE = 0.84, 1.06  # shares of the type size
_SLIP = 0.94  # its width, which leaves a hair's space after a rank
_LIGHT_INK = 420  # red, green and blue together: such ink means a dark ground


@cache
def _typeface(bold: bool) -> pygame.font.Font:
    return pygame.font.Font(FONTS / f"Pretendard-{'Bold' if bold else 'Medium'}.otf")


def font(size: int, bold: bool) -> pygame.font.Font:
    """Good until the next call: one face serves every size, as each open face costs most of a megabyte."""
    face = _typeface(bold)
    if face.point_size != max(size, 1):
        face.point_size = max(size, 1)
    return face


@lru_cache(maxsize=1024)
def _has_glyph(character: str) -> bool:
    """For a character that it lacks, the font gives the measures of its box."""
    own, box = font(_PROBE_SIZE, bold=False).metrics(character + _NO_CHARACTER)
    return own != box


def drawable(text: str) -> str:
    """Without the characters that are invisible, or that the font lacks."""
    return _UNUSUAL.sub(lambda found: found[0] * (found[0].isprintable() and _has_glyph(found[0])), text)


def _runs(text: str) -> Iterator[str]:
    """A question mark stands for a character that the font lacks, as in the name of a file."""
    text = _UNUSUAL.sub(lambda found: found[0] if _has_glyph(found[0]) else "?", _UNPRINTABLE.sub(" ", text))
    return filter(None, _SUITS.split(text))


def _advance(run: str, size: int, bold: bool) -> int:
    return round(size * _SUIT_ADVANCE) if _SUITS.fullmatch(run) else font(size, bold).size(run)[0]


@lru_cache(maxsize=2048)
def measure(text: str, size: int, bold: bool) -> int:
    return sum(_advance(run, size, bold) for run in _runs(text))


def draw_line(text: str, size: int, bold: bool, colour: Paint, style: DeckStyle) -> Surface:
    runs, width = _runs(text), measure(text, size, bold)  # first, as they may resize the face
    face = font(size, bold)
    line = Surface((max(1, width), face.get_height()), pygame.SRCALPHA)
    x = 0
    for run in runs:
        advance = _advance(run, size, bold)
        if _SUITS.fullmatch(run):
            pip = _pip(Suit(SUIT_SYMBOLS.index(run)), size, style, sum(colour[:3]) > _LIGHT_INK)
            line.blit(pip, pip.get_rect(center=(x + advance // 2, line.height // 2)))
        elif advance:
            line.blit(face.render(run, True, colour), (x, 0))
        x += advance
    return line


def _pip(suit: Suit, size: int, style: DeckStyle, on_dark: bool) -> Surface:
    """In the colour that it has on the cards. A dark ground would hide that, so there it is on a slip."""
    if not on_dark:
        return draw_suit(suit, max(1, round(size * _SUIT_SIZE)), suit_colour(suit, style))
    across, margin = max(3, round(size * _SLIP)), max(1, size // 16)
    slip = rounded_box((across, across + 2 * margin), size // 5, inks.PAPER, theme.CLEAR, 0)
    pip = draw_suit(suit, across - 2 * margin, suit_colour(suit, style))
    slip.blit(pip, pip.get_rect(center=slip.get_rect().center))
    return slip


@lru_cache(maxsize=1024)
def fit(text: str, size: int, bold: bool, width: int) -> tuple[str, int]:
    """The text and type size that fit the width: a little smaller if need be, and only then cut short."""
    least = round(size * theme.LEAST_SHRINK)
    while size > least and measure(text, size, bold) > width:
        size -= 1
    if measure(text, size, bold) <= width:
        return text, size
    text = text[:200]
    while text and measure(text + "…", size, bold) > width:
        text = text[:-1]
    return text + "…", size


@lru_cache(maxsize=256)
def wrap(text: str, size: int, bold: bool, width: int) -> tuple[str, ...]:
    """Breaks at spaces, which keeps Korean words whole; a word longer than the line is split."""
    lines: list[str] = []
    for paragraph in text.split("\n"):
        line = ""
        for word in paragraph.split(" "):
            if line and measure(f"{line} {word}", size, bold) <= width:
                line = f"{line} {word}"
                continue
            if line:
                lines.append(line)
            line = word
            while len(line) > 1 and measure(line, size, bold) > width:
                end = 1
                while measure(line[: end + 1], size, bold) <= width:
                    end += 1
                lines.append(line[:end])
                line = line[end:]
        lines.append(line)
    return tuple(lines)
