"""A big moment: a banner, and a burst of suits, coins or stars behind it."""

from __future__ import annotations

from dataclasses import dataclass
from enum import Enum, auto
from functools import partial
from math import cos, pi, sin
from random import Random

from game.core.cards import SUITS, Suit
from render.art.suits import draw_suit
from render.base import theme
from render.base.geometry import Point, centred, clamp, ease_out
from render.ui.canvas import UiCanvas

_PIECE_SIZES = (14, 20, 28)
_GRAVITY = 330


class Burst(Enum):
    NONE = auto()
    HEARTS = auto()
    SPADES = auto()
    STARS = auto()
    COINS = auto()
    CONFETTI = auto()


@dataclass(frozen=True)
class Flourish:
    text: str
    icon: str
    burst: Burst
    since: float
    duration: float
    grand: bool = False

    def draw(self, canvas: UiCanvas, centre: Point, now: float, animated: bool) -> None:
        age = now - self.since
        if age >= self.duration:
            return
        canvas.restless = True
        if animated:
            draw_burst(canvas, self.burst, centre, age / self.duration, 46 if self.grand else 18)
        opacity = canvas.opacity
        arrival = ease_out(age / theme.FADE) if animated else 1
        canvas.opacity *= min(arrival, clamp((self.duration - age) / theme.FADE, 0, 1) if animated else 1)
        self._banner(canvas, (centre[0], centre[1] + (1 - arrival) * theme.MARGIN))
        canvas.opacity = opacity

    def _banner(self, canvas: UiCanvas, centre: Point) -> None:
        style = theme.BANNER if self.grand else theme.HEADING
        icon = style.size * 1.25
        width = min(canvas.width_of(self.text, style), canvas.size[0] - icon - 4 * theme.MARGIN)
        rect = centred(centre, width + icon + theme.GAP + 2 * theme.MARGIN, style.size * 2.1)
        canvas.box(rect, theme.PANEL, rect.h, theme.MOONLIGHT, 2 if self.grand else 1)
        canvas.icon(self.icon, (rect.x + theme.MARGIN + icon / 2, rect.centery), icon, theme.MOONLIGHT)
        canvas.text(
            self.text, (rect.right - theme.MARGIN, rect.centery), style, theme.TEXT, "right", width + 1
        )


def draw_burst(canvas: UiCanvas, burst: Burst, centre: Point, progress: float, count: int) -> None:
    if burst is Burst.NONE or progress >= 1:
        return
    canvas.restless = True
    rng, opacity = Random(burst.value), canvas.opacity
    reach = min(canvas.size) * (0.3 + count / 130)
    for index in range(count):
        heading, speed, life = rng.uniform(0, 2 * pi), rng.uniform(0.3, 1), rng.uniform(0.6, 1)
        flown = ease_out(progress) * reach * speed
        fallen = 0 if burst is Burst.STARS else _GRAVITY * progress**2 * life
        at = (centre[0] + cos(heading) * flown * 1.3, centre[1] + sin(heading) * flown * 0.8 + fallen)
        canvas.opacity = opacity * clamp((life - progress) * 4, 0, 1)
        _piece(canvas, burst, index, at)
    canvas.opacity = opacity


def _piece(canvas: UiCanvas, burst: Burst, index: int, at: Point) -> None:
    size = _PIECE_SIZES[index % len(_PIECE_SIZES)]
    match burst:
        case Burst.COINS:
            canvas.box(centred(at, size * 1.6, size * 1.6), theme.GOLD_BRIGHT, size, theme.GOLD_PRESSED, 2)
            suit, colour = Suit.JOKER, theme.GOLD_PRESSED
        case Burst.HEARTS:
            suit, colour = Suit.HEARTS, theme.ROSE
        case Burst.SPADES:
            suit, colour = Suit.SPADES, theme.QUEENS_LILAC
        case Burst.STARS:
            suit, colour = Suit.JOKER, theme.MOONLIGHT
        case _:
            suit, colour = SUITS[index % len(SUITS)], theme.CONFETTI[index % len(theme.CONFETTI)]
    ink = (colour[0], colour[1], colour[2])
    canvas.picture(("piece", suit, ink, size), at, size, partial(draw_suit, suit, colour=ink))
