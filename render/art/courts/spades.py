"""The house of spades: steel, navy and night."""

from __future__ import annotations

from game.core.cards import Suit
from render.art import inks
from render.art.courts import dress, faces
from render.art.courts.dress import BODICE, CLOAK, SLEEVE, TUNIC, braid, cloth, holding, jewel
from render.art.courts.frame import Figure
from render.art.drawing import band, fill, group, line, mirrored, placed, shape
from render.art.motifs import CHEVRON, DOT, LOZENGE, SCALE, SPARK
from render.art.paths import along, circle, fanned, hatched, moved, pair, strewn, whole
from render.art.suits import sign


def king() -> Figure:
    hair = faces.SNOW
    sword = group(
        shape(whole("M0-120L6.5-106V-18H0"), inks.SILVER),
        fill("M0-118L5.9-106V-18H0Z", inks.STEEL),
        band("M0-14V16", inks.WINE, 5),
        shape(whole("M0-23Q8-18 17-22Q23-23 21-16Q10-12 0-13"), inks.GOLD),
        jewel(0, -18, 3, inks.RED),
        shape(circle(0, 19, 4.6), inks.GOLD),
    )
    return Figure(
        inks.SPADE_GROUND,
        inks.SPADE_HALO,
        inks.NAVY,
        behind=mirrored(
            hair.lock(
                "M18-24C32-20 28-4 33 6C40 18 38 34 26 36H10Z", "M25-12C27 4 36 16 31 30M24 6Q30 20 25 32"
            )
        ),
        robe=group(
            mirrored(cloth(CLOAK, inks.NAVY, fill(strewn(CLOAK, SPARK, 14, 8, 6), inks.GOLD))),
            cloth(TUNIC, inks.RED, line(hatched(TUNIC, 8, 45, -45), inks.GOLD, 1)),
            mirrored(braid("M50-48Q52-22 43 4", inks.GOLD, 7, LOZENGE, inks.NAVY)),
            mirrored(dress.ermine("M14-64C30-62 44-58 52-52Q50-22 40 4H22Q30-30 14-64Z")),
        ),
        head=group(
            faces.full_face(faces.FAIR, faces.OPEN_EYE, faces.STERN_BROW, group()),
            hair.lock(
                whole("M0 17C10 17 18 14 22 3C27 18 24 32 18 42C14 52 6 56 0 66"),
                pair("M19 18C21 32 12 42 9 51M12 26C14 36 6 44 4 54M5 29Q6 38 2 45"),
            ),
            placed(faces.FIRM_MOUTH, y=21),
            shape(pair("M0 14C7 11 11 18 20 18C16 26 5 23 0 18Z"), hair.colour, weight=1),
            shape(whole("M0-52Q20-50 24-26H0"), inks.NAVY),
            shape(whole("M0-50Q3-38 9-35Q15-39 16-50Q18-39 23-36Q29-39 33-48L25-24H0"), inks.GOLD),
            shape(pair(circle(16, -51, 2.6) + circle(33, -49, 2.6)), inks.PAPER, weight=0.9),
            shape(sign(Suit.SPADES, 0, -54, 15), inks.SUIT_BLACK, inks.GOLD, 1),
            dress.circlet(inks.PALE_GOLD, inks.BLUE),
        ),
        held=holding(sword, faces.FAIR, inks.RED, inks.PAPER),
    )


def queen() -> Figure:
    """The only figure on a dark ground, under a full moon: she costs thirteen points, and must be seen."""
    hair = faces.RAVEN
    collar = "M8 40L20 44Q40 38 52 30Q46 23 53 13Q44 11 46-2Q37 1 30-6L14 10Z"
    sceptre = group(
        band("M0-64V30", inks.GOLD, 3.4),
        shape(sign(Suit.SPADES, 0, -86, 44), inks.SUIT_BLACK, inks.PALE_GOLD, 2.2),
        fill(moved(SPARK, 0, -85, 1.9), inks.PALE_GOLD),
        shape(circle(0, -58, 4) + circle(0, -22, 3.4), inks.GOLD),
    )
    stars = (
        (-52, -148, 1.2),
        (52, -150, 1),
        (100, -148, 1.3),
        (103, -88, 0.9),
        (-101, -44, 1),
        (100, -60, 0.7),
    )
    return Figure(
        inks.PLUM,
        inks.PALE_GOLD,
        inks.SUIT_BLACK,
        behind=mirrored(
            shape(collar, inks.RED),
            line("M14 40L52 30M14 37L53 13M14 32L46-2", inks.WINE, 1),
            shape(circle(52, 30, 2.2) + circle(53, 13, 2.2) + circle(46, -2, 2.2), inks.PAPER, weight=0.7),
            shape("M0-30C26-34 32-14 30 4C29 20 34 30 30 44H0Z", hair.colour),
        ),
        robe=group(
            fill("".join(moved(SPARK, *star) for star in stars), inks.PALE_GOLD),
            mirrored(
                fill(SLEEVE, inks.SUIT_BLACK),
                fill(strewn(SLEEVE, sign(Suit.SPADES, 0, 0, 8), 15, 9, 6), inks.LILAC),
                line(SLEEVE, inks.LILAC, 1.4),
            ),
            cloth(BODICE, inks.VIOLET, line(hatched(BODICE, 7, 55, -55), inks.PLUM, 1.2)),
            dress.epaulettes(inks.SILVER, inks.PLUM),
            dress.neckline(faces.PORCELAIN, inks.SUIT_BLACK, inks.SILVER, -26),
            line("M-10-57Q0-50 11-57", inks.SUIT_BLACK, 3.4),
            fill(sign(Suit.SPADES, 0, -43, 17), inks.SUIT_BLACK),
        ),
        head=group(
            faces.full_face(faces.PORCELAIN, faces.COLD_EYE, faces.ARCHED_BROW, faces.LIPS),
            fill(circle(10, 15, 0.9), inks.LINE),
            shape(whole("M0-32C20-34 29-20 25 8Q21-2 20-12C16-22 6-20 0-13"), hair.colour),
            line(pair("M6-22Q22-26 25-6M27 10Q26 24 29 34"), hair.strand, 1),
            shape(pair("M23 9L26 16L23 22L20 16Z"), inks.SILVER, weight=0.8),
            shape(whole("M0-48L7-36L15-55L18-35L32-49L24-22Q10-28 0-21"), inks.SUIT_BLACK, inks.SUIT_BLACK),
            line(pair("M0-25Q10-31 22-26"), inks.SILVER, 1.6),
            fill(sign(Suit.SPADES, 0, -52, 22), inks.SUIT_BLACK),
            jewel(0, -32, 3.4, inks.RED),
            shape(pair(circle(15, -55, 2.2) + circle(32, -49, 2.2)), inks.PAPER, weight=0.8),
        ),
        held=holding(sceptre, faces.PORCELAIN, inks.RED, inks.SILVER),
    )


