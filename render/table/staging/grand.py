"""Hula's grand moments, which take the middle of the table."""

from __future__ import annotations

from math import cos, radians, sin

from audio.cues import IMPACT, Cue
from game.core.cards import Suit
from render.art import inks
from render.art.moments import emblems, ribbon
from render.base import theme
from render.base.geometry import Point, clamp, ease_out
from render.table.flourish import Burst
from render.table.staging.captions import byline, title
from render.table.staging.stage import Stage
from render.table.staging.timing import between, overshoot, recoil

_FAN = (Suit.HEARTS, Suit.CLUBS, Suit.DIAMONDS, Suit.SPADES, Suit.DIAMONDS, Suit.CLUBS, Suit.HEARTS)
_FAN_STEP, _PLUCK = 21, 0.06  # degrees and seconds between two of its cards


def middle(stage: Stage) -> tuple[Point, float]:
    """Where the title goes, and the scale that fits a crest between that and the opponents' plates."""
    layout = stage.layout
    top = max(seat.plate.bottom for seat in layout.seats[1:])
    size = clamp(min(stage.canvas.size[0] / 600, (layout.hand.top - top) / 330), 0.7, 1) * 20 // 1 / 20
    y = min(max(layout.centre[1] + 50 * size, top + 205 * size), layout.hand.top - 40 * size - 50)
    return (layout.centre[0], y), size


def stop(stage: Stage) -> None:
    """A stamp is raised, slammed down, and lifted from the seal that it has left."""
    ((x, y), size), age, impact = middle(stage), stage.age, IMPACT[Cue.STOP]
    scale, opacity = size * 1.1, 1 - stage.leaving
    y += 7 * recoil(age - impact) - 25 * size
    stage.burst(Burst.STARS, (x, y), impact, 0.5, 14, 240 * size)
    byline(stage, ribbon.RED, (x, y + 68 * scale + 24), impact + 0.15)
    stage.put(emblems.seal(), (x, y), scale, opacity * (age >= impact))
    if age >= impact:
        stage.write_aslant(stage.headline, (x, y), 54 * scale, 164 * scale, emblems.SEAL_TILT, opacity)
    raised = (40 + 45 * ease_out(age / 0.24)) * (1 - between(age, impact - 0.08, impact) ** 2)
    lifted = between(age, impact + 0.1, impact + 0.32)
    shown = between(age, 0, 0.06) * between(lifted, 1, 0.7) * opacity
    stage.put(emblems.stamp(), (x + 30 * lifted, y - (raised + 150 * lifted**1.5) * size), scale, shown)


def hula(stage: Stage) -> None:
    """Seven cards spring up into a fan, one to each note, and the coins fly on the drum."""
    ((x, y), size), age, impact = middle(stage), stage.age, IMPACT[Cue.HULA]
    shudder = recoil(age - impact)
    stage.burst(Burst.COINS, (x, y - 60 * size), impact, 1.3, 22, 330 * size)
    for index, suit in enumerate(_FAN):
        turn, progress = (index - 3) * _FAN_STEP, between(age, index * _PLUCK, index * _PLUCK + 0.18)
        reach = (60 + 76 * overshoot(progress) + 14 * shudder - 50 * stage.leaving) * size
        at = (x + reach * sin(radians(turn)) * 1.1, y - reach * cos(radians(turn)))
        is_shown = progress > 0 and stage.leaving < 1 - index / len(_FAN)
        stage.put(emblems.fan_leaf(suit, turn), at, size * 1.7, is_shown)
    opacity = 1 - stage.leaving
    stage.put(emblems.coin(), (x, y - 62 * size), size * 1.05, opacity, overshoot(between(age, 0, 0.2)))
    half = title(stage, ribbon.RED, (x, y), impact - 0.08, size)
    bloom = overshoot(between(age, impact + 0.1, impact + 0.35))
    for side in (-1, 1):
        stage.put(emblems.blossom(), (x + side * half, y - 30 * size), size * 1.1, opacity, bloom)


def double_stage(stage: Stage) -> None:
    """Two coins draw back, and clash."""
    ((x, y), size), age, impact = middle(stage), stage.age, IMPACT[Cue.DOUBLE_STAGE]
    level, opacity = y - 88 * size, (1 - stage.leaving) * between(age, 0, 0.08)
    stage.burst(Burst.STARS, (x, level), impact, 0.7, 14, 200 * size)
    apart = (50 + 50 * ease_out(age / 0.18)) * (1 - between(age, impact - 0.1, impact) ** 2)
    apart = (62 + apart + 22 * abs(recoil(age - impact))) * size
    for side in (-1, 1):
        stage.put(emblems.coin(), (x + side * apart, level + 8 * size), size * 1.3, opacity)
    popped = overshoot(between(age, impact, impact + 0.16))
    stage.put(emblems.roundel(inks.CRIMSON), (x, level - 10 * size), size * 1.1, opacity, popped)
    shown, style = opacity * between(age, impact + 0.06, impact + 0.12), theme.Type(46 * size, True)
    stage.write("×2", (x, level - 10 * size), style, theme.ON_DARK, 90 * size, shown)
    title(stage, ribbon.VIOLET, (x, y), impact, size)
