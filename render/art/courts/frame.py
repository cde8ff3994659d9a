"""The panel that a court figure stands in, and the belt where its two halves meet."""

from __future__ import annotations

from dataclasses import dataclass
from functools import cache

from render.art import inks
from render.art.drawing import Drawing, band, fill, group, line, placed, shape
from render.art.inks import RGB
from render.art.motifs import DOT, LOZENGE
from render.art.paths import along, around, circle

_HEAD_Y, _HEAD_SCALE = -91, 1.08


@dataclass(frozen=True)
class Figure:
    """The head is drawn about the point between its eyes, and the rest about the card's centre."""

    ground: RGB
    halo: RGB
    belt: RGB
    behind: Drawing  # hair, veils and high collars that fall behind the shoulders; drawn like the head
    robe: Drawing
    head: Drawing
    held: Drawing


def _panel(notch_x: float, notch_y: float) -> str:
    """It steps around the index, and ends just below the middle."""
    return (
        f"M-113 4V{notch_y + 8}Q-113 {notch_y} -105 {notch_y}H{notch_x - 14}"
        f"Q{notch_x} {notch_y} {notch_x} {notch_y - 14}V-155Q{notch_x} -163 {notch_x + 8} -163"
        "H105Q113-163 113-155V4"
    )


@cache
def _belt(colour: RGB) -> Drawing:
    return group(
        band("M-113 0H113", inks.GOLD, 13, sharp=True),
        line("M-113 0H113", colour, 8.5, sharp=True),
        fill(along("M-112 0H112", LOZENGE, 11.2), inks.PALE_GOLD),
        shape(around("M0 0C-13-19 13-19 0 0Z", 8), inks.GOLD),
        shape(circle(0, 0, 6), colour),
        fill(DOT, inks.PALE_GOLD),
    )


def framed(figure: Figure, large_index: bool) -> Drawing:
    """The upper half of the card."""
    panel = _panel(-42, -17) if large_index else _panel(-64, -56)
    person = group(
        fill(circle(0, -102, 58), figure.halo),
        placed(figure.behind, y=_HEAD_Y, scale=_HEAD_SCALE),
        figure.robe,
        placed(figure.head, y=_HEAD_Y, scale=_HEAD_SCALE),
        figure.held,
    )
    if large_index:
        # The index's corner is laid over the shoulder, so the figure hardly has to shrink.
        person = group(placed(person, x=14, scale=0.92), fill(panel + "V-166H-116V4Z", inks.PAPER))
    return group(fill(panel, figure.ground), person, _belt(figure.belt), line(panel, inks.OLD_GOLD, 1.8))


def cameo(figure: Figure) -> Drawing:
    """The head alone, for a compact face. It keeps to the part that the next card in a row covers."""
    panel = "M20 151V-151Q20-163 32-163H102Q114-163 114-151V151Q114 163 102 163H32Q20 163 20 151Z"
    return group(
        fill(panel, figure.ground),
        fill("M20 151V70Q32 44 67 38Q102 44 114 70V151Q114 163 102 163H32Q20 163 20 151Z", figure.belt),
        line("M46 46L67 88L88 46", inks.GOLD, 10),
        placed(figure.head, x=67, y=-6, scale=1.26),
        fill("M-40-164H20V164H-40ZM114-150H121V150H114Z", inks.PAPER),  # trims a wide hat
        line(panel, inks.OLD_GOLD, 3),
    )
