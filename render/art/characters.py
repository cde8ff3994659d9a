"""The computer's characters."""

from __future__ import annotations

from game.core.cards import Suit
from render.art import inks
from render.art import likeness as kit
from render.art.courts.dress import braid, jewel
from render.art.courts.faces import BROWN, FAIR, PORCELAIN
from render.art.drawing import fill, group, line, mirrored, shape
from render.art.expressions import BROAD_NOSE, BUTTON_NOSE, FINE_NOSE, LONG_NOSE, Features
from render.art.likeness import Likeness, Outfit, neck
from render.art.motifs import BLOSSOM, DOT, LEAF, LOZENGE, SPARK
from render.art.paths import along, circle, hatched, moved, pair, strewn, whole
from render.art.suits import sign


def mio() -> Likeness:
    """A black bob, a flower, and a sprigged dress with a round collar."""
    bob = whole("M0-44C26-44 36-26 36-2C36 12 40 22 34 30Q26 35 15 32L12 20H0")
    hair = group(
        fill(
            "M-22 24C-37 12-38-41 0-41C38-41 37 12 22 24Q27 4 22-14"
            "Q12-17-4-16.4L-7-26L-10.6-16.2L-22-14Q-27 4-22 24Z",
            inks.RAVEN,
        ),
        fill("M-27-22Q-18-37 4-36.5L1-33L-2-34.6L-6-30.6L-9-33L-14-28L-17-30Z", inks.RAVEN_STRAND, 0.7),
        line(pair("M31-4Q33 12 29 26") + "M5-28Q7-23 7-18M13-27Q15-22 15-18", inks.RAVEN_STRAND, 0.9),
        shape(moved(LEAF, 25, -25, 0.85, 150) + moved(LEAF, 25, -25, 0.8, -30), inks.LEAF, weight=0.8),
        shape(moved(BLOSSOM, 25, -25, 2.1), inks.PAPER, weight=0.9),
        jewel(25, -25, 2.6, inks.GOLD),
    )
    collar = group(
        neck(PORCELAIN, 7.5),
        shape(pair("M0 46Q8 42 9 34.5L24 41C24 54 7 58 0 46Z"), inks.PAPER),
        fill(pair(along("M21 43C20 51 9 53 4 47.6", circle(0, 0, 0.8), 3.6)), inks.JADE),
        *(jewel(0, y, 2, inks.GOLD) for y in (56, 65, 74)),
    )
    outfit = Outfit(
        kit.SLIGHT,
        inks.JADE,
        inks.JADE,
        inks.PAPER,
        collar,
        lambda area: fill(strewn(area, moved(SPARK, scale=0.8), 14, 10), inks.MINT),
        fill("M-22 10H22V33H-22Z", inks.RAVEN),
    )
    features = Features(inks.CHESTNUT, inks.RAVEN, BUTTON_NOSE, 5.6, 1, 1.4, inks.RED)
    return Likeness(inks.ROSE_GROUND, PORCELAIN, kit.POINTED, shape(bob, inks.RAVEN), hair, features, outfit)


def leo() -> Likeness:
    """A ginger mane, freckles, pinstripes and a bow tie."""
    hair = group(
        shape(
            "M-25 3C-32-8-34-23-28-31L-33-36Q-25-41-18-39Q-18-45-14-49Q-9-44-2-45Q10-46 16-51Q20-47 19-42"
            "Q27-43 33-39L28-33C34-22 31-8 25 3Q25-12 19-22Q8-15-4-19L0-25Q-10-18-20-21Q-25-10-25 3Z",
            inks.AUBURN,
        ),
        fill("M28-33C33-22 30-9 25.6 0Q25-12 19-22Q26-26 28-33Z", inks.AUBURN_STRAND, 0.55),
        line("M-20-28Q-6-28 4-39M5-26Q16-28 20-36M-20-34Q-13-36-10-41", inks.ORANGE, 2),
        line("M-25-25Q-28-18-27-10M-8-26Q6-30 12-42", inks.AUBURN_STRAND, 0.9),
    )
    front = group(
        neck(FAIR),
        shape(whole("M0 43L11 33L17 38L9 90L0 104"), inks.PAPER),
        shape(pair("M13 34L28 43L23 51L28 55L2 102Q12 70 13 34Z"), inks.NAVY),
        line(pair("M25 44L20.4 51.4L25 55.6L9 85"), inks.GOLD, 0.8),
        shape(pair("M0 45L13 38.6Q16 45 13 52Z"), inks.RED),
        fill(pair(circle(10.6, 43, 1) + circle(10.6, 48, 1) + circle(6.6, 45.4, 1)), inks.PAPER),
        shape(circle(0, 45, 3), inks.RED),
        fill(circle(0, 58, 1.2) + circle(0, 67, 1.2), inks.LINE),
        shape("M29 64L32 57L35 61L38 57L40 64Z", inks.PAPER, weight=0.8),
    )
    outfit = Outfit(
        kit.BROAD,
        inks.BLUE,
        inks.BLUE,
        inks.PAPER,
        front,
        lambda area: line(hatched(area, 5, 90), inks.SKY, 0.6),
    )
    freckles = "".join(
        circle(x, y, 0.75) for x, y in ((10, 9), (14, 10.5), (17.5, 8.5), (18, 12.5), (13, 13.6))
    )
    features = Features(
        inks.JADE, inks.AUBURN_STRAND, FINE_NOSE, 5.6, 0, 2.6, worn=fill(pair(freckles), inks.AUBURN)
    )
    behind = shape(whole("M0-36C20-38 31-28 31-14Q31 0 26 8H0"), inks.AUBURN)
    return Likeness(inks.BLUE_GROUND, FAIR, kit.OVAL, behind, hair, features, outfit)


