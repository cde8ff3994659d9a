"""Eyes, brows, mouths and flourishes for the portraits, drawn about the point between the eyes.

They are bolder than the courts' features, because a mood has to read in a 56 pixel circle.
"""

from __future__ import annotations

from typing import NamedTuple

from render.art import inks
from render.art.drawing import Drawing, fill, group, line, placed, shape
from render.art.inks import RGB
from render.art.motifs import SPARK
from render.art.paths import circle, moved, oval, polar, through

NOTHING = group()
BUTTON_NOSE = "M-2.4 10.4Q0 12.6 2.4 10.4"
FINE_NOSE = "M1.6 2Q2.2 7 3.6 10Q1.6 13-1.8 11.6"
BROAD_NOSE = "M-4 8.4C-6.4 11-4 12.6-2.6 12Q0 14 2.6 12C4 12.6 6.4 11 4 8.4"
LONG_NOSE = "M2-2Q2.6 5 5 10.4Q4 14 0 13.6Q-2.6 13.6-3.8 12"

_EYE_X, _EYE_Y, _HALF_EYE = 11.4, 1.4, 6.3
_LOWER_LID = 3.4


class Features(NamedTuple):
    """What a character's face keeps in every mood."""

    iris: RGB
    brow: RGB
    nose: str
    opening: float = 5.4  # how high the upper lid arches
    slant: float = 0.4  # how far the outer corner rises
    brow_weight: float = 2.2
    lips: RGB | None = None  # painted lips come with lashes
    worn: Drawing = NOTHING  # spectacles, a moustache or wrinkles, which turn with the face


def open_eye(features: Features, side: int, look: complex = 0, opening: float = 1) -> Drawing:
    """`side` is 1 for the eye on our right and -1 for the other."""
    top, centre = features.opening * opening, complex(side * _EYE_X, _EYE_Y)

    def lid(x: float, arch: float) -> complex:
        across = min(1.0, abs(x) / _HALF_EYE)
        return complex(x, arch * (1 - across**2) ** 0.72 - features.slant * side * x / _HALF_EYE)

    def between_lids(middle: complex, radius: float) -> str:
        """The rasteriser cannot clip, so the disc's own outline is pressed inside."""
        rim = (middle + polar(radius, turn) for turn in range(0, 360, 18))
        return through(
            centre + complex(x, min(max(y, lid(x, -top).imag), lid(x, _LOWER_LID).imag))
            for x, y in ((at.real, at.imag) for at in rim)
        )

    steps = [_HALF_EYE * side * polar(1, turn).real for turn in range(-90, 91, 18)]
    upper, lower = ([centre + lid(x, arch) for x in steps] for arch in (-top, _LOWER_LID))
    pupil, size = look - 0.8j, 3.7 if opening <= 1 else 3
    lashes = [upper[-1] + complex(side * 2.4, -1.8)] if features.lips else []
    return group(
        fill(through(upper + lower[::-1]), inks.WHITE),
        fill(between_lids(pupil, size), features.iris),
        fill(between_lids(pupil, size * 0.6), inks.LINE),
        fill(between_lids(pupil - 1.3 - 1.2j, 1.05), inks.WHITE),
        line(through(lower), weight=0.6, opacity=0.55),
        line(through(upper + lashes), weight=2 if lashes else 1.6),
    )


def closed_eye(features: Features, side: int, path: str) -> Drawing:
    return placed(line(path, weight=2.2 if features.lips else 1.9), flip=side < 0)


SHUT, SMILING, SCREWED = "M5.4 1.6Q11.4 6.2 17.8 1.2", "M5.6 3Q11.4-5 17.4 2.6", "M17-2.6L6.4 1.8L17 4.4"

# A brow's heights: at the nose, over the eye and at the temple.
Brow = tuple[float, float, float]
LEVEL: Brow = (-8.6, -12.4, -8.4)
RAISED: Brow = (-11.4, -16, -10.6)
WORRIED: Brow = (-12.6, -9.4, -7)
KNIT: Brow = (-6.4, -9.6, -8.8)


