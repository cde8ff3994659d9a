"""The faces that people choose from."""

from __future__ import annotations

from game.core.cards import Suit
from render.art import inks
from render.art import likeness as kit
from render.art.courts import dress
from render.art.courts.dress import braid, cloth, jewel
from render.art.courts.faces import BROWN, FAIR, HONEY, PORCELAIN
from render.art.drawing import band, fill, group, line, mirrored, placed, shape
from render.art.expressions import BROAD_NOSE, BUTTON_NOSE, FINE_NOSE, LONG_NOSE, NOTHING, Features
from render.art.likeness import Likeness, Outfit, neck
from render.art.motifs import BLOSSOM, DOT, LOZENGE, SPARK, TOOTH
from render.art.paths import along, circle, hatched, moved, oval, pair, rounded, strewn, whole
from render.art.suits import sign


def panama() -> Likeness:
    """Anyone at all, in a good hat."""
    hat = placed(
        shape("M-27-26C-27-40-21-50-10-50Q-4-50 0-47Q4-50 10-50C21-50 27-40 27-26Z", inks.CREAM),
        fill("M13-48.6C22-46 26-38 26-28H19Q19-40 13-48.6Z", inks.PAPER_EDGE, 0.5),
        shape("M-25.8-35Q0-41 25.8-35L27-26H-27Z", inks.WINE),
        shape("M-42-18C-38-35 38-35 42-18C36-13 25-21 0-21C-25-21-36-13-42-18Z", inks.CREAM),
        line("M-36-20C-26-29 26-29 36-20", inks.PAPER_EDGE, 0.8),
        y=1,
        turn=-5,
    )
    front = group(
        shape(whole("M0 33H13L17 40L8 110H0"), inks.CREAM),
        neck(HONEY),
        shape(pair("M13 34L28 43L22 50L26 55L3 104Q13 70 13 34Z"), inks.SUIT_BLACK),
        line("M-9 44Q0 58 9 44", inks.OLD_GOLD, 0.9),
        shape(sign(Suit.DIAMONDS, 0, 54, 9), inks.GOLD, weight=0.7),
    )
    outfit = Outfit(
        kit.BROAD,
        inks.SLATE,
        inks.SLATE,
        inks.CREAM,
        front,
        lambda area: line(hatched(area, 9, 0, 90), inks.STEEL, 0.5, opacity=0.6),
    )
    behind = shape(whole("M0-24H27Q34-4 28 14Q24 20 16 20H0"), inks.CHESTNUT)
    features = Features(inks.CHESTNUT, inks.CHESTNUT, FINE_NOSE, 5)
    return Likeness(inks.TEAL_GROUND, HONEY, kit.OVAL, behind, hat, features, outfit)


def hanbok() -> Likeness:
    """A parting, a plait with a red ribbon, and striped sleeves."""
    hair = group(
        shape(whole("M0-40C22-40 32-24 28 0L25.6 2C22-12 8-16 0-27"), inks.RAVEN),
        line(pair("M4-30Q12-20 24-13M6-35Q20-30 25-20"), inks.RAVEN_STRAND, 1),
        shape(pair(moved(BLOSSOM, 9, -37, 0.9)), inks.PAPER, weight=0.7),
        shape(moved(BLOSSOM, 0, -38, 1.5), inks.RED, weight=0.8),
        jewel(0, -38, 2.2, inks.GOLD),
    )
    plait = "".join(
        oval(x, y, 6, 6.4) for x, y in ((28, 62), (28, 54), (26.5, 46), (24, 38), (21, 30), (18, 22))
    )
    stripes = zip((54, 60, 66, 72), (inks.RED, inks.GOLD, inks.JADE, inks.BLUE), strict=True)
    front = group(
        neck(PORCELAIN, 7.5, 54),
        placed(dress.crossed_collar(inks.CRIMSON), y=76, scale=0.64),
        mirrored(
            *(line(f"M39 {y + 2}L{36 + y * 0.255} {y - 1}", ink, 4.6, sharp=True) for y, ink in stripes)
        ),
        shape("M28 66L21 82L28 79L35 83Z", inks.RED),
        shape(plait, inks.RAVEN),
        line(along("M19 24Q29 42 28 66", "M-2-4Q2-3 3 0M-5 4Q-1 3 0 0", 7), inks.RAVEN_STRAND, 0.9),
    )
    outfit = Outfit(kit.SLIGHT, inks.PINK, inks.PINK, inks.CRIMSON, front)
    features = Features(inks.RAVEN, inks.RAVEN, BUTTON_NOSE, 4.2, 1.2, 1.5, inks.CORAL)
    return Likeness(inks.MOSS_GROUND, PORCELAIN, kit.ROUND, NOTHING, hair, features, outfit)


