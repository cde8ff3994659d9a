"""The moon: night spreads along the wall, and it rises from behind the rail."""

from __future__ import annotations

from collections.abc import Callable
from itertools import pairwise
from math import cos, radians, sin

from audio.cues import IMPACT, Cue
from game.core.cards import Suit
from render.art import inks
from render.art.moments import emblems, night, ribbon
from render.art.moments.cel import Cel
from render.art.moments.confetti import pip
from render.base.geometry import ease_out
from render.base.rail import Rail
from render.table.flourish import Burst
from render.table.staging.captions import halo, title
from render.table.staging.grand import middle
from render.table.staging.stage import Stage
from render.table.staging.timing import between, overshoot

_HEARTS = 13
_FRONT = 0.1  # of the window: the night's soft edge, which is all of it that is ever faded


def _rise(stage: Stage, risen: float, is_peeping: bool) -> tuple[float, float]:
    """Draws it between two opponents, away from what is being said. Gives its x and its radius."""
    opponents, rail = stage.layout.seats[1:], stage.layout.rail
    gaps = [(one.centre[0] + other.centre[0]) / 2 for one, other in pairwise(opponents)]
    if stage.speaker:
        x = gaps[-1] if stage.speaker == opponents[0] else gaps[0]
    else:
        x = gaps[-1] if stage.seat == opponents[-1] else gaps[0]
    scale = opponents[0].diameter * 0.0125
    y = rail.far_edge(x) + (84 - 136 * risen) * scale
    stage.put_behind_rail(night.moon(is_peeping), (x, y), scale)
    return x, 50 * scale


def peep(stage: Stage) -> None:
    """For the queen's taker, who has every point so far: the moon looks over the rail."""
    halo(stage, ribbon.BLUE, IMPACT[Cue.QUEEN])
    _rise(stage, 0.7 * overshoot(between(stage.age, 0.1, 0.7)) * (1 - stage.leaving), is_peeping=True)


def spread_sky(stage: Stage, sky: Callable[[Rail, int], Cel]) -> None:
    """Along the wall, from its middle outwards."""
    spread = between(stage.age, 0, IMPACT[Cue.MOON]) * between(stage.leaving, 1, 0.1) * (0.5 + _FRONT)
    for strip in range(night.SKY_STRIPS):
        out = abs((strip + 0.5) / night.SKY_STRIPS - 0.5)
        stage.put(sky(stage.layout.rail, strip), (0, 0), 1, between(spread, out, out + _FRONT / 2))


def nightfall(stage: Stage) -> None:
    age, rail, impact = stage.age, stage.layout.rail, IMPACT[Cue.MOON]
    spread_sky(stage, night.sky)
    risen = 1 - (1 - between(age, 0.05, impact + 0.3)) ** 2
    x, radius = _rise(stage, risen * (1 - between(stage.leaving, 0, 0.7) ** 2), is_peeping=False)
    reached = between(age, impact - 0.3, impact + 0.4) * (1 - stage.leaving) * (night.LIGHT_STRIPS + 1)
    for strip in range(night.LIGHT_STRIPS):
        at = (x, rail.near_edge(x) + 4)
        stage.put(night.moonlight(strip), at, radius / 24, between(reached, strip, strip + 2))
    halo(stage, ribbon.BLUE, impact)


def all_the_points(stage: Stage) -> None:
    """The thirteen hearts gather in an arch over the queen."""
    ((x, y), size), age, impact = middle(stage), stage.age, IMPACT[Cue.MOON]
    opacity = 1 - stage.leaving
    stage.burst(Burst.STARS, (x, y - 60 * size), impact, 1.6, 22, 330 * size)
    for index in range(_HEARTS):
        turn, since = (index - _HEARTS // 2) * 14, 0.1 + index * 0.045
        at = (x + 138 * size * sin(radians(turn)), y - (42 + 126 * cos(radians(turn))) * size)
        popped = overshoot(between(age, since, since + 0.2))
        stage.put(pip(Suit.HEARTS, inks.RED, 1, turn), at, size * 0.33, opacity, popped)
    drift = ease_out(between(age, impact - 0.2, impact + 0.5))
    for side in (-1, 1):
        at = (x + side * (30 + 42 * drift) * size, y - 46 * size)
        stage.put(night.cloud(side), at, size * 0.85, opacity * between(drift, 0, 0.3))
    lifted = overshoot(between(age, impact - 0.15, impact + 0.15))
    at, shown = (x, y - (50 + 38 * lifted) * size), opacity * between(age, impact - 0.15, impact - 0.05)
    stage.put(emblems.roundel(inks.SKY), at, size * 1.12, shown)
    stage.put(emblems.queen(True), at, size * 1.06, shown)
    title(stage, ribbon.BLUE, (x, y), impact - 0.08, size)
