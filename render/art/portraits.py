"""The four people at the table, and their moods."""

from __future__ import annotations

from dataclasses import dataclass
from enum import Enum, auto
from functools import cache

import pygame

from render.art import expressions as look
from render.art import inks
from render.art.characters import LIKENESSES, Likeness
from render.art.drawing import Drawing, fill, group, line, paint_cut_out, placed
from render.art.paths import circle, oval, pair

CHARACTERS = tuple(LIKENESSES)


class Mood(Enum):
    CALM = auto()
    BLINK = auto()
    THINKING = auto()
    HAPPY = auto()
    GRIN = auto()
    WINCE = auto()
    SURPRISED = auto()
    SAD = auto()


@dataclass(frozen=True)
class _Expression:
    eyes: Drawing
    brows: str
    mouth: Drawing
    tilt: float = 0  # of the head, in degrees
    drop: float = 0
    flourish: Drawing = look.NOTHING


def _expression(mood: Mood, lashes: bool) -> _Expression:
    match mood:
        case Mood.CALM:
            return _Expression(look.open_eyes(lashes), look.LEVEL_BROWS, look.SMILE)
        case Mood.BLINK:
            return _Expression(look.SHUT_EYES, look.LEVEL_BROWS, look.SMILE)
        case Mood.THINKING:
            eyes = look.open_eyes(lashes, gaze=2 - 1.6j)
            return _Expression(eyes, look.QUIZZICAL_BROWS, look.PURSED, -6, 0, look.THOUGHTS)
        case Mood.HAPPY:
            return _Expression(look.SMILING_EYES, look.RAISED_BROWS, look.LAUGH, 5, -1)
        case Mood.GRIN:
            return _Expression(look.winking_eyes(lashes), look.SLY_BROWS, look.TEETH, -5, -1, look.GLINT)
        case Mood.WINCE:
            return _Expression(look.SCREWED_EYES, look.WORRIED_BROWS, look.GRIMACE, 7, 2, look.SWEAT)
        case Mood.SURPRISED:
            return _Expression(look.WIDE_EYES, look.RAISED_BROWS, look.GASP, 0, -2, look.START)
        case Mood.SAD:
            eyes = look.open_eyes(lashes, gaze=1j)
            return _Expression(eyes, look.WORRIED_BROWS, look.FROWN, -4, 3, look.TEAR)


def draw_portrait(character: str, mood: Mood, diameter: int) -> pygame.Surface:
    if character not in LIKENESSES:
        raise ValueError(f"there is no character called {character!r}; choose from {', '.join(CHARACTERS)}")
    return paint_cut_out(
        _portrait(LIKENESSES[character](), mood), circle(0, 0, 57), diameter, (-57, -57, 114, 114)
    )


@cache
def _portrait(likeness: Likeness, mood: Mood) -> Drawing:
    expression = _expression(mood, likeness.lashes)

    def posed(*parts: Drawing) -> Drawing:
        """The head tilts about the top of the neck."""
        return placed(placed(*parts, y=-22), y=22 + expression.drop, turn=expression.tilt)

    return group(
        fill(circle(0, 0, 90), likeness.ground),
        fill(circle(0, 0, 51), likeness.halo),
        posed(likeness.behind),
        likeness.clothes,
        posed(
            likeness.face,
            fill(pair(oval(17, 11, 5.4, 3.6)), inks.CORAL, 0.4),
            expression.eyes,
            line("M-2.4 9.5Q0 12 2.4 9.5", likeness.nose, 1.6),
            placed(expression.mouth, y=18),
            likeness.hair,
            line(expression.brows, likeness.brow, likeness.brow_weight),
            expression.flourish,
        ),
    )
