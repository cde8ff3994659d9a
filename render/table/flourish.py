"""A burst of suits, coins or stars, which tumble as they fall."""

from __future__ import annotations

from enum import Enum, auto
from functools import cache, lru_cache, partial
from math import cos, pi, sin
from random import Random
from typing import NamedTuple

from game.core.cards import SUITS, Suit
from render.art import inks
from render.art.moments.cel import Cel
from render.art.moments.confetti import pip, star
from render.art.moments.emblems import coin
from render.base.geometry import Point
from render.graphics.canvas import Canvas

_TUMBLE = (1, 0.75, 0.3, 0.75)  # how much of its face a piece shows, through half a turn
_SIZES = (0.2, 0.3)
_PARTY = (inks.GOLD, inks.CORAL, inks.RED, inks.SKY, inks.MINT, inks.LILAC)
_LAST = 0.12  # of the burst: a piece fades for this long


class Burst(Enum):
    HEARTS = auto()
    SPADES = auto()
    STARS = auto()
    COINS = auto()
    CONFETTI = auto()


class _Piece(NamedTuple):
    across: float  # where it is thrown, in reaches
    down: float
    life: float
    spin: float
    scale: float
    faces: tuple[Cel, ...]


@cache
def _faces(burst: Burst, kind: int) -> tuple[Cel, ...]:
    turn = 24 if kind % 2 else -18
    match burst:
        case Burst.COINS:
            return tuple(map(coin, _TUMBLE))
        case Burst.STARS:
            return tuple(map(star, _TUMBLE))
        case Burst.HEARTS:
            suit, colour = Suit.HEARTS, inks.RED if kind % 2 else inks.CORAL
        case Burst.SPADES:
            suit, colour = Suit.SPADES, inks.LILAC
        case Burst.CONFETTI:
            suit, colour = SUITS[kind % len(SUITS)], _PARTY[kind]
    return tuple(pip(suit, colour, share, turn) for share in _TUMBLE)


@lru_cache(maxsize=16)
def _pieces(burst: Burst, count: int) -> tuple[_Piece, ...]:
    rng, pieces = Random(burst.value), []
    for index in range(count):
        heading, speed = 2 * pi * (index + rng.random()) / count, rng.uniform(0.4, 1)
        across, down = cos(heading) * speed * 1.25, sin(heading) * speed * 0.7
        faces = _faces(burst, index % len(_PARTY))
        pieces.append(
            _Piece(across, down, rng.uniform(0.65, 1), rng.uniform(9, 22), _SIZES[index % 2], faces)
        )
    return tuple(pieces)


def draw_burst(
    canvas: Canvas, burst: Burst, centre: Point, progress: float, count: int, reach: float | None = None
) -> None:
    """Unless a `reach` is given, a larger count flies farther."""
    if not 0 < progress < 1:
        return
    canvas.restless = True
    reach = reach or min(canvas.size) * (0.3 + count / 200)
    flown = (1 - (1 - progress) ** 5) * reach  # thrown hard, and soon slowed by the air
    fallen = 0 if burst is Burst.STARS else reach * (progress**2 * 0.9 - progress * 0.3)
    opacity = canvas.opacity
    for across, down, life, spin, scale, faces in _pieces(burst, count):
        if progress < life:
            face, pixels = faces[int(spin * (progress + 1)) % len(faces)], scale * canvas.unit
            sway = sin(spin * progress) * progress * 10
            canvas.opacity = opacity * min(1, (life - progress) / _LAST)
            at = (centre[0] + across * flown + sway, centre[1] + down * flown + fallen * life)
            canvas.place(canvas.images.get((face.name, pixels), partial(face.painted, pixels)), at)
    canvas.opacity = opacity
