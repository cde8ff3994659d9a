"""The backs of the cards: an engine-turned rose, a night sky, and a temple door's painted lattice."""

from __future__ import annotations

from functools import cache

import pygame

from game.core.cards import Suit
from render.art import inks
from render.art.blank import print_two_way
from render.art.drawing import Drawing, fill, group, line, mirrored, placed, shape
from render.art.inks import RGB
from render.art.motifs import DOT, LEAF, LOZENGE, QUATREFOIL, SPARK
from render.art.paths import along, around, circle, fanned, hatched, moved, polar, rounded, strewn, through
from render.art.suits import sign

BACKS = ("crimson", "midnight", "jade")

# Only the upper half is drawn, so these end just below the middle.
_FIELD = "M-98 9V-148H98V9Z"
_MARGIN = "M-104 9V-154H104V9"  # painted over the field's pattern where it spills


def draw_back(name: str, width: int) -> pygame.Surface:
    return print_two_way(_ornament(name), width)


@cache
def _ornament(name: str) -> Drawing:
    match name:
        case "crimson":
            return _crimson()
        case "midnight":
            return _midnight()
        case "jade":
            return _jade()
    raise ValueError(f"there is no card back called {name!r}; choose from {', '.join(BACKS)}")


def _ground(colour: RGB) -> Drawing:
    return fill(rounded(-115, -165, 115, 20, 9), colour)


def _crimson() -> Drawing:
    petal = "M0-30C20-42 16-62 0-74C-16-62-20-42 0-30Z"
    corner = placed(
        shape("M0 0H40C40 22 22 40 0 40Z", inks.WINE, inks.GOLD, 1.5),
        fill(fanned(moved(LEAF, 0, -13, 1.15), (109, 135, 161)) + circle(6, 6, 2.6), inks.GOLD),
        x=-98,
        y=-148,
    )
    return group(
        _ground(inks.WINE),
        fill(_FIELD, inks.CRIMSON),
        line(hatched(_FIELD, 13, 55, -55), inks.CORAL, 0.9),
        fill(strewn(_FIELD, moved(SPARK, scale=0.9), 15.87, 11.33), inks.CREAM),
        line(_MARGIN, inks.WINE, 12),
        line(_FIELD, inks.GOLD, 1.6),
        fill(along("M-106 0V-156H106V0", LOZENGE, 10), inks.GOLD),
        mirrored(corner),
        shape("M-84 4C-86-66-22-78 0-128C22-78 86-66 84 4Z", inks.WINE, inks.GOLD, 2),
        fill(sign(Suit.HEARTS, 0, -92, 20), inks.GOLD),
        fill(around(petal, 12), inks.CRIMSON),
        line(around(petal, 24), inks.GOLD, 0.9),
        shape(circle(0, 0, 35), inks.CRIMSON, inks.GOLD, 1.6),
        fill(around(sign(Suit.HEARTS, 0, -18, 23), 4), inks.CREAM),
        fill(around(circle(0, -28, 2), 4, 45) + circle(0, 0, 3.4), inks.GOLD),
    )