def captain() -> Likeness:
    """A white beard, a peaked cap and brass buttons."""
    beard = whole("M0 15Q16 15 21 10Q24 2 24-21H27.6C32 14 30 26 23 34Q21 42 13 42Q8 49 0 47")
    hair = group(
        shape(beard, inks.SNOW),
        line(pair("M24 16Q24 24 20 29M15 29Q15 35 12 38M5 35Q5 40 3 43"), inks.SNOW_STRAND, 1),
        fill(oval(0, 21, 9.5, 6.4), inks.FAIR),
        shape(whole("M0-49C16-49 36-44 35-36L27-26H0"), inks.PAPER),
        shape(whole("M0-33Q16-33 28-30L27-21H0"), inks.NAVY),
        shape(whole("M0-25Q16-25 28-21Q18-14 0-15"), inks.SUIT_BLACK),
        line("M-26-23Q0-28 26-23", inks.GOLD, 1.6),
        shape(circle(0, -36, 6), inks.GOLD, weight=0.9),
        fill(sign(Suit.SPADES, 0, -36, 7.4), inks.NAVY),
    )
    front = group(
        shape(whole("M0 32H14L18 40L0 72"), inks.CREAM),
        shape(pair("M15 34L30 43L25 52L29 56L0 80V72Z"), inks.DUSK),
        mirrored(
            braid("M31 42L50 48", inks.GOLD, 5, moved(DOT, scale=0.7), inks.NAVY, 5),
            jewel(20, 72, 2.6, inks.GOLD),
        ),
    )
    worn = group(
        line(pair("M19 4L22 6M7 7Q12 9 16 7"), inks.FAIR_SHADE, 1),
        shape(pair("M0 13C6 10 13 14 15 20Q6 21 0 16.6Z"), inks.SNOW, weight=1),
    )
    features = Features(inks.BLUE, inks.SNOW_STRAND, BROAD_NOSE, 3.8, -0.6, 3.6, worn=worn)
    outfit = Outfit(kit.BROAD, inks.NAVY, inks.NAVY, inks.GOLD, front)
    return Likeness(inks.CLAY_GROUND, FAIR, kit.SQUARE, NOTHING, hair, features, outfit)


def beret() -> Likeness:
    """Long fair waves, a sailor's stripes and a neckerchief."""
    waves = whole("M0-36C24-38 34-22 33-4C33 6 40 12 38 22C36 30 42 36 36 44Q28 52 19 46Q14 36 16 20H0")
    behind = group(
        shape(waves, inks.BLOND),
        line(pair("M30 10C36 20 30 26 34 38M23 26Q22 36 27 44"), inks.BLOND_STRAND, 1),
    )
    hair = group(
        shape("M-27 12C-36-10-30-36 0-36C30-36 36-10 27 12C26-4 18-14 11-24C2-14-20-18-27 12Z", inks.BLOND),
        line("M6-26Q-14-22-25-8M17-24Q25-16 28-4", inks.BLOND_STRAND, 1),
        line("M-3-47L-5-52", weight=2.6),
        shape("M-37-22C-44-36-20-49 2-48C22-47 34-38 28-28C10-35-16-31-28-20Q-34-18-37-22Z", inks.CRIMSON),
        line("M-32-31Q-22-42-6-43", inks.CORAL, 1.4),
    )
    front = group(
        neck(FAIR, 7.5, 48),
        shape("M5 42L17 54L8 56ZM5 42L3 59L-3 53Z", inks.RED),
        band("M-8 38Q0 44 8 38", inks.RED, 3.6),
        shape(circle(5, 42, 2.8), inks.RED),
    )
    outfit = Outfit(
        kit.SLIGHT,
        inks.PAPER,
        inks.PAPER,
        inks.NAVY,
        front,
        lambda area: line(hatched(area, 7, 0), inks.NAVY, 2.4, sharp=True),
        fill("M-22 10H22V42H-22Z", inks.BLOND_STRAND),
    )
    features = Features(inks.BLUE, inks.BLOND_STRAND, FINE_NOSE, 5.6, 0.5, 1.6, inks.RED)
    return Likeness(inks.SKY_GROUND, FAIR, kit.POINTED, behind, hair, features, outfit)


