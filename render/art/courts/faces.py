"""Faces for the courts, drawn about the point between the eyes. Those that turn look to the left."""

from __future__ import annotations

from dataclasses import dataclass

from render.art import inks
from render.art.drawing import Drawing, fill, group, line, mirrored, placed, shape
from render.art.inks import RGB
from render.art.paths import circle, oval, pair, whole


@dataclass(frozen=True)
class Skin:
    light: RGB
    shade: RGB


@dataclass(frozen=True)
class Hair:
    colour: RGB
    strand: RGB

    def lock(self, outline: str, strands: str) -> Drawing:
        return group(shape(outline, self.colour), line(strands, self.strand, 1))


PORCELAIN = Skin(inks.PORCELAIN, inks.PORCELAIN_SHADE)
FAIR = Skin(inks.FAIR, inks.FAIR_SHADE)
HONEY = Skin(inks.HONEY, inks.HONEY_SHADE)
BROWN = Skin(inks.BROWN, inks.BROWN_SHADE)

RAVEN = Hair(inks.RAVEN, inks.RAVEN_STRAND)
SNOW = Hair(inks.SNOW, inks.SNOW_STRAND)
BLOND = Hair(inks.BLOND, inks.BLOND_STRAND)
AUBURN = Hair(inks.AUBURN, inks.AUBURN_STRAND)
CHESTNUT = Hair(inks.CHESTNUT, inks.CHESTNUT_STRAND)

# An eye is drawn with its outer corner to the right.
OPEN_EYE = group(
    fill("M-5.5 .8Q0-5.5 6 .4Q0 4.4-5.5 .8Z", inks.WHITE),
    fill(circle(-0.2, -0.1, 2.6), inks.LINE),
    line("M-5.5 .8Q0-5.5 6 .4", weight=1.5),
)
LASHED_EYE = group(
    fill("M-5.5 1Q0-5.5 6 0Q1 4.8-5.5 1Z", inks.WHITE),
    fill(circle(0, 0, 2.7), inks.LINE),
    fill("M-6.2 1.6C-3-5 3-4.6 6-1.6L9-3Q8 0 5.6 .8C2-2.8-2-2.6-6.2 1.6Z", inks.LINE),
)
LOWERED_EYE = group(line("M-5.5 .2Q0 5 6-.2", weight=1.7), line("M5.5 .2L8-1.5M3.5 2L5 3.8", weight=1))
NARROW_EYE = group(
    fill("M-5.5 1Q0-3.5 6.5-1Q1 3.8-5.5 1Z", inks.WHITE),
    fill(circle(0, 0.1, 2.2), inks.LINE),
    line("M-5.5 1Q0-3.5 7-1.2", weight=1.6),
)
COLD_EYE = group(
    fill("M-6 1C-4-7 5-8 9-3.5L6 0Z", inks.LILAC),
    fill("M-5.5 1L6.5-1.4Q2 5.4-5.5 1Z", inks.WHITE),
    fill("M-2.4 0L3-1C3.6 4-2.4 4.2-2.4 0Z", inks.LINE),
    fill("M-6.5 1.8Q-2-2.4 5-2.2L10.5-4.4Q9-1 6.5-.2Q-1-.6-6.5 1.8Z", inks.LINE),
)

LIPS = group(fill(whole("M0-1.6Q2-3.6 6 0Q3.5 4 0 4"), inks.RED), line("M-6-.2Q0 1.6 6-.2", inks.WINE, 0.9))
SMILE = group(line("M-6-1Q0 3 6.5-1.5"), line("M-2 4Q0 4.8 2.4 3.8", inks.CORAL, 1.4))
FIRM_MOUTH = group(fill("M-4.5 0H4.5Q0 5.5-4.5 0Z", inks.CORAL), line("M-5.5 0Q0 .8 5.5 0"))

# A brow, too, has its outer end to the right.
FINE_BROW = "M-6-6.5Q1-11.5 8-6.5Q1-9.4-6-5.5Z"
HEAVY_BROW = "M-6.5-8Q2-12 9-5.5Q2-7.6-6.5-5Z"
STERN_BROW = "M-7-6.5Q3-12.5 10-8Q3-8-7-3.8Z"
ARCHED_BROW = "M-6.5-5.5Q0-9 4.5-12L10-9.5L4.5-10.2Q0-7.5-6.5-4.4Z"


def neck(skin: Skin) -> Drawing:
    return group(
        shape("M-9 15V33Q-12 38-20 41L0 56L21 41Q13 38 11 32V15Z", skin.light),
        fill("M-8.4 18H10.4V27Q2 37-8.4 34Z", skin.shade),
    )


def turned_face(skin: Skin, eye: Drawing, brow: str, mouth: Drawing) -> Drawing:
    outline = (
        "M-20-22C-23-12-23-4-22 4C-21 17-13 30-4 30C7 30 21 19 22.5 3C24-8 23-16 20-22C10-32-10-32-20-22Z"
    )
    eye_and_brow = group(eye, fill(brow, inks.LINE))
    return group(
        fill(outline, skin.light),
        fill("M20-22C23-16 24-8 22.5 3C21 19 7 30-4 30C12 23 21 6 16-22Z", skin.shade),
        fill(oval(-15, 10.5, 4, 3.6) + oval(10, 10.5, 5.4, 4), inks.CORAL, 0.35),
        line(outline),
        placed(eye_and_brow, x=-13, scale=0.88, flip=True),
        placed(eye_and_brow, x=7.5),
        line("M-5.5-3C-5.5 3-7.5 7-8.5 10.5Q-6 13.5-2.5 12", weight=1.1),
        placed(mouth, x=-4, y=19),
    )


def full_face(skin: Skin, eye: Drawing, brow: str, mouth: Drawing) -> Drawing:
    outline = whole("M0-29C14-29 22-22 22-4C22 14 10 30 0 30")
    return group(
        fill(outline, skin.light),
        fill("M14-25Q22-19 22-4C22 14 10 30 0 30C13 21 21 4 14-25Z", skin.shade),
        fill(pair(oval(12.5, 10, 4.6, 3.6)), inks.CORAL, 0.3),
        line(outline),
        mirrored(placed(eye, fill(brow, inks.LINE), x=10, scale=0.96)),
        fill("M1-3Q2 5 4 11L0 12.5Q2 6 1-3Z", skin.shade),
        line("M-3.2 11Q0 13.6 3.2 11", weight=1.1),
        placed(mouth, y=19),
    )


def profile(skin: Skin, brow: str) -> Drawing:
    outline = (
        "M-15-26C-19-18-20.5-10-19.5-3C-22 2-25 6-27 9.5Q-26.5 12.5-21 13L-22 17L-19.5 19"
        "L-21 21.5Q-18.5 23-19 26C-19 33-8 32 2 28C14 24 22 12 22 0C22-30 0-34-15-26Z"
    )
    return group(
        fill(outline, skin.light),
        fill(oval(-5, 11, 6, 4.6), inks.CORAL, 0.35),
        line(outline),
        fill("M-14-2.4Q-8-3.6-3.5 .6Q-8 3.4-13.5 2.4Z", inks.WHITE),
        fill(oval(-11.6, 0, 2.1, 2.6), inks.LINE),
        line("M-15-2.4Q-8-3.8-3.5 .6", weight=1.5),
        placed(fill(brow, inks.LINE), x=-9.5),
        line("M-19.5 19Q-16 19.6-13.5 17.8M-21.5 10.4Q-19 9-18 11", weight=1.1),
    )
