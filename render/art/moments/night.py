"""The moon, the sky that it brings to the wall, and its light on the felt."""

from __future__ import annotations

from functools import cache
from random import Random

from render.art import inks
from render.art.courts import faces
from render.art.drawing import Drawing, fill, group, line, mirrored, placed, shape
from render.art.moments.cel import Cel, cel
from render.art.motifs import DOT, SPARK
from render.art.paths import around, circle, moved, oval, pair
from render.base.palette import mixed
from render.base.rail import Rail

SKY_STRIPS, LIGHT_STRIPS = 24, 12
_TONES = 7


@cel(78, 78)
def moon(is_peeping: bool) -> Drawing:
    eye, brow = (faces.LASHED_EYE, faces.ARCHED_BROW) if is_peeping else (faces.LOWERED_EYE, faces.FINE_BROW)
    craters = circle(-17, -32, 5.5) + circle(-4, -38, 2.6) + circle(39, -6, 3) + circle(24, -29, 4)
    return group(
        *(fill(circle(0, 0, radius), inks.SILVER, 0.1) for radius in (77, 70, 63, 57)),
        fill(around(moved(DOT, 0, -57, 0.6), 40), inks.SILVER),
        shape(circle(0, 0, 51), inks.SILVER, inks.NAVY, 1),
        fill(
            "M-22-45C-62-22-56 40-4 50C14 52 30 43 38 33C10 52-34 40-41 2C-44-18-36-35-22-45Z",
            inks.STEEL,
            0.6,
        ),
        fill(circle(5, -4, 42), inks.PAPER),
        shape(craters, inks.SILVER, inks.STEEL, 0.7),
        fill(pair(oval(25, 11, 8, 6)), inks.CORAL, 0.4),
        mirrored(placed(eye, fill(brow, inks.LINE), x=17, y=-5, scale=1.45)),
        line("M-1-2Q-2 6-5 11Q0 15 4 12", inks.SLATE, 1.4),
        placed(faces.LIPS, y=24, scale=1.3),
        line("M-14 19Q-11 24-7 24M14 19Q11 24 7 24", inks.WINE, 1.1),
    )


def cloud_in(colour: inks.RGB, edge: inks.RGB) -> Drawing:
    outline = (
        "M-44 14C-58 14-58-6-43-5C-44-20-24-25-16-14C-12-32 18-30 19-11C30-17 42-8 38 3"
        "C48 6 56 5 66 0C60 13 46 14 34 14Z"
    )
    curls = "M-16-14C-10-4-20 4-26-1Q-29-6-23-8M19-11C19 2 2 4 0-6Q0-13 7-11M38 3Q32 9 22 8M-43-5Q-37-3-38 4"
    return group(shape(outline, colour, edge), line(curls, edge))


@cel(68, 30)
def cloud(side: int) -> Drawing:
    return placed(cloud_in(inks.SILVER, inks.NAVY), flip=side < 0)


def _sky(rail: Rail, left: float, right: float) -> Drawing:
    """With only the stars and clouds that reach between `left` and `right`."""
    width, edge = rail.width, rail.top + rail.sag

    def tone(step: int) -> Drawing:
        """A band that follows the rail. It runs a little under the next, and the last goes to the top."""
        low = edge - rail.top * step / 9
        high = low - rail.top / 9 - 1 if step < _TONES - 1 else -2
        outline = (
            f"M-2 {high}Q{width / 2} {high - 2 * rail.sag} {width + 2} {high}"
            f"V{low}Q{width / 2} {low - 2 * rail.sag} -2 {low}Z"
        )
        return fill(outline, mixed(inks.NIGHT, inks.BLUE, 0.6 * (1 - step / (_TONES - 1)) ** 1.5))

    def scattered(motif: str, gap: int, least: float, most: float) -> str:
        places = ((x, Random(x)) for x in range(gap // 3, int(width), gap) if left - 10 < x < right + 10)
        return "".join(
            moved(motif, x, rng.uniform(6, rail.far_edge(x) - 16), rng.uniform(least, most))
            for x, rng in places
        )

    clouds = (
        placed(cloud_in(inks.BLUE, inks.SKY), x=x, y=rail.far_edge(x) - 34, scale=0.85, flip=x < width / 2)
        for x in (width * 0.07, width * 0.93)
        if left - 60 < x < right + 60
    )
    specks, stars = scattered(DOT, 17, 0.4, 0.9), scattered(SPARK, 61, 0.9, 1.9)
    return group(*map(tone, range(_TONES)), fill(specks, inks.SKY), fill(stars, inks.PALE_GOLD), *clouds)


def sky(rail: Rail, strip: int) -> Cel:
    """An upright strip of it, down to the rail. The origin is the window's corner."""
    left, right = (rail.width * each / SKY_STRIPS for each in (strip, strip + 1))
    view = (left, 0, right - left, max(rail.far_edge(left), rail.far_edge(right)) + 1)
    return Cel(lambda: _sky(rail, left, right), view, ("sky", rail, strip))


@cache
def _light() -> Drawing:
    rng = Random(13)
    beams = (fill(oval(0, 0, 14 + 9 * ring, 45 + 11 * ring), inks.SILVER, 0.03) for ring in range(6))
    glints = (
        fill(oval(rng.uniform(-1, 1) * (6 + y / 4), y, rng.uniform(3, 10), 0.5), inks.CREAM, 0.6 - y / 170)
        for y in range(2, 92, 3)
    )
    return group(*beams, *glints)


def moonlight(strip: int) -> Cel:
    """A level strip of the path that it makes, as on water. The origin is where that begins."""
    height = 102 / LIGHT_STRIPS
    return Cel(_light, (-60, strip * height, 120, height), ("moonlight", strip))