def headwrap() -> Likeness:
    """A tall wrap, gold hoops and a beaded collar."""
    wrap = "M-27 0C-38-18-34-44-10-49C14-54 40-36 27 0C24-12 12-20 0-24C-12-20-24-12-27 0Z"
    hair = group(
        cloth(wrap, inks.ORANGE, fill(strewn(wrap, moved(LOZENGE, scale=0.7), 10, 6), inks.PALE_GOLD)),
        braid("M26-6Q18-24-18-42", inks.JADE, 5, moved(TOOTH, scale=0.6), inks.CREAM, 5),
        braid("M-26-6Q-16-26 20-40", inks.JADE, 5, moved(TOOTH, scale=0.6), inks.CREAM, 5),
        jewel(0, -29, 3.6, inks.RED),
        line(pair(circle(28, 17, 6.4)), weight=3.2),
        line(pair(circle(28, 17, 6.4)), inks.GOLD, 1.8),
    )
    front = group(
        shape(whole("M0 35H9Q13 40 21 42Q16 60 0 60"), inks.UMBER),
        fill("M-7.4 16H7.4V42H-7.4Z", inks.UMBER),
        fill("M-7.4 16H7.4V34Q0 41-7.4 36Z", inks.UMBER_SHADE),
        line(pair("M7.6 20V34")),
        braid("M-23 43C-18 67 18 67 23 43", inks.ORANGE, 6, moved(TOOTH, scale=0.7), inks.CREAM, 5.4),
        dress.pearls("M-11 40C-8 53 8 53 11 40", inks.GOLD),
    )
    outfit = Outfit(
        kit.SLIGHT,
        inks.PINE,
        inks.PINE,
        inks.ORANGE,
        front,
        lambda area: fill(strewn(area, DOT, 11, 9), inks.GOLD),
    )
    features = Features(inks.RAVEN, inks.RAVEN, BROAD_NOSE, 5.4, 1, 1.7, inks.WINE)
    return Likeness(inks.SAND_GROUND, kit.UMBER, kit.OVAL, NOTHING, hair, features, outfit)


def moustache() -> Likeness:
    """A bald crown, waxed points and a tweed coat."""
    hair = group(
        shape(pair("M21-22C31-22 33-10 29-1L25.6 4Q26-10 21-22Z"), inks.CHESTNUT),
        line("M-15-24Q-11-28.6-5-29", inks.PAPER, 2, opacity=0.7),
        line("M-9-19Q0-21 9-19", inks.HONEY_SHADE, 1),
    )
    front = group(
        neck(HONEY, 11),
        shape(whole("M0 44L12 33L18 39L9 90L0 104"), inks.PAPER),
        shape(whole("M0 43H3.6L2.6 49L6 74L0 82"), inks.WINE),
        line(pair("M3.6 43L9 50L14 36"), weight=1),
        shape(pair("M15 35L29 43L24 51L28 55L2 102Q14 70 15 35Z"), inks.PINE),
        shape(moved(BLOSSOM, 25, 58, 1.1), inks.RED, weight=0.7),
    )
    outfit = Outfit(
        kit.BROAD,
        inks.LEAF,
        inks.LEAF,
        inks.PAPER,
        front,
        lambda area: line(hatched(area, 7, 45, -45), inks.PINE, 0.7),
    )
    worn = group(
        shape(
            pair("M0 13C6 9 11 16 16 15Q20 14 19 10C24 15 19 21 12 20Q4 20 0 16.4Z"),
            inks.CHESTNUT,
            weight=0.9,
        ),
        line(circle(11.6, 1.2, 8.4) + "M19 5Q24 16 21 27", inks.OLD_GOLD, 1.3),
    )
    features = Features(inks.CHESTNUT, inks.CHESTNUT, LONG_NOSE, 4.6, -0.3, 3.4, worn=worn)
    return Likeness(inks.INDIGO_GROUND, HONEY, kit.Jaw(28, 27, 20, 33), NOTHING, hair, features, outfit)


