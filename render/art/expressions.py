"""Eyes, brows, mouths and flourishes for the portraits, drawn about the point between the eyes.

They are bolder than the courts' features, because a mood has to read in a 56 pixel circle.
"""

from __future__ import annotations

from render.art import inks
from render.art.drawing import Drawing, fill, group, line, mirrored, placed, shape
from render.art.motifs import SPARK
from render.art.paths import circle, moved, oval, pair

_EYE_X = 11.5

NOTHING = group()


def _open_eye(lashes: bool, gaze: complex) -> Drawing:
    x, y = _EYE_X + gaze.real, 1 + gaze.imag
    return group(
        fill("M5.6 2C5.6-6 17.4-6 17.4 2C17 7 6 7 5.6 2Z", inks.WHITE),
        fill(oval(x, y, 3.6, 4.3), inks.LINE),
        line("M5.6 1.4C6.4-5.6 16.6-5.6 17.6 1" + ("M17-1L20-2.8" if lashes else ""), weight=1.9),
    )


def open_eyes(lashes: bool, gaze: complex = 0) -> Drawing:
    glints = "".join(circle(x + gaze.real + 1.2, gaze.imag - 0.6, 1.3) for x in (-_EYE_X, _EYE_X))
    left = placed(_open_eye(lashes, -gaze.conjugate()), flip=True)
    return group(left, _open_eye(lashes, gaze), fill(glints, inks.WHITE))


def winking_eyes(lashes: bool) -> Drawing:
    return group(
        placed(_open_eye(lashes, 0), flip=True),
        fill(circle(1.2 - _EYE_X, -0.6, 1.3), inks.WHITE),
        line("M6 2.5Q11-2.5 17.5 1.5", weight=2.4),
    )


SHUT_EYES = line(pair("M6 2Q11.5 6.5 17.5 2"), weight=2.1)
SMILING_EYES = line(pair("M6 3Q11.5-5.5 17 3"), weight=2.4)
SCREWED_EYES = line(pair("M16.5-3L7 1.5L16.5 5"), weight=2.4)
WIDE_EYES = mirrored(
    shape(oval(_EYE_X, 0.5, 6, 6.8), inks.WHITE, weight=1.6), fill(circle(11, 0.5, 2.6), inks.LINE)
)

LEVEL_BROWS = pair("M6.5-9.5Q12-12.5 17.5-9.5")
RAISED_BROWS = pair("M6.5-12Q12-16 17.5-11.5")
WORRIED_BROWS = pair("M5.5-12.5Q11-8.5 18-7.5")
QUIZZICAL_BROWS = "M-17.5-8.5L-6-8M6.5-12Q12-16.5 17.5-12"
SLY_BROWS = "M-17.5-12.5Q-12-14.5-6-9.5M6-6.5Q12-9 18-7.5"

# Mouths are drawn about their own centre.
SMILE = line("M-6.5-1Q0 5 6.5-1", weight=1.9)
PURSED = line("M-2 1.8Q2-.4 6.5 .4", weight=1.9)
FROWN = line("M-6 3.5Q0-2.5 6 3.5", weight=1.9)
GASP = group(shape(oval(0, 2.4, 4.2, 5.2), inks.WINE, weight=1.5), fill(oval(0, 5, 2.5, 1.8), inks.CORAL))
LAUGH = group(
    shape("M-8.5-2.5Q0-.5 8.5-2.5C7.5 11-7.5 11-8.5-2.5Z", inks.WINE, weight=1.5),
    fill("M-4.5 5Q0 1 4.5 5Q0 8.6-4.5 5Z", inks.CORAL),
)
TEETH = shape("M-11-2.5Q0 .5 11.5-4.5C9 9.5-7 10-11-2.5Z", inks.WHITE, weight=1.6)
GRIMACE = group(
    shape("M-7-1.5Q0-3 7-1.5C11-.5 11 6 7 5.5Q0 4-7 5.5C-11 6-11-.5-7-1.5Z", inks.WHITE, weight=1.6),
    line("M-4.5-2V5M0-2V4.5M4.5-2V5", weight=0.9),
)

_DROP = "M0-7C2-3 4.5-.5 4.5 2.5C4.5 8 -4.5 8-4.5 2.5C-4.5-.5-2-3 0-7Z"
SWEAT = shape(moved(_DROP, -27, -14, 1.2, 12), inks.SKY, inks.WHITE)
TEAR = shape(moved(_DROP, 16, 12, 0.75), inks.SKY, inks.WHITE, 0.9)
GLINT = fill(moved(SPARK, 44, -14, 2.2) + moved(SPARK, 48, 1, 1.2), inks.PAPER)
THOUGHTS = fill(circle(42, 2, 1.8) + circle(47, -5, 2.6) + circle(46, -16, 3.8), inks.PAPER)
START = line(pair("M42-8L50-10M40-18L46-23"), inks.PAPER, 2.4)
