"""A character in a mood: as a round portrait, or as a bust in layers that change one at a time."""

from __future__ import annotations

from collections.abc import Callable
from enum import Enum, auto
from functools import cache, lru_cache, partial
from math import atan, degrees
from typing import NamedTuple

import numpy as np
import pygame
from pygame import Surface

from game.core.seats import CAST, FACES
from render.art import expressions as look
from render.art import inks
from render.art import likeness as kit
from render.art.drawing import Box, Drawing, fill, group, line, paint, paint_cut_out, placed
from render.art.inks import RGB
from render.art.paths import circle, pair
from render.base.palette import mixed

CHARACTERS = (*FACES, *CAST)
DIAMETER = 114  # of the round portrait, in the drawings' units
BUST: Box = (-70, -57, 140, 57 + kit.RAIL)  # down to a level rail

_HEAD: Box = (-48, -55, 96, 109)
_FEATURES: Box = (-32, -22, 64, 55)
_FLOURISH: Box = (29, -31, 26, 31)
_ARMS_FROM, _LOWEST = 58, 118
_GLOW_REACH, _GLOW = 2, 0.4  # how far the light behind a bust spreads, and its strength


class Mood(Enum):
    CALM = auto()
    BLINK = auto()
    THINKING = auto()
    HAPPY = auto()
    GRIN = auto()
    WINCE = auto()
    SURPRISED = auto()
    SAD = auto()


class Gaze(Enum):
    """As we see it."""

    AHEAD = 0j
    LEFT = -1 + 0.15j
    RIGHT = 1 + 0.15j
    DOWN = 0.8j


class Edge(NamedTuple):
    """The rail that cuts a bust off: y = level + slope × x + curve × x²."""

    level: float = kit.RAIL
    slope: float = 0
    curve: float = 0


LEVEL_RAIL = Edge()


class Layer(NamedTuple):
    """One picture of a bust. Layers with the same name are the same picture, wherever they lie."""

    name: tuple[object, ...]
    box: Box
    draw: Callable[[int], Surface]  # given its width in pixels


class _Expression(NamedTuple):
    eyes: tuple[float | str, float | str]  # each how far it is open, or the line of it closed
    brows: tuple[look.Brow, look.Brow]
    mouth: Callable[[RGB | None], Drawing]
    tilt: int = 0  # of the head, in degrees; each new one costs a picture of the head
    drop: float = 0
    flourish: Drawing | None = None


_EXPRESSIONS = {
    Mood.CALM: _Expression((1, 1), (look.LEVEL, look.LEVEL), look.smile),
    Mood.BLINK: _Expression((look.SHUT, look.SHUT), (look.LEVEL, look.LEVEL), look.smile),
    Mood.THINKING: _Expression((0.9, 0.9), (look.KNIT, look.RAISED), look.pursed, -5, 1, look.THOUGHTS),
    Mood.HAPPY: _Expression((look.SMILING, look.SMILING), (look.RAISED, look.RAISED), look.laugh, 5, -1),
    Mood.GRIN: _Expression((1, look.SMILING), (look.RAISED, look.KNIT), look.teeth, -5, -1, look.GLINT),
    Mood.WINCE: _Expression(
        (look.SCREWED, look.SCREWED), (look.WORRIED, look.WORRIED), look.grimace, 5, 2, look.SWEAT
    ),
    Mood.SURPRISED: _Expression((1.4, 1.4), (look.RAISED, look.RAISED), look.gasp, 0, -2, look.START),
    Mood.SAD: _Expression((0.8, 0.8), (look.WORRIED, look.WORRIED), look.frown, -5, 3),
}


@cache
def _likeness(character: str) -> kit.Likeness:
    if character not in CHARACTERS:
        raise ValueError(f"there is no character called {character!r}; choose from {', '.join(CHARACTERS)}")
    from render.art import characters, players  # not before a face is drawn, to keep the launch short

    drawn: kit.Likeness = getattr(characters if character in CAST else players, character)()
    return drawn


def _tilted(drawing: Drawing, tilt: float) -> Drawing:
    """About the top of the neck."""
    return placed(placed(drawing, y=-22), y=22, turn=tilt)


@cache
def _body(character: str) -> Drawing:
    return kit.body(_likeness(character))


@cache
def _head(character: str, tilt: int) -> Drawing:
    return _tilted(kit.head(_likeness(character)), tilt)


@lru_cache(maxsize=64)
def _features(character: str, mood: Mood, gaze: Gaze) -> Drawing:
    """They slide across the face towards the gaze, and the nose furthest, so that the head seems to turn."""
    features, expression, towards = _likeness(character).features, _EXPRESSIONS[mood], gaze.value
    lowered = 0.62 if gaze is Gaze.DOWN else 1
    eyes = (
        look.closed_eye(features, side, eye)
        if isinstance(eye, str)
        else look.open_eye(features, side, towards * 2.4, eye * lowered)
        for side, eye in zip((-1, 1), expression.eyes, strict=True)
    )
    face = placed(
        *eyes,
        placed(line(features.nose, weight=1.1, opacity=0.75), x=towards.real),
        placed(expression.mouth(features.lips), y=20 - towards.imag),
        features.worn,
        *(look.brow(features, side, brow) for side, brow in zip((-1, 1), expression.brows, strict=True)),
        look.TEAR if mood is Mood.SAD else look.NOTHING,
        x=towards.real * 2.8,
        y=towards.imag * 2.8,
    )
    return _tilted(face, expression.tilt)


