"""The house of diamonds: amber, vermilion and jewels."""

from __future__ import annotations

from game.core.cards import Suit
from render.art import inks
from render.art.courts import dress, faces
from render.art.courts.dress import BODICE, CLOAK, SLEEVE, braid, cloth, holding, jewel, pearls
from render.art.courts.frame import Figure
from render.art.drawing import band, fill, group, line, mirrored, placed, shape
from render.art.motifs import DOT, LOZENGE, SPARK, TOOTH
from render.art.paths import along, circle, fanned, hatched, moved, oval, pair, strewn, whole
from render.art.suits import sign


def king() -> Figure:
    axe = group(
        band("M0-104V30", inks.WINE, 4),
        shape("M2-94Q12-94 15-108C33-96 33-68 15-56Q12-72 2-72Z", inks.SILVER),
        fill("M15.5-106C32-95 32-69 15.5-58C25-72 25-92 15.5-106Z", inks.STEEL),
        fill(sign(Suit.DIAMONDS, 13, -83, 12), inks.RED),
        shape("M-2-90L-14-83L-2-76Z", inks.GOLD),
        band("M0-96V-70", inks.GOLD, 5),
        shape(sign(Suit.DIAMONDS, 0, -111, 17), inks.GOLD),
    )
    return Figure(
        inks.DIAMOND_GROUND,
        inks.DIAMOND_HALO,
        inks.RED,
        behind=group(),
        robe=group(
            mirrored(
                cloth(
                    CLOAK,
                    inks.ORANGE,
                    line(hatched(CLOAK, 11, 55, -55), inks.WINE, 1.4),
                    fill(strewn(CLOAK, DOT, 13.43, 9.59), inks.PALE_GOLD),
                )
            ),
            dress.throat(faces.BROWN),
            cloth(
                "M-30-52Q0-44 30-52V4H-30Z",
                inks.CREAM,
                line("M-30-36Q0-22 30-36M-30-26Q0-12 30-26", inks.OLD_GOLD, 2.4),
            ),
            mirrored(
                band("M24-56Q42-34 36 4", inks.GOLD, 20),
                line("M24-56Q42-34 36 4", inks.NAVY, 14),
                fill(along("M24-56Q42-34 36 4", moved(LOZENGE, scale=1.5), 12), inks.PALE_GOLD),
            ),
            shape(sign(Suit.DIAMONDS, 0, -28, 20), inks.RED),
        ),
        head=group(
            shape("M14-12H26Q32 6 24 20H10Z", inks.RAVEN),
            faces.profile(faces.BROWN, faces.HEAVY_BROW),
            faces.RAVEN.lock(
                "M3-14Q5 6-4 14Q-12 12-21 13.5L-23 18Q-16 17-13 20Q-17 24-21 23C-24 32-22 42-28 50"
                "C-4 48 16 32 14-14Z",
                "M6 14Q2 32-16 43M-3 21Q-7 32-17 38",
            ),
            shape(oval(13, 2, 4, 6), inks.BROWN),
            line(circle(13.5, 12, 4), inks.GOLD, 1.8),
            shape(moved(whole("M0-64L5-52L12-60L14-50L22-56L18-38H0"), 3, 1), inks.GOLD),
            shape("M-22-14C-38-26-28-46 2-46C34-46 44-18 25-5Q4-18-22-14Z", inks.PAPER),
            shape("M-27-19C-10-24 10-34 17-44Q24-42 29-37C16-24-4-17-22-14Z", inks.RED, weight=1),
            line("M-28-27Q-8-32 2-45M8-16Q26-22 34-29M20-10Q30-14 34-20", inks.OLD_GOLD, 1.1),
            shape(sign(Suit.DIAMONDS, -16, -26, 21), inks.GOLD, weight=1),
            jewel(-16, -26, 3.6, inks.JADE),
        ),
        held=holding(axe, faces.BROWN, inks.NAVY, inks.GOLD),
    )


