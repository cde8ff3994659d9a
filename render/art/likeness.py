"""What a character is made of: a head, clothes and arms, drawn about the point between the eyes."""

from __future__ import annotations

from collections.abc import Callable
from dataclasses import dataclass
from typing import NamedTuple

from render.art import inks
from render.art.courts.dress import cloth
from render.art.courts.faces import Skin
from render.art.drawing import Drawing, fill, group, line, mirrored, placed, shape
from render.art.expressions import NOTHING, Features
from render.art.inks import RGB
from render.art.paths import oval, pair, whole

RAIL = 91  # how far below the eyes the table's edge is
TAN, UMBER = Skin(inks.TAN, inks.TAN_SHADE), Skin(inks.UMBER, inks.UMBER_SHADE)

Pattern = Callable[[str], Drawing]  # fills the outline that it is given


class Build(NamedTuple):
    torso: str
    upper_arm: str  # the one on our right
    elbow: float


BROAD = Build(
    whole("M0 33H11C18 40 34 41 46 46Q50 80 46 120H0"),
    "M45 45.5C57 48 61 60 63 74Q66 92 65 120H45Q40 70 45 45.5Z",
    65,
)
SLIGHT = Build(
    whole("M0 35H9C15 42 29 42 39 47Q44 80 40 120H0"),
    "M38 46.5C49 48 53 60 56 74Q60 92 59 120H40Q35 70 38 46.5Z",
    59,
)


class Jaw(NamedTuple):
    cheek: float  # half the face's width
    low: float  # how far down it stays that wide
    square: float  # how wide the chin is
    chin: float


OVAL, POINTED = Jaw(25.5, 17, 14, 32), Jaw(26, 15, 10, 31)
ROUND, SQUARE, LONG = Jaw(28, 20, 17, 31), Jaw(26, 28, 18, 33), Jaw(24, 22, 13, 35)


class Outfit(NamedTuple):
    build: Build
    colour: RGB
    sleeve: RGB
    cuff: RGB
    trimmings: Drawing  # the neck, the collar and all else that lies on the cloth
    pattern: Pattern = lambda _: NOTHING
    nape: Drawing = NOTHING  # hair behind the neck

    def sleeve_of(self, outline: str) -> Drawing:
        """Sleeves of another colour are a plain shirt's."""
        return cloth(outline, self.sleeve, self.pattern(outline) if self.sleeve == self.colour else NOTHING)


@dataclass(frozen=True)
class Likeness:
    ground: RGB  # of the round portrait
    skin: Skin
    jaw: Jaw
    behind: Drawing  # the face
    hair: Drawing  # and all else that lies on the face and does not move with its features
    features: Features
    outfit: Outfit


def neck(skin: Skin, half: float = 9, depth: float = 46) -> Drawing:
    return group(
        shape(whole(f"M0 16H{half}V34L{half + 3} 38Q{half - 2} {depth - 1} 0 {depth}"), skin.light),
        fill(f"M{0.6 - half} 16H{half - 0.6}V33Q0 42 {0.6 - half} 35Z", skin.shade),
    )


def head(likeness: Likeness) -> Drawing:
    """With a blank face."""
    skin, (cheek, low, square, chin) = likeness.skin, likeness.jaw
    side = f"C17-33 {cheek}-22 {cheek}-2C{cheek} {low} {square} {chin} 0 {chin}"
    outline = whole(f"M0-33{side}")
    return group(
        likeness.behind,
        shape(pair(oval(cheek + 0.6, 4, 4.2, 6.2)), skin.light),
        line(pair(f"M{cheek + 1.4} 1.5Q{cheek + 3} 3 {cheek + 1.4} 6.5"), skin.shade),
        fill(outline, skin.light),
        fill(f"M0-33{side}C{square + 2} {chin - 7} {cheek + 4}-10 0-33Z", skin.shade, 0.75),
        fill(pair(oval(16, 12, 5.6, 3.8)), inks.CORAL, 0.3),
        line(outline),
        likeness.hair,
    )


def body(likeness: Likeness) -> Drawing:
    """Down to the elbows, and long enough for a sloping rail to cut."""
    outfit = likeness.outfit
    torso, upper_arm, _ = outfit.build
    return group(
        outfit.nape,
        cloth(torso, outfit.colour, outfit.pattern(torso)),
        mirrored(outfit.sleeve_of(upper_arm)),
        fill(upper_arm, inks.LINE, 0.08),
        outfit.trimmings,
    )


# A hand points to the left from its wrist.
_FINGERS = (
    "L-20.5-7.2C-24-7.2-24-3.4-21-3.3H-22.5C-26-3.2-26 .6-22.5 .6H-21.5C-24.5 .8-24.5 4.4-21 4.4"
    "H-18.5C-21 4.8-21 8-17.5 8C-10 9-4 8.4 2 6Z"
)
_THUMB_UP = "M2-6C-2-6.5-3.5-9-5.5-12C-7.5-15-10.5-18-13-16.4C-15-15-11.6-11-11.4-7.2"
_THUMB_IN = "M2-6Q-6-9-12-7.8"


def _hand(skin: Skin, thumb: str) -> Drawing:
    return group(
        fill(thumb + _FINGERS, skin.light),
        fill("M2 2Q-8 7-19.6 6.4L-17.5 8C-10 9-4 8.4 2 6Z", skin.shade),
        line(thumb + _FINGERS, weight=1.1),
        line("M-21-3.3H-13.5M-21.5 .6H-13.5M-18.5 4.4H-12.5", weight=0.8),
    )


def holding_arms(likeness: Likeness) -> Drawing:
    """They lie over a fan of cards."""
    outfit, elbow = likeness.outfit, likeness.outfit.build.elbow
    forearm = f"M32 73Q44 75 {elbow - 8} 78C{elbow + 2} 82 {elbow + 2} 104 {elbow - 8} 106Q38 100 26 89Z"
    return mirrored(
        placed(_hand(likeness.skin, _THUMB_UP), x=28, y=82.5, turn=12, scale=0.92),
        outfit.sleeve_of(forearm),
        shape("M30 72L35.6 73.4Q34.6 83 30 91L24.6 88.6Q29 81 30 72Z", outfit.cuff),
    )


def resting_arms(likeness: Likeness, slope: float) -> Drawing:
    """One hand on the other, along a rail that slopes by so many degrees."""
    outfit, elbow = likeness.outfit, likeness.outfit.build.elbow
    forearm = f"M22-16Q40-19 {elbow - 10}-18C{elbow + 1}-17 {elbow + 2} 2 {elbow - 6} 4H22Z"
    sleeve = group(outfit.sleeve_of(forearm), shape("M19-16H25Q26.5-7 25 3H19Q20.5-7 19-16Z", outfit.cuff))
    hand = _hand(likeness.skin, _THUMB_IN)
    return placed(
        placed(placed(hand, x=18, y=-7.5), flip=True),
        placed(hand, x=18, y=-8, turn=12),
        mirrored(sleeve),
        y=RAIL,
        turn=slope,
    )