def jack() -> Figure:
    halberd = group(
        band("M0-90V32", inks.WOOD, 3.6),
        shape(whole("M0-122Q2-110 6-103L2-94H0"), inks.SILVER),
        shape("M2-88Q12-88 17-97C27-86 27-72 17-62Q12-73 2-74Z", inks.SILVER),
        fill("M17-95C26-85 26-73 17-64Q22-80 17-95Z", inks.STEEL),
        shape("M-2-87Q-10-86-16-76Q-9-79-2-77Z", inks.STEEL),
        band("M0-91V-72", inks.GOLD, 4.4),
        shape("M0-68Q7-60 6-48H-6Q-7-60 0-68Z", inks.RED),
        line("M-2-58V-49M2-58V-49", inks.WINE, 1),
    )
    plates = ("M56-26Q78-36 99-18L102-6Q78-22 54-12Z", "M50-38Q74-50 94-30L99-18Q78-34 54-24Z")
    return Figure(
        inks.SPADE_GROUND,
        inks.SPADE_HALO,
        inks.RED,
        behind=group(),
        robe=group(
            mirrored(cloth(CLOAK, inks.NAVY, line(strewn(CLOAK, SCALE, 10, 6, 5), inks.SKY, 1))),
            cloth(BODICE, inks.BLUE, line(hatched(BODICE, 8, 90), inks.NAVY, 2.6)),
            mirrored(
                *(shape(plate, inks.STEEL) for plate in plates),
                shape("M40-54C62-62 84-50 93-31Q72-46 48-35Z", inks.SILVER),
                braid("M48-36Q72-47 92-31", inks.GOLD, 3.6, DOT, inks.LINE),
            ),
            shape("M-17-80H8L9-50H-17Z", inks.HONEY_SHADE),
            shape("M-19-59Q-4-47 11-56Q20-54 36-54Q28-34 0-32Q-28-34-36-54Z", inks.SILVER),
            braid("M-36-53Q-28-33 0-32Q28-33 36-53", inks.GOLD, 5.5, CHEVRON, inks.RED, 7),
            fill(sign(Suit.SPADES, 0, -43, 10), inks.SUIT_BLACK),
        ),
        head=placed(
            shape("M-6-44C-8-64 26-66 40-48C50-34 40-20 48-6C30-10 32-30 18-38Z", inks.RED),
            line("M0-48C8-62 30-56 35-40M6-45C22-52 32-36 36-20M34-50Q44-38 40-22", inks.WINE, 1.1),
            faces.profile(faces.HONEY, faces.STERN_BROW),
            faces.RAVEN.lock(
                "M2-14C2 0 8 8 6 22C12 32 28 30 30 20L24-12Z", "M9-2Q14 12 12 22M18 4Q22 14 20 24"
            ),
            shape("M-22-15C-24-52 28-54 27-12Q28 4 35 12Q20 14 10 4L4-13Z", inks.SILVER),
            fill("M8-41C20-37 27-27 26.4-12Q27.4 4 33.4 11.4Q24 12 18 9C16-8 20-26 8-41Z", inks.STEEL),
            band("M-12-39Q4-48 19-35", inks.GOLD, 3.6),
            shape("M-32-14Q-16-28 10-20L10-9Q-10-18-32-14Z", inks.GOLD),
            fill(along("M-20-18Q-8-21 4-16", DOT, 6), inks.WINE),
            shape(circle(11, -12, 7), inks.GOLD),
            fill(moved(fanned("M0 0L-1.4-4H1.4Z", range(0, 360, 60)), 11, -12, 1.2), inks.RED),
            y=-2,
            flip=True,
        ),
        held=holding(halberd, faces.HONEY, inks.BLUE, inks.GOLD),
    )