def queen() -> Figure:
    hair = faces.RAVEN
    ribs = range(-40, 41, 16)
    fan = placed(
        shape(fanned("M0 0L-6.6-47Q0-55 6.6-47Z", ribs), inks.RED, weight=1),
        shape(fanned("M0 0L-3.4-24H3.4Z", ribs), inks.CREAM, weight=0.8),
        fill(fanned(sign(Suit.DIAMONDS, 0, -41, 10) + circle(0, -30, 1.3), ribs), inks.PALE_GOLD),
        band("M0 0V22", inks.GOLD, 3),
        y=-8,
        turn=-13,
        scale=0.95,
    )
    diadem = whole("M0-63C10-52 40-50 38-14L24-6H0")
    return Figure(
        inks.DIAMOND_GROUND,
        inks.DIAMOND_HALO,
        inks.NAVY,
        behind=mirrored(
            shape("M0-20H34C40 4 46 24 54 44H0Z", inks.PAPER),
            line("M33-2Q37 22 44 40M27 14Q29 28 33 40", inks.GOLD, 1.1),
        ),
        robe=group(
            mirrored(cloth(SLEEVE, inks.JADE, fill(strewn(SLEEVE, SPARK, 12, 8, 5), inks.PALE_GOLD))),
            cloth(
                BODICE, inks.ORANGE, fill(strewn(BODICE, sign(Suit.DIAMONDS, 0, 0, 11), 10, 7, 4), inks.GOLD)
            ),
            dress.epaulettes(inks.RED, inks.PALE_GOLD),
            dress.neckline(faces.BROWN, inks.NAVY, inks.GOLD, -28),
            braid("M-14-56Q0-42 15-56", inks.GOLD, 4, DOT, inks.RED, 5),
            shape(sign(Suit.DIAMONDS, 0.5, -40, 14), inks.RED, weight=0.9),
        ),
        head=group(
            shape(diadem, inks.RED),
            fill(moved(fanned(sign(Suit.DIAMONDS, 0, -31, 11), range(-66, 67, 22)), y=-11), inks.PALE_GOLD),
            band(pair("M0-61C10-51 39-49 37-14"), inks.GOLD, 3.6),
            shape(pair(oval(22, 2, 7, 15)), hair.colour),
            faces.turned_face(faces.BROWN, faces.LASHED_EYE, faces.FINE_BROW, faces.LIPS),
            hair.lock(
                "M-4-21Q-10-10-23-6C-30-22-18-33 0-33C20-33 31-20 24-2Q6-8-4-21Z",
                "M2-22Q12-12 23-10M-9-22Q-15-14-22-13",
            ),
            pearls("M-27-12C-24-40 24-40 28-12"),
            shape(sign(Suit.DIAMONDS, -3.5, -21, 10), inks.GOLD, weight=0.8),
            shape(sign(Suit.DIAMONDS, 23, 19, 14) + sign(Suit.DIAMONDS, -23, 19, 13), inks.GOLD, weight=0.9),
        ),
        held=holding(fan, faces.BROWN, inks.ORANGE, inks.PAPER),
    )


def jack() -> Figure:
    hair = faces.AUBURN
    trumpet = group(
        shape("M2-82H28V-34L15-42L2-34Z", inks.NAVY),
        line("M2-78H28", inks.GOLD, 1.6),
        shape(sign(Suit.DIAMONDS, 15.5, -61, 22), inks.RED, inks.PALE_GOLD),
        shape(whole("M0-112H15C6-104 3-96 2.4-80V22L5 26H0"), inks.GOLD),
        shape(oval(0, -112, 15, 4), inks.OLD_GOLD),
        shape(oval(0, -82, 4.4, 2.6) + oval(0, -36, 4.4, 2.6), inks.PALE_GOLD, weight=1),
    )
    curls = "".join(circle(x, y, 7) for x, y in ((22, 15), (27, 6), (27, -4), (25, -13)))
    return Figure(
        inks.DIAMOND_GROUND,
        inks.DIAMOND_HALO,
        inks.JADE,
        behind=group(),
        robe=group(
            mirrored(cloth(SLEEVE, inks.GOLD, line(hatched(SLEEVE, 9, 72), inks.NAVY, 4, sharp=True))),
            cloth(
                BODICE,
                inks.CREAM,
                fill(strewn(BODICE, "M0-9L7 0L0 9L-7 0Z", 14, 18, 3), inks.RED),
                fill(strewn(BODICE, "M7 0L14 9L7 18L0 9Z", 14, 18, 9), inks.ORANGE),
            ),
            dress.epaulettes(inks.NAVY, inks.GOLD),
            braid("M-38-44Q-10-16 30 2", inks.JADE, 10, TOOTH, inks.PALE_GOLD, 7),
            dress.throat(faces.FAIR),
            shape(along("M-32-58Q0-40 32-58", oval(0, 0, 4.4, 8.5), 7.6), inks.PAPER, weight=1),
        ),
        head=placed(
            mirrored(
                shape(curls, hair.colour),
                line("M27-7Q32-4 28 0M27 3Q32 6 28 10M22 13Q27 16 22 19", hair.strand, 1),
            ),
            faces.turned_face(faces.FAIR, faces.OPEN_EYE, faces.FINE_BROW, faces.SMILE),
            fill(
                "".join(circle(x, y, 0.7) for x, y in ((7, 8), (11, 7), (10, 11), (-14, 8), (-17, 10))),
                hair.colour,
            ),
            shape("M-24-22Q-26-10-16-12Q-13-13-12-16Q-6-10 0-16Q7-10 12-16Q17-8 25-12V-24Z", hair.colour),
            shape("M-22-26L-25-52Q0-62 25-52L22-26Z", inks.JADE),
            line("M-13-30L-14-55M0-30V-56M13-30L14-55", inks.GOLD, 1.6),
            shape("M-29-34L-17-29L-10-38L0-31L10-38L17-29L29-34L26-17Q0-25-26-17Z", inks.WINE),
            fill(along("M-24-23Q0-30 24-23", LOZENGE, 9), inks.GOLD),
            shape(circle(0, -59, 3.6), inks.GOLD),
            flip=True,
            turn=-4,
        ),
        held=holding(trumpet, faces.FAIR, inks.RED, inks.PAPER),
    )
