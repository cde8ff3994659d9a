"""The sun, and the dawn that it brings to the wall."""

from __future__ import annotations

from render.art import inks
from render.art.courts import faces
from render.art.drawing import Drawing, fill, group, line, mirrored, placed, shape
from render.art.moments.cel import Cel, cel
from render.art.moments.night import SKY_STRIPS, cloud_in
from render.art.motifs import DOT
from render.art.paths import around, circle, moved, oval, pair
from render.base.palette import mixed
from render.base.rail import Rail

_TONES = 8
_FLAME = "M-8-46C-12-58 2-60-2-74C10-64 4-56 9-46Z"


@cel(92, 92)
def sun() -> Drawing:
    return group(
        *(fill(circle(0, 0, radius), inks.PALE_GOLD, 0.13) for radius in (91, 82, 73, 64)),
        shape(around(moved(_FLAME, 0, 0, 1, 15), 12), inks.ORANGE, inks.WINE, 0.9),
        shape(around("M-7.5-46L0-84L7.5-46Z", 12), inks.GOLD, inks.WINE, 0.9),
        shape(circle(0, 0, 50), inks.GOLD, inks.WINE, 1),
        fill(circle(0, 0, 43), inks.PALE_GOLD),
        fill(around(moved(DOT, 0, -46.5, 0.6), 36), inks.ORANGE),
        fill(pair(oval(25, 11, 8, 6)), inks.CORAL, 0.55),
        mirrored(placed(faces.LOWERED_EYE, fill(faces.FINE_BROW, inks.LINE), x=17, y=-7, scale=1.45)),
        line("M-1-4Q-2 4-5 9Q0 13 4 10", inks.AUBURN, 1.4),
        placed(faces.LIPS, y=23, scale=1.4),
        line("M-16 16Q-13 23-8 23M16 16Q13 23 8 23", inks.WINE, 1.1),
    )


@cel(68, 30)
def cloud(side: int) -> Drawing:
    return placed(cloud_in(inks.CREAM, inks.AUBURN), flip=side < 0)


def _dawn(rail: Rail) -> Drawing:
    width, edge = rail.width, rail.top + rail.sag

    def tone(step: int) -> Drawing:
        """A band that follows the rail. It runs a little under the next, and the last goes to the top."""
        low = edge - rail.top * step / 9
        high = low - rail.top / 9 - 1 if step < _TONES - 1 else -2
        outline = (
            f"M-2 {high}Q{width / 2} {high - 2 * rail.sag} {width + 2} {high}"
            f"V{low}Q{width / 2} {low - 2 * rail.sag} -2 {low}Z"
        )
        share = 2 * step / (_TONES - 1)
        if share < 1:
            return fill(outline, mixed(inks.GOLD, inks.CORAL, share))
        return fill(outline, mixed(inks.CORAL, inks.VIOLET, share - 1))

    clouds = (
        placed(cloud_in(inks.PINK, inks.CREAM), x=x, y=rail.far_edge(x) - 34, scale=0.85, flip=x < width / 2)
        for x in (width * 0.07, width * 0.93)
    )
    return group(*map(tone, range(_TONES)), *clouds)


def dawn(rail: Rail, strip: int) -> Cel:
    """An upright strip of it, down to the rail. The origin is the window's corner."""
    left, right = (rail.width * each / SKY_STRIPS for each in (strip, strip + 1))
    view = (left, 0, right - left, max(rail.far_edge(left), rail.far_edge(right)) + 1)
    return Cel(lambda: _dawn(rail), view, ("dawn", rail, strip))
