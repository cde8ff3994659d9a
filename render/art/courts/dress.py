"""The cuts of robe that the courts wear, drawn about the card's centre, and the hand that holds things."""

from __future__ import annotations

from render.art import inks
from render.art.courts.faces import Skin, neck
from render.art.drawing import Drawing, band, fill, group, line, mirrored, placed, shape
from render.art.inks import RGB
from render.art.motifs import DOT, ERMINE, PEARL, TOOTH
from render.art.paths import along, circle, moved, pair, rounded, strewn, whole

# The right halves, and the whole pieces, that each figure fills with a pattern of its own.
CLOAK = "M14-62C40-56 70-52 85-40C97-30 102-14 104 4H14Z"
TUNIC = "M-36-52L-14-62H14L36-52V4H-36Z"
SLEEVE = "M44-50C62-58 88-46 94-24Q98-8 94 4H40Z"
BODICE = whole("M0-56H20L50-50Q52-20 40 4H0")

HAND_X, HAND_Y = 78, -36


def cloth(outline: str, colour: RGB, *pattern: Drawing) -> Drawing:
    return group(fill(outline, colour), *pattern, line(outline))


def braid(track: str, colour: RGB, width: float, motif: str, thread: RGB, gap: float = 8) -> Drawing:
    return group(band(track, colour, width), fill(along(track, motif, gap), thread))


def pearls(track: str, colour: RGB = inks.PAPER) -> Drawing:
    return shape(along(track, PEARL, 5.2), colour, weight=0.7)


def jewel(x: float, y: float, radius: float, colour: RGB) -> Drawing:
    return group(
        shape(circle(x, y, radius), colour, weight=0.9),
        fill(circle(x - radius * 0.3, y - radius * 0.3, radius * 0.3), inks.WHITE, 0.8),
    )


def throat(skin: Skin) -> Drawing:
    return placed(neck(skin), y=-92, scale=1.08)


def ermine(outline: str) -> Drawing:
    return cloth(outline, inks.PAPER, fill(strewn(outline, ERMINE, 17, 11, 3.5), inks.LINE))


def neckline(skin: Skin, trim: RGB, thread: RGB, depth: float = -30) -> Drawing:
    track = f"M-42-52C-36 {depth - 6} -14 {depth} 0 {depth}C14 {depth} 36 {depth - 6} 42-52"
    return group(
        shape(track + "C26-55 13-56 11.5-64V-76H-10V-64C-12-56-26-55-42-52Z", skin.light),
        fill("M-9.4-74H10.8V-63Q2-53-9.4-56Z", skin.shade),
        braid(track, trim, 6, DOT, thread, 6),
    )


def crossed_collar(colour: RGB) -> Drawing:
    """A hanbok's collar, with its white edge."""
    under, over = "M-18-60Q-12-42 4-30", "M19-61Q10-32-30 0"
    return group(
        band(under, colour, 11),
        band(moved(under, 4, -2), inks.PAPER, 3.6),
        band(over, colour, 11),
        band(moved(over, -4.4, -2), inks.PAPER, 3.6),
    )


def epaulettes(colour: RGB, thread: RGB) -> Drawing:
    return mirrored(braid("M45-52Q56-26 46 4", colour, 7, TOOTH, thread, 6.4))


def holding(thing: Drawing, skin: Skin, sleeve: RGB, cuff: RGB, turn: float = 0) -> Drawing:
    """A forearm, and a fist closed on a thing that is drawn upright about its grip."""
    fingers = "".join(
        rounded(left, top, 8.5 - abs(top + 3) / 5, top + 4.8, 2.4)
        for left, top in ((-5, -7), (-6, -2.2), (-5, 2.6), (-3.5, 7.4))
    )
    return placed(
        shape("M-22 4C-36 10-48 22-54 38H-6Q-6 28-7 22Z", sleeve),
        shape("M-6-9C-13-7-14 1-19 9L-9 18Q-4 14 2 12V-8Z", skin.light),
        band("M-22 6Q-17 17-7 22", cuff, 6),
        placed(
            thing,
            shape(fingers, skin.light, weight=0.9),
            shape("M-11-3C-10-10-5-13 1-12.5C4-12 4-8.5 1-8Q-4-8-6-3", skin.light, weight=0.9),
            turn=turn,
        ),
        x=HAND_X,
        y=HAND_Y,
    )


def circlet(colour: RGB, gem: RGB) -> Drawing:
    """The band of a crown, drawn like the head."""
    return group(
        shape(whole("M0-29Q14-29 26-25L24.5-16Q13-20 0-20"), colour),
        shape(pair(moved("M-3.6 0L0-2.4L3.6 0L0 2.4Z", 17, -22.6, turn=14)), gem, weight=0.7),
        fill(pair(circle(8.6, -24, 1.5)), inks.PAPER),
        jewel(0, -24.5, 3.2, gem),
    )