def _midnight() -> Drawing:
    def to_the_frame(degrees: float) -> complex:
        ray = polar(1, degrees)
        return ray / max(abs(ray.real) / 100, abs(ray.imag) / 150)

    rays = "".join(through((polar(60, turn), to_the_frame(turn))) for turn in range(-90, 91, 6))
    stars = ((72, -122, 2.6), (44, -134, 1.2), (86, -88, 1.3), (58, -92, 1.6), (84, -52, 1))
    steps = "M0-151H82V-142H92V-132H101V4"
    return group(
        _ground(inks.NIGHT),
        line(rays, inks.DUSK, 2.2, sharp=True),
        mirrored(
            fill("M82-152H102V-132H92V-142H82Z", inks.NIGHT),
            line(steps, inks.GOLD, 1.1),
            fill(
                "".join(moved(SPARK, *star) for star in stars) + moved(SPARK, 99, -149, 1.5), inks.PALE_GOLD
            ),
        ),
        line(rounded(-108, -158, 108, 20, 4), inks.GOLD, 2),
        shape(circle(0, -110, 29), inks.NIGHT, inks.GOLD, 1.1),
        fill("M-19-121C-32-80 32-80 19-121C18-94-18-94-19-121Z", inks.PALE_GOLD),
        fill(moved(SPARK, 0, -119, 2.4), inks.PAPER),
        shape(circle(0, 0, 70), inks.NIGHT, inks.GOLD, 1.8),
        fill(around(moved(DOT, 0, -63), 36), inks.PALE_GOLD),
        shape(circle(0, 0, 56), inks.NAVY, inks.GOLD, 1),
        fill(around("M0-44L5-18H-5Z", 8, 22.5), inks.SKY),
        fill(around("M0 0V-42L9-16Z", 4, 45) + around("M0 0V-55L11-13Z", 4), inks.OLD_GOLD),
        fill(around("M0 0V-42L-9-16Z", 4, 45), inks.GOLD),
        fill(around("M0 0V-55L-11-13Z", 4), inks.PALE_GOLD),
        shape(circle(0, 0, 6), inks.NIGHT, inks.PALE_GOLD, 1.4),
    )


def _jade() -> Drawing:
    def lotus(petal: str, count: int, start: float, *shades: RGB) -> Drawing:
        """Dancheong shades a petal in bands, from a white rim to a dark heart."""
        return group(
            shape(around(petal, count, start), shades[0], inks.PAPER, 1.5),
            *(
                fill(around(moved(petal, scale=1 - 0.13 * depth), count, start), shade)
                for depth, shade in enumerate(shades[1:], 1)
            ),
        )

    petal = "M0 0L-17-42C-24-58-6-61 0-70C6-61 24-58 17-42Z"
    waves = ((52, inks.GOLD), (44, inks.CORAL), (37, inks.RED), (29, inks.SKY), (22, inks.NAVY))
    fret = "M-6 3.5V-3.5H3V0.5H-1.5M-6 3.5H6"
    return group(
        _ground(inks.PINE),
        fill(_FIELD, inks.JADE),
        line(hatched(_FIELD, 24, 0, 60, -60), inks.PINE, 3, sharp=True),
        fill(strewn(_FIELD, around("M0 0C-6-11 6-11 0 0Z", 6, 30), 27.71, 24, 7), inks.MINT),
        fill(strewn(_FIELD, circle(0, 0, 2.2), 27.71, 24, 7), inks.RED),
        mirrored(
            placed(
                *(
                    shape(
                        moved("M0 0H1Q1.05 .45 .72 .5Q.85 .85 .5 .72Q.45 1.05 0 1Z", scale=size),
                        ink,
                        inks.PAPER,
                        0.8,
                    )
                    for size, ink in waves
                ),
                fill(moved(QUATREFOIL, 8, 8, 1.3), inks.GOLD),
                x=-98,
                y=-148,
            )
        ),
        line(_MARGIN, inks.PINE, 12),
        line(_FIELD, inks.GOLD, 1.8),
        mirrored(fill(moved(QUATREFOIL, 106, -156, 1.3), inks.GOLD)),
        line(
            along("M-106.5 0V-148", fret, 12)
            + along("M-98-156.5H98", fret, 12)
            + along("M106.5-148V0", fret, 12),
            inks.GOLD,
            1.2,
            sharp=True,
        ),
        shape(circle(0, 0, 76), inks.PINE, inks.GOLD, 2),
        lotus(petal, 8, 22.5, inks.SKY, inks.BLUE, inks.NAVY),
        lotus(moved(petal, scale=0.86), 8, 0, inks.PINK, inks.CORAL, inks.RED, inks.WINE),
        shape(circle(0, 0, 22), inks.PINE, inks.PAPER, 1.5),
        fill(around("M0 0C-13-24 13-24 0 0Z", 8, 22.5), inks.GOLD),
        shape(circle(0, 0, 6), inks.RED, inks.PAPER, 1.2),
    )
