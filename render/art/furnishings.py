"""What hangs on the wall: a window, curtains and a lamp. Lengths are in points."""

from __future__ import annotations

from functools import cache
from itertools import pairwise

from render.art import inks
from render.art.drawing import Drawing, band, fill, group, line, placed, shape
from render.art.motifs import SPARK
from render.art.paths import circle, moved, oval, pair, rounded, whole
from render.base.palette import Trim, mixed

# Each drawing's left, top, width and height. A window is drawn about the middle of its sill.
HALF_WINDOW = (0, -262, 112, 296)
SKY = (-33, -180, 66, 114)
DRAPE = (-64, -440, 64, 470)  # from the right edge of the room, at the rail's height
SCONCE = (-30, -52, 60, 112)

_STARS = (
    (-17, -142, 0.9),
    (-13, -174, 0.6),
    (20, -92, 0.8),
    (-20, -118, 0.5),
    (14, -170, 0.5),
    (-12, -72, 0.55),
)


def _edge(trim: Trim) -> inks.RGB:
    return mixed(trim.wood, inks.BLACK, 0.72)


def half_window(trim: Trim) -> Drawing:
    """The right half of an arched window over the hills, with its curtain tied back."""
    edge, wood = _edge(trim), mixed(trim.wood, inks.BLACK, 0.12)
    bars = "M0-222V0M33-158V0M0-158H66M0-106H66M0-54H66M0-191C19-191 33-177 33-158M23-181L47-204"
    return group(
        fill("M-1-224C38-224 66-196 66-158V-156H-1Z", inks.NIGHT),
        *(
            fill(f"M-1 {top}H66V{foot + 1}H-1Z", mixed(inks.NIGHT, inks.BLUE, 0.1 + 0.085 * index))
            for index, (top, foot) in enumerate(pairwise((-158, -122, -92, -68, -50, -20)))
        ),
        fill("M-1-26C18-26 30-48 66-44V0H-1Z", inks.DUSK),
        fill("M-1-18C20-18 40-8 66-22V0H-1Z", inks.NIGHT),
        band(bars, wood, 2.2, edge, sharp=True),
        band("M-1-226C40-226 70-198 70-158V0", wood, 8, edge, sharp=True),
        shape("M-3 0H84V8H-3Z", mixed(trim.wood, inks.CREAM, 0.12), edge),
        _curtain(trim),
        band("M-3-246H102", mixed(trim.metal, inks.BLACK, 0.2), 3.5, edge),
        shape(circle(104, -246, 5.5), trim.metal, edge),
    )


def _curtain(trim: Trim) -> Drawing:
    edge, gold = _edge(trim), mixed(trim.metal, inks.BLACK, 0.15)
    dark, light = mixed(trim.curtain, inks.BLACK, 0.3), mixed(trim.curtain, inks.CREAM, 0.12)
    return group(
        shape("M30-246H98C100-180 100-120 97-72C102-40 103-6 102 28Q92 33 84 28Q74 33 64 27"
              "C66-10 72-46 78-72C52-104 32-170 30-246Z", trim.curtain, edge),
        fill("M44-246C46-170 62-110 83-74C68-116 54-176 53-246Z"
             "M66-246C67-180 76-116 88-74C82-120 76-180 76-246Z"
             "M88-246C90-180 92-120 93-74C98-120 99-180 97-246Z"
             "M85-70C80-36 78-4 78 30L85 28C84-4 84-36 85-70Z"
             "M93-70C94-36 95-4 95 30L101 28C102-6 100-40 93-70Z", dark),
        line("M59-240C60-190 66-140 78-100M82-240C82-190 85-140 89-104M90-50C90-24 90 0 90 22", light, 1.6),
        line("M34-243C36-170 55-106 80-74C74-46 69-10 67 25", gold, 1.8),
        band("M77-73Q88-66 99-75", gold, 4, edge),
        line("M98-72V-54", gold, 1.6),
        shape("M98-58C103-54 103-44 104-36H92C93-44 93-54 98-58Z", gold, edge, 1),
    )  # fmt: skip


@cache
def sky(has_moon: bool) -> Drawing:
    """What differs from one window to the other. It keeps between the bars."""
    stars = "".join(moved(SPARK, x if has_moon else -x, y, size) for x, y, size in _STARS)
    moon = "M19-147C4-148-1-128 9-120C17-114 28-118 31-126C18-121 10-138 19-147Z"
    return group(fill(stars, inks.PALE_GOLD, 0.85), fill(moon if has_moon else "", inks.PALE_GOLD))


def drape(trim: Trim) -> Drawing:
    """A long curtain, for a room too narrow to show its windows."""
    edge, gold = _edge(trim), mixed(trim.metal, inks.BLACK, 0.15)
    return group(
        fill("M-64-440C-62-280-48-170-22-104C-28-60-34-10-35 30H0V-440Z", inks.BLACK, 0.18),
        shape("M-58-442C-56-280-42-170-16-104C-22-60-28-10-29 32H2V-442Z", trim.curtain, edge),
        fill(
            "M-44-440C-42-280-30-170-10-106C-24-180-33-280-34-440Z"
            "M-21-440C-20-280-14-170-4-106C-8-180-10-280-10-440Z"
            "M-9-100C-14-60-18-10-18 30H-10C-10-10-10-60-9-100Z",
            mixed(trim.curtain, inks.BLACK, 0.3),
        ),
        line("M-54-440C-52-280-39-172-13-105C-19-60-24-10-25 30", gold, 1.8),
        band("M-17-104Q-8-98 2-104", gold, 4, edge),
    )


@cache
def sconce(trim: Trim) -> Drawing:
    """A lit shade on a scrolled bracket, about the shade's lower rim."""
    edge, gold = _edge(trim), mixed(trim.metal, inks.BLACK, 0.15)
    return group(
        shape(whole("M0 14C9 20 11 34 5 44Q2 50 0 57"), mixed(trim.metal, inks.BLACK, 0.35), edge),
        band(pair("M0 38C10 42 20 34 18 25C16 19 9 21 11 26"), gold, 2, edge),
        band("M0 0V36", gold, 3.5, edge),
        shape(oval(0, 14, 8, 3) + circle(0, 38, 4), trim.metal, edge, 1),
        shape(whole("M0-44H13C15-26 20-12 27 0Q22 5 16 2Q8 7 0 3"), inks.PALE_GOLD, edge),
        fill(whole("M0-42H6C7-26 10-12 14 0Q8 4 0 1"), inks.CREAM),
        line(pair("M6-42C7-26 10-12 15 1") + "M0-42V2", inks.GOLD, 0.9),
        placed(shape(rounded(-15, -2.5, 15, 2.5, 2), gold, edge, 1), y=-45),
    )
