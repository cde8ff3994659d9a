"""What stays the same in each portrait whatever the mood: hair, skin and clothes."""

from __future__ import annotations

from collections.abc import Callable
from dataclasses import dataclass

from game.core.cards import Suit
from render.art import inks
from render.art.courts.faces import BROWN, FAIR, HONEY, PORCELAIN, Skin
from render.art.drawing import Drawing, fill, group, line, placed, shape
from render.art.inks import RGB
from render.art.motifs import BLOSSOM
from render.art.paths import along, circle, hatched, moved, oval, pair, whole
from render.art.suits import sign

_SHOULDERS = whole("M0 35H10C22 39 42 40 47 64H0")


@dataclass(frozen=True)
class Likeness:
    """Drawn about the point between the eyes, to fill a circle of radius 57."""

    ground: RGB
    halo: RGB
    behind: Drawing
    clothes: Drawing
    face: Drawing
    hair: Drawing
    nose: RGB
    brow: RGB
    brow_weight: float = 2
    lashes: bool = False


def _face(skin: Skin, jaw: float) -> Drawing:
    outline = whole(f"M0-32C18-32 27-20 27 0C27 {jaw} {jaw - 4} 31 0 31")
    return group(
        shape(pair(oval(27, 4, 4.6, 6)), skin.light),
        fill(outline, skin.light),
        fill(f"M18-26Q27-18 27 0C27 {jaw} {jaw - 4} 31 0 31C20 27 28 4 18-26Z", skin.shade, 0.6),
        line(outline),
    )


def _neck(skin: Skin) -> Drawing:
    return shape(whole("M0 20H9V37Q7 45 0 46"), skin.shade)


def _you() -> Likeness:
    """Anyone at all, in a good hat."""
    return Likeness(
        inks.YOU_GROUND,
        inks.YOU_HALO,
        behind=shape(whole("M0-24H28Q35-4 29 14Q24 20 16 20H0"), inks.CHESTNUT),
        clothes=group(
            shape(_SHOULDERS, inks.SUIT_BLACK),
            shape(whole("M0 24H11L14 40L6 64H0"), inks.CREAM),
            line("M-12 37Q0 44 12 37", inks.PAPER_EDGE),
            shape(pair("M13 34L26 42L21 48L24 52L7 64Z"), inks.SLATE),
            fill(sign(Suit.DIAMONDS, 0, 50, 9), inks.OLD_GOLD),
        ),
        face=_face(HONEY, 18),
        hair=placed(
            shape("M-29-26C-29-40-22-50-10-50Q-4-50 0-47Q4-50 10-50C22-50 29-40 29-26Z", inks.CREAM),
            fill("M14-48.6C23-46 28-38 28-28H20Q20-40 14-48.6Z", inks.PAPER_EDGE, 0.5),
            shape("M-27.6-35Q0-41 27.6-35L29-26H-29Z", inks.SUIT_BLACK),
            shape("M-44-17C-40-35 40-35 44-17C38-12 26-20 0-20C-26-20-38-12-44-17Z", inks.CREAM),
            y=1.5,
            turn=-5,
        ),
        nose=inks.BROWN,
        brow=inks.CHESTNUT,
    )


def _mio() -> Likeness:
    """A black bob, a flower, and a round collar."""
    return Likeness(
        inks.MIO_GROUND,
        inks.MIO_HALO,
        behind=shape(whole("M0-43C28-43 38-22 38 2C38 14 42 24 34 31Q24 36 10 33H0"), inks.RAVEN),
        clothes=group(
            shape(_SHOULDERS, inks.JADE),
            _neck(PORCELAIN),
            shape(pair("M0 46Q8 42 10 34L23 39C23 52 8 57 0 46Z"), inks.PAPER),
            shape(circle(0, 54, 2), inks.GOLD, weight=0.8),
        ),
        face=_face(PORCELAIN, 17),
        hair=group(
            fill(
                "M-24 22C-36 10-38-40 0-40C38-40 36 10 24 22Q28 2 22-15"
                "Q12-18-5-17L-8-25L-11-17L-22-15Q-28 2-24 22Z",
                inks.RAVEN,
            ),
            line("M-25-25Q-19-34-9-35.5M-3-36H2", inks.RAVEN_STRAND, 2.2),
            shape(moved(BLOSSOM, 26, -25, 2), inks.PAPER, weight=0.9),
            fill(circle(26, -25, 2.8), inks.GOLD),
        ),
        nose=inks.FAIR_SHADE,
        brow=inks.RAVEN,
        brow_weight=1.7,
        lashes=True,
    )