def draw_portrait(character: str, mood: Mood, diameter: int) -> Surface:
    ground, expression, radius = _likeness(character).ground, _EXPRESSIONS[mood], DIAMETER / 2
    drawing = group(
        fill(circle(0, 0, 90), ground),
        fill(circle(0, 0, 51), mixed(ground, inks.CREAM, 0.22)),
        _body(character),
        placed(_head(character, expression.tilt), _features(character, mood, Gaze.AHEAD), y=expression.drop),
        expression.flourish or look.NOTHING,
    )
    return paint_cut_out(drawing, circle(0, 0, radius), diameter, (-radius, -radius, DIAMETER, DIAMETER))


def figure_layers(character: str, mood: Mood, gaze: Gaze, edge: Edge) -> list[Layer]:
    """All of a bust but its forearms, from the back."""
    expression, whole = _EXPRESSIONS[mood], _down_to(edge, BUST[1])
    tilt, flourish = expression.tilt, expression.flourish

    def on_the_head(name: tuple[object, ...], box: Box, drawing: Callable[[], Drawing]) -> Layer:
        moved = (box[0] + gaze.value.real * 1.5, box[1] + expression.drop, box[2], box[3])
        return Layer(name, moved, lambda width: _painted(drawing(), box, width))

    layers = [
        Layer(("body", character, edge), whole, partial(_draw_body, character, edge, whole)),
        on_the_head(("head", character, tilt), _HEAD, partial(_head, character, tilt)),
        on_the_head(
            ("features", character, mood, gaze), _FEATURES, partial(_features, character, mood, gaze)
        ),
    ]
    if flourish:
        layers.append(Layer(("flourish", mood), _FLOURISH, partial(_painted, flourish, _FLOURISH)))
    return layers


def arms_layer(character: str, holding: bool, edge: Edge) -> Layer:
    box = _down_to(edge, _ARMS_FROM)

    def draw(width: int) -> Surface:
        likeness = _likeness(character)
        arms = (
            kit.holding_arms(likeness) if holding else kit.resting_arms(likeness, degrees(atan(edge.slope)))
        )
        return _cut_off(_painted(arms, box, width), box, edge)

    return Layer(("arms", character, holding, edge), box, draw)


def draw_bust(character: str, mood: Mood, width: int, gaze: Gaze = Gaze.AHEAD) -> Surface:
    """In one picture of the box `BUST`, with the hands at rest."""
    scale = width / BUST[2]
    bust = Surface((width, round(BUST[3] * scale)), pygame.SRCALPHA)
    layers = (*figure_layers(character, mood, gaze, LEVEL_RAIL), arms_layer(character, False, LEVEL_RAIL))
    for _, (left, top, across, _), draw in layers:
        bust.blit(
            draw(round(across * scale)), (round((left - BUST[0]) * scale), round((top - BUST[1]) * scale))
        )
    return bust


def _down_to(edge: Edge, top: float) -> Box:
    left, _, width, _ = BUST
    lowest = edge.level + abs(edge.slope * left) + edge.curve * left**2 + 1
    return left, top, width, max(1, min(lowest, _LOWEST) - top)


def _painted(drawing: Drawing, box: Box, width: int) -> Surface:
    return paint(drawing, (width, round(width * (box[3] / box[2]))), box)


def _draw_body(character: str, edge: Edge, box: Box, width: int) -> Surface:
    """With lamplight behind the whole figure, which parts dark hair from a dark wall."""
    torso, arm, _ = _likeness(character).outfit.build
    body = _painted(_body(character), box, width)
    shadow = _painted(
        group(fill(torso, inks.LINE), fill(pair(arm), inks.LINE), _head(character, 0)), box, round(box[2] / 2)
    )
    coarse = pygame.transform.smoothscale(pygame.transform.box_blur(shadow, _GLOW_REACH), body.size)
    picture = Surface(body.size, pygame.SRCALPHA)
    picture.fill(inks.PALE_GOLD)
    pygame.surfarray.pixels_alpha(picture)[:] = pygame.surfarray.pixels_alpha(coarse) * _GLOW
    picture.blit(body)
    return _cut_off(picture, box, edge)


def _cut_off(picture: Surface, box: Box, edge: Edge) -> Surface:
    scale = picture.width / box[2]
    x = (np.arange(picture.width) + 0.5) / scale + box[0]
    rail = (edge.level + edge.slope * x + edge.curve * x**2 - box[1]) * scale
    alpha = pygame.surfarray.pixels_alpha(picture)
    alpha[:] = alpha * np.clip(rail[:, None] - np.arange(picture.height), 0, 1)
    return picture
