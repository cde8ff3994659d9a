"""The frequent moments. They stand in the prompt's place, and what they throw falls beneath the cards."""

from __future__ import annotations

from math import pi, sin

from audio.cues import IMPACT, Cue
from game.core.cards import Suit
from render.art import inks
from render.art.moments import emblems, ribbon
from render.art.moments.ribbon import Silk
from render.base.geometry import ease_out
from render.table.flourish import Burst
from render.table.staging.captions import caption, emblem_place, halo
from render.table.staging.stage import Stage
from render.table.staging.timing import between, overshoot, recoil


def scatter(silk: Silk, burst: Burst, impact: float, stage: Stage) -> None:
    halo(stage, silk, impact)
    stage.burst(burst, emblem_place(stage)[0], impact, 0.9, 12, 110)


def hearts_broken(stage: Stage) -> None:
    """It swells and trembles while a crack runs down it, and then falls open."""
    ((x, y), scale), age, impact = emblem_place(stage), stage.age, IMPACT[Cue.HEARTS_BROKEN]
    caption(stage, ribbon.RED, impact)
    opacity, scale = 1 - stage.leaving, scale * 0.92
    stage.put(emblems.roundel(inks.HEART_HALO), (x, y), scale / 0.92, opacity * between(age, 0, 0.1))
    if age < impact:
        strain = between(age, 0.1, impact)
        zoom = ease_out(age / 0.12) * (0.9 + 0.12 * strain)
        stage.put(
            emblems.heart(int(strain * 5)), (x + sin(age * 110) * 2 * strain, y + 3), scale, opacity, zoom
        )
        return
    parted = overshoot(between(age, impact, impact + 0.2))
    for side in (-1, 1):
        at = (x + side * 10 * scale * parted, y + 3 + 2 * parted)
        turn = side * (12 * parted + 6 * recoil(age - impact))
        stage.put(emblems.half_heart(side), at, scale, opacity, 0.86, turn)


def queen(is_glad: bool, stage: Stage) -> None:
    """She hangs over the table, and drops."""
    ((x, y), scale), age, impact = emblem_place(stage), stage.age, IMPACT[Cue.QUEEN]
    caption(stage, ribbon.BLUE if is_glad else ribbon.VIOLET, impact)
    opacity, shudder = (1 - stage.leaving) * between(age, 0, 0.1), recoil(age - impact)
    ground = emblems.roundel(inks.SKY if is_glad else inks.VIOLET)
    stage.put(ground, (x, y), scale, opacity, 0.7 if age < impact else 1 + 0.08 * shudder)
    height = 1 - between(age, impact - 0.1, impact) ** 2
    zoom = 1 + (0.3 + age) * height - 0.12 * shudder
    at = (x, y + max(0, zoom - 1) * 54 * scale)  # it grows towards the player, and not over the trick
    stage.put(emblems.queen(is_glad), at, scale * 0.96, opacity, zoom, -10 * height)


def thank(stage: Stage) -> None:
    """Two cards open, and a third is snatched in to join them."""
    ((x, y), scale), age, impact = emblem_place(stage), stage.age, IMPACT[Cue.THANK]
    caption(stage, ribbon.RUSSET, impact)
    opacity, shudder = (1 - stage.leaving) * between(age, 0, 0.08), recoil(age - impact)
    stage.put(emblems.roundel(inks.JADE), (x, y), scale, opacity, overshoot(between(age, 0, 0.16)))
    spread, size = ease_out(age / 0.15) * (1 + 0.3 * shudder), scale * 0.86
    for side, suit in ((-1, Suit.SPADES), (1, Suit.CLUBS)):
        stage.put(emblems.card(suit, side * 20), (x + side * 22 * scale * spread, y + 4), size, opacity)
    away = 1 - between(age, 0.05, impact) ** 2
    at = (x + 130 * away, y - 2 + 4 * shudder + 14 * sin(away * pi))
    stage.put(emblems.card(Suit.HEARTS, 0), at, size, opacity, 1, 70 * away)


def went_out(stage: Stage) -> None:
    """A coin spins to rest in a wreath."""
    ((x, y), scale), age = emblem_place(stage), stage.age
    caption(stage, ribbon.RUSSET, 0.1)
    opacity = 1 - stage.leaving
    stage.put(emblems.wreath(), (x, y), scale, opacity, overshoot(between(age, 0, 0.22)))
    share = (1, 0.75, 0.3, 0.75)[round(ease_out(age / 0.8) * 12) % 4]
    stage.put(emblems.coin(share), (x, y - 2), scale * 0.62, opacity * between(age, 0.05, 0.12))