def _leo() -> Likeness:
    """A ginger mane, freckles and a bow tie."""
    freckles = circle(14, 9.5, 0.8) + circle(18, 8.5, 0.8) + circle(17.5, 12.5, 0.8) + circle(21, 11, 0.8)
    return Likeness(
        inks.LEO_GROUND,
        inks.LEO_HALO,
        behind=shape(whole("M0-36C20-38 32-28 32-14Q32 0 27 8H0"), inks.AUBURN),
        clothes=group(
            shape(_SHOULDERS, inks.NAVY),
            line(hatched(_SHOULDERS, 6, 90), inks.BLUE, 0.9),
            shape(whole("M0 34H12L19 39L8 64H0"), inks.PAPER),
            shape(whole("M0 20H10V35L0 42"), inks.FAIR_SHADE),
            shape(pair("M0 44L13 38Q16 44 13 51Z"), inks.RED),
            shape(circle(0, 44, 3.2), inks.RED),
        ),
        face=group(_face(FAIR, 22), fill(pair(freckles), inks.AUBURN)),
        hair=group(
            shape(
                "M-26 2C-32-10-34-24-27-32L-33-37Q-24-41-18-39"
                "Q-18-45-14-48Q-9-43-2-44Q10-45 16-50Q20-46 19-41"
                "Q28-42 33-39L28-33C34-22 31-8 26 2Q25-12 19-22Q8-15-4-19L0-24Q-10-18-20-20Q-25-10-26 2Z",
                inks.AUBURN,
            ),
            line("M-20-28Q-6-28 4-38M4-26Q16-28 20-35M-18-34Q-12-36-9-40", inks.ORANGE, 2),
        ),
        nose=inks.BROWN,
        brow=inks.AUBURN_STRAND,
        brow_weight=2.8,
    )


def _noa() -> Likeness:
    """A cloud of silver curls, round spectacles and a roll-neck."""
    cloud = "M-31 12C-52-52 52-52 31 12"
    return Likeness(
        inks.NOA_GROUND,
        inks.NOA_HALO,
        behind=group(
            shape(along(cloud, circle(0, -1, 11), 13), inks.SILVER),
            fill(along(cloud, circle(0, -1, 10.4), 13), inks.SILVER),
        ),
        clothes=group(
            shape(_SHOULDERS, inks.GOLD),
            line(pair("M8 48V62M17 46L19 62M26 47L30 62"), inks.OLD_GOLD, 1.2),
            shape(whole("M0 26H12Q15 34 14 41Q8 46 0 46"), inks.GOLD),
            line(pair("M3 34V43M9 33V41"), inks.OLD_GOLD, 1.2),
        ),
        face=group(_face(BROWN, 19), shape(pair(circle(28.5, 13, 3.2)), inks.JADE, weight=0.9)),
        hair=group(
            shape(
                "M-27-6Q-19-9-21-17Q-11-15-9-23Q0-17 6-23Q12-15 21-18Q20-9 27-6C40-46-40-46-27-6Z",
                inks.SILVER,
            ),
            line("M27.5-8C39-45-39-45-27.5-8", inks.SILVER, 3),
            line(along("M-31-2C-40-46 40-46 31-2", "M-3.5 1.5C-3.5-4 4-4 3.5 1", 13), inks.STEEL, 1.3),
            line(pair(circle(12, 1.5, 9.4) + "M21.4 0L27-2") + "M-2.6 0Q0-2 2.6 0", inks.PALE_GOLD, 1.6),
        ),
        nose=inks.CHESTNUT,
        brow=inks.SNOW,
        brow_weight=2.3,
    )


LIKENESSES: dict[str, Callable[[], Likeness]] = {"you": _you, "mio": _mio, "leo": _leo, "noa": _noa}