def brow(features: Features, side: int, heights: Brow) -> Drawing:
    """It tapers towards the temple."""
    (inner, arch, outer), half = heights, features.brow_weight / 2
    path = (
        f"M5.6 {inner - half}Q12 {arch - half * 1.4} 18.6 {outer}Q12 {arch + half * 1.4} 5.6 {inner + half}Z"
    )
    return placed(shape(path, features.brow, features.brow, 0.7), flip=side < 0)


# Mouths are drawn about their own centre.


def _closed_mouth(lips: RGB | None, left: complex, sag: float, right: complex) -> Drawing:
    start, end, x = f"M{left.real} {left.imag}", f"{right.real} {right.imag}", (left + right).real / 2
    parting = f"{start}Q{x} {sag} {end}"
    if lips is None:
        return group(line(parting, weight=1.6), line(moved("M-2 0Q0 .8 2 0", x, sag / 2 + 3.6), opacity=0.3))
    middle = (sag + (left + right).imag / 2) / 2
    bow = f"Q{x - 2.4} {middle - 3.4} {x} {middle - 1.8}Q{x + 2.4} {middle - 3.4} {end}"
    painted = f"{start}{bow}Q{x} {sag + 7} {left.real} {left.imag}Z"
    return group(fill(painted, lips), line(parting, weight=1))


def smile(lips: RGB | None) -> Drawing:
    return _closed_mouth(lips, -6.8 - 1j, 4, 6.8 - 1j)


def pursed(lips: RGB | None) -> Drawing:
    return _closed_mouth(lips, -3 + 1.4j, 0.4, 6 - 0.2j)


def frown(lips: RGB | None) -> Drawing:
    return _closed_mouth(lips, -6 + 3j, -2, 6 + 3j)


def gasp(lips: RGB | None) -> Drawing:
    return group(
        shape(oval(0, 2, 3.8, 4.8), inks.WINE, lips or inks.LINE, 1.5),
        fill(oval(0, 4.4, 2.3, 1.6), inks.CORAL),
    )


def laugh(lips: RGB | None) -> Drawing:
    outline = "M-8.5-2.5Q0-.8 8.5-2.5C7.5 10.5-7.5 10.5-8.5-2.5Z"
    return group(
        fill(outline, inks.WINE),
        fill("M-8-2.4Q0-.8 8-2.4L7 .6Q0 2-7 .6Z", inks.WHITE),
        fill("M-4.4 5.4Q0 2 4.4 5.4Q0 8.6-4.4 5.4Z", inks.CORAL),
        line(outline, lips or inks.LINE, 1.5),
    )


def teeth(lips: RGB | None) -> Drawing:
    return shape("M-9.5-2Q0 .5 10.5-4C8 8-6 8.6-9.5-2Z", inks.WHITE, lips or inks.LINE, 1.5)


def grimace(lips: RGB | None) -> Drawing:
    outline = "M-6-1.5Q0-3 6-1.5C9.6-.5 9.6 5.4 6 5Q0 3.6-6 5C-9.6 5.4-9.6-.5-6-1.5Z"
    return group(shape(outline, inks.WHITE, lips or inks.LINE, 1.5), line("M-8 1.7Q0 .4 8 1.7", weight=0.7))


_DROP = "M0-7C2-3 4.5-.5 4.5 2.5C4.5 8 -4.5 8-4.5 2.5C-4.5-.5-2-3 0-7Z"
TEAR = shape(moved(_DROP, 16, 11, 0.7), inks.SKY, inks.WHITE, 0.9)

# These hang in the air at the right temple.
SWEAT = shape(moved(_DROP, 37, -19, 1.15, -14), inks.SKY, weight=0.9)
GLINT = shape(moved(SPARK, 43, -20, 2.1) + moved(SPARK, 48, -6, 1.2), inks.PALE_GOLD, weight=0.7)
THOUGHTS = shape(circle(39, -7, 1.8) + circle(44, -13, 2.6) + circle(45, -22, 3.8), inks.PAPER, weight=0.7)
START = shape("M37-17L43-29L47-25ZM40-11L51-17L52-12Z", inks.PAPER, weight=0.7)
