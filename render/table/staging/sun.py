"""The sun: dawn spreads along the wall, and it rises over the table in a ring of all four suits."""

from __future__ import annotations

from math import cos, radians, sin

from audio.cues import IMPACT, Cue
from game.core.cards import SUITS, Suit
from render.art import inks
from render.art.moments import day, ribbon
from render.art.moments.confetti import pip
from render.base.geometry import ease_out
from render.table.flourish import Burst
from render.table.staging.captions import halo, title
from render.table.staging.grand import middle
from render.table.staging.moon import spread_sky
from render.table.staging.stage import Stage
from render.table.staging.timing import between, overshoot

_TRICKS = 13
_IMPACT = IMPACT[Cue.MOON]


def daybreak(stage: Stage) -> None:
    spread_sky(stage, day.dawn)
    halo(stage, ribbon.RUSSET, _IMPACT)


def all_the_tricks(stage: Stage) -> None:
    """A pip for each trick gathers in an arch, and the sun comes up inside it."""
    ((x, y), size), age = middle(stage), stage.age
    opacity = 1 - stage.leaving
    stage.burst(Burst.STARS, (x, y - 80 * size), _IMPACT, 2, 30, 380 * size)
    risen = ease_out(between(age, 0.15, _IMPACT + 0.2))
    stage.put(day.sun(), (x, y - (40 + 56 * risen) * size), size * 1.15, opacity * between(risen, 0, 0.5))
    for index in range(_TRICKS):
        turn, since, suit = (index - _TRICKS // 2) * 14, 0.1 + index * 0.045, SUITS[index % len(SUITS)]
        at = (x + 150 * size * sin(radians(turn)), y - (62 + 150 * cos(radians(turn))) * size)
        ink = inks.RED if suit in (Suit.HEARTS, Suit.DIAMONDS) else inks.CREAM
        stage.put(
            pip(suit, ink, 1, turn), at, size * 0.3, opacity, overshoot(between(age, since, since + 0.2))
        )
    drift = ease_out(between(age, _IMPACT - 0.4, _IMPACT + 0.5))
    for side in (-1, 1):
        at = (x + side * (30 + 62 * drift) * size, y - 44 * size)
        stage.put(day.cloud(side), at, size * 0.8, opacity * between(age, 0, 0.2))
    title(stage, ribbon.RUSSET, (x, y), _IMPACT - 0.08, size)