def headphones() -> Likeness:
    """The youngest: tight curls and a hooded top."""
    curls = "M-23-16C-28-46 28-46 23-16"
    hair = group(
        band("M-31 0C-40-60 40-60 31 0", inks.PAPER, 3.4),
        shape(along(curls, circle(0, 0, 6.4), 7.4), inks.RAVEN),
        fill(curls + "Q0-28-23-16Z" + along("M-20-22Q0-28 20-22", circle(0, 0, 4.6), 6.6), inks.RAVEN),
        line(along("M-20-26Q0-44 20-26", "M-2 1C-2-2.4 2.4-2.4 2 1", 8), inks.RAVEN_STRAND, 1),
        shape(pair(rounded(29, -5, 37, 12, 4)), inks.RED),
        shape(pair(rounded(24.5, -8, 31.5, 15, 3.4)), inks.PAPER),
    )
    front = group(
        shape(whole("M0 26H16C30 28 32 40 26 46Q14 56 0 56"), inks.ORANGE),
        fill(whole("M0 28H14Q22 34 16 42L0 52"), inks.AUBURN_STRAND),
        neck(BROWN, 8, 50),
        line(pair("M20 33Q20 44 0 52")),
        band(pair("M8 53Q9 62 8 70"), inks.PAPER, 1.4),
        shape(moved(SPARK, 25, 65, 1.7), inks.PAPER, weight=0.7),
    )
    outfit = Outfit(kit.SLIGHT, inks.ORANGE, inks.CREAM, inks.ORANGE, front)
    features = Features(inks.CHESTNUT, inks.RAVEN, BUTTON_NOSE, 6.2, 0, 2.4)
    return Likeness(inks.MINT_GROUND, BROWN, kit.Jaw(26, 18, 15, 30), NOTHING, hair, features, outfit)


def pearls() -> Likeness:
    """A chignon with a white streak, and a stole."""
    behind = group(
        shape(oval(0, -40, 16, 11), inks.CHESTNUT),
        line("M-10-43Q-2-50 8-46", inks.CHESTNUT_STRAND, 1),
    )
    hair = group(
        shape("M-25 2C-40-14-28-39 0-39C28-39 40-14 25 2C22-12 6-14-7-24C-14-18-23-12-25 2Z", inks.CHESTNUT),
        fill("M-7-25C2-34 20-30 28-14C18-24 6-24 0-21Z", inks.SNOW),
        line("M-10-29Q-22-24-28-12M-2-34Q14-37 25-26", inks.CHESTNUT_STRAND, 1),
        dress.pearls("M-15-36Q0-42 15-36"),
        shape(pair(oval(25.6, 13.6, 2.4, 3.2)), inks.PAPER, weight=0.8),
    )
    stole = "M12 36C26 36 46 40 52 54C50 66 30 72 14 92Q22 60 12 36Z"
    front = group(
        shape(whole("M0 35H9L20 42Q16 66 0 68"), inks.PORCELAIN),
        fill("M-7 16H7V42H-7Z", inks.PORCELAIN),
        fill("M-7 16H7V36Q0 43-7 38Z", inks.PORCELAIN_SHADE),
        line(pair("M7.4 20V35")),
        mirrored(dress.ermine(stole)),
        dress.pearls("M-10 39C-8 51 8 51 10 39"),
        dress.pearls("M-13 44C-9 60 9 60 13 44"),
    )
    worn = group(
        fill(circle(12, 16, 0.9), inks.LINE), line(pair("M7 7.4Q12 9.4 16 7"), inks.PORCELAIN_SHADE, 1)
    )
    features = Features(inks.JADE, inks.CHESTNUT, LONG_NOSE, 4, 0.6, 1.3, inks.CRIMSON, worn)
    outfit = Outfit(kit.SLIGHT, inks.WINE, inks.WINE, inks.GOLD, front)
    return Likeness(inks.MAUVE_GROUND, PORCELAIN, kit.Jaw(24, 18, 11, 33), behind, hair, features, outfit)