def noa() -> Likeness:
    """A cloud of silver curls, round spectacles, and a cardigan over a roll-neck."""
    cloud = "M-29 12C-48-52 48-52 29 12"
    behind = group(
        shape(along(cloud, circle(0, -1, 10), 12), inks.SILVER),
        fill(along(cloud, circle(0, -1, 9.4), 12), inks.SILVER),
        fill(pair(circle(29, 8, 7)), inks.STEEL, 0.6),
    )
    hair = group(
        shape(
            "M-28-6Q-20-9-22-17Q-12-16-10-24Q0-18 6-24Q12-16 22-18Q21-9 28-6C40-46-40-46-28-6Z", inks.SILVER
        ),
        line("M28.5-8C39-45-39-45-28.5-8", inks.SILVER, 3),
        line(along("M-34-2C-42-50 42-50 34-2", "M-3.2 1.5C-3.2-3.6 3.6-3.6 3.2 1", 12), inks.STEEL, 1.2),
        line(along("M-23-22Q0-38 23-22", "M-2.4 0C-2.4 3 2.6 3 2.4-.6", 11), inks.STEEL, 1.1),
        jewel(-29, 14, 3.2, inks.JADE),
        jewel(29, 14, 3.2, inks.JADE),
    )
    front = group(
        shape(whole("M0 34H14L20 40L14 120H0"), inks.CREAM),
        mirrored(braid("M18 40Q19 70 9 120", inks.PLUM, 7, moved(LOZENGE, scale=0.8), inks.GOLD)),
        shape(whole("M0 24H12Q15 33 14 41Q8 46 0 46"), inks.CREAM),
        line(pair("M3 34V43M9 33V41"), inks.PAPER_EDGE, 1.1),
        line("M-11 44Q-8 58 0 63Q8 58 11 44", inks.OLD_GOLD, 1),
        shape(sign(Suit.CLUBS, 0, 67, 10), inks.JADE, weight=0.8),
    )
    outfit = Outfit(
        kit.BROAD,
        inks.VIOLET,
        inks.VIOLET,
        inks.PLUM,
        front,
        lambda area: fill(strewn(area, moved(LOZENGE, scale=0.7, turn=90), 12, 9), inks.LILAC),
    )
    frames = pair(circle(11.8, 1, 9.2) + "M21 0L24.5-1.5") + "M-2.6 0Q0-2 2.6 0"
    worn = group(
        line(pair("M8 13.5Q12 16 12 21"), inks.BROWN_SHADE, 1.1),
        line(frames, weight=2.2),
        line(frames, inks.PALE_GOLD, 1.2),
    )
    features = Features(inks.CHESTNUT, inks.SNOW, BROAD_NOSE, 4.6, 0, 2, inks.WINE, worn)
    return Likeness(inks.VIOLET_GROUND, BROWN, kit.ROUND, behind, hair, features, outfit)


def kai() -> Likeness:
    """A topknot, a small beard, and a dealer's waistcoat."""
    behind = group(
        shape(circle(0, -43, 9), inks.RAVEN),
        line("M-5-46Q-2-50 3-49", inks.RAVEN_STRAND, 1.2),
    )
    hair = group(
        shape(whole("M0-39C20-39 29-26 26-2L23.4 4L22-10Q18-14 18-22Q8-26 0-21"), inks.RAVEN),
        line(pair("M3-26Q4-32 2-36M11-27Q11-32 7-36M22-17Q22-28 13-34"), inks.RAVEN_STRAND, 1),
        shape("M-7-41.4Q0-43 7-41.4V-37.6Q0-39-7-37.6Z", inks.RED, weight=0.9),
        shape(whole("M0 28.6Q4 28.6 7 27.6Q7 37 0 40"), inks.RAVEN, weight=0.9),
        line(circle(-25.6, 12.4, 2.8), inks.GOLD, 1.4),
    )
    front = group(
        shape(whole("M0 33H12L20 39Q14 66 0 82"), inks.CREAM),
        neck(kit.TAN, 9, 54),
        shape(pair("M9.6 32L19 39L15 51L9 45L1 55Q9 42 9.6 32Z"), inks.PAPER),
        line(pair("M22.6 41Q16 68 0 86"), inks.GOLD, 1),
        mirrored(braid("M45 66L59.6 63", inks.RED, 3.6, moved(DOT, scale=0.5), inks.GOLD, 4)),
    )
    outfit = Outfit(
        kit.BROAD,
        inks.PINE,
        inks.CREAM,
        inks.PAPER,
        front,
        lambda area: fill(strewn(area, moved(LOZENGE, scale=0.7), 11, 8), inks.OLD_GOLD),
    )
    features = Features(inks.CHESTNUT, inks.RAVEN, LONG_NOSE, 3.8, 1.1, 3)
    return Likeness(inks.OCHRE_GROUND, kit.TAN, kit.LONG, behind, hair, features, outfit)
