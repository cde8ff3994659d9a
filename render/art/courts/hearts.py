"""The house of hearts: crimson, gold and roses."""

from __future__ import annotations

from game.core.cards import Suit
from render.art import inks
from render.art.courts import dress, faces
from render.art.courts.dress import BODICE, CLOAK, SLEEVE, TUNIC, braid, cloth, holding, jewel, pearls
from render.art.courts.frame import Figure
from render.art.drawing import band, fill, group, line, mirrored, placed, shape
from render.art.motifs import CHEVRON, DOT, LEAF, LOZENGE, QUATREFOIL
from render.art.paths import along, around, circle, hatched, moved, pair, strewn, whole
from render.art.suits import sign


def king() -> Figure:
    hair = faces.AUBURN
    sceptre = group(
        band("M0-72V30", inks.GOLD, 4.4),
        line(along("M0-66V-16", "M-2-2L2 2", 7), inks.WINE, 1.4),
        shape(pair("M0-70C12-70 20-80 18-92C14-82 8-80 0-79Z"), inks.GOLD),
        shape(sign(Suit.HEARTS, 0, -95, 30), inks.RED),
        line("M-10-100Q-9-105-5-105", inks.PINK, 1.6),
        shape(circle(0, -70, 4.6), inks.PALE_GOLD),
    )
    return Figure(
        inks.HEART_GROUND,
        inks.HEART_HALO,
        inks.WINE,
        behind=group(),
        robe=group(
            mirrored(
                cloth(
                    CLOAK, inks.RED, fill(strewn(CLOAK, moved(QUATREFOIL, scale=1.15), 16, 9, 6), inks.GOLD)
                )
            ),
            cloth(TUNIC, inks.NAVY, line(hatched(TUNIC, 8, 90), inks.GOLD, 1.2)),
            mirrored(braid("M36-36V4", inks.GOLD, 8, CHEVRON, inks.WINE, 7)),
            dress.ermine(whole("M0-64C30-62 62-56 79-45Q74-30 58-31Q48-18 32-23Q16-14 0-21")),
            braid("M-42-56Q-26-40 0-40Q26-40 42-56", inks.GOLD, 4.6, DOT, inks.RED, 6),
        ),
        head=group(
            hair.lock(
                whole("M0-26H23C33-18 26-8 32 0C40 8 38 24 26 24H0"),
                pair("M26-10Q25 0 31 6C36 14 30 21 26 17Q24 13 28 12"),
            ),
            faces.turned_face(faces.FAIR, faces.OPEN_EYE, faces.HEAVY_BROW, group()),
            hair.lock(
                "M-22 5C-18 16-12 17-4 17C8 17 18 14 22.5 0Q28 12 23 20Q25 30 15 33Q12 43 2 41"
                "Q-4 47-10 41Q-20 40-20 31Q-28 22-22 5Z",
                "M17 20Q19 27 12 28M8 29Q10 36 3 36M-4 31Q-1 38-6 39M-12 29Q-16 33-12 36M-18 20Q-21 25-17 27",
            ),
            shape("M-10 19H2Q1 26-4 26Q-9 26-10 19Z", inks.CORAL, weight=0.9),
            placed(shape(pair("M0 14C6 11 9 19 17 13C17 23 5 23 0 18Z"), hair.colour, weight=1), x=-4.5),
            shape(whole("M0-48C14-58 36-52 25-26H0"), inks.RED),
            band(pair("M24-28C36-50 14-58 0-47") + "M0-47V-28", inks.GOLD, 4.4),
            fill(pair(along("M24-28C36-50 14-58 0-47", DOT, 6)), inks.PAPER),
            shape(pair("M6-27Q12-31 13-39Q16-30 22-26Z"), inks.GOLD, weight=1),
            shape(sign(Suit.HEARTS, 0, -56, 12), inks.GOLD, weight=1),
            dress.circlet(inks.GOLD, inks.JADE),
        ),
        held=holding(sceptre, faces.FAIR, inks.NAVY, inks.GOLD),
    )


def queen() -> Figure:
    hair = faces.BLOND
    rose = group(
        band("M0 22C0-10-4-34 2-62", inks.JADE, 2),
        shape(moved(LEAF, -1, -24, 1.2, 52) + moved(LEAF, -1, -36, 1.1, -52), inks.LEAF, weight=1),
        placed(
            shape(around("M-4-14L0-24L4-14Z", 5, 36), inks.JADE, weight=1),
            shape(around("M0 0L-11-12C-11-24 11-24 11-12Z", 5), inks.RED, weight=1),
            shape(around("M0 0L-7-7C-7-16 7-16 7-7Z", 5, 36), inks.CORAL, inks.WINE, 1),
            shape(circle(0, 0, 6), inks.RED, inks.WINE, 1),
            line("M0 0Q3-1 2 2Q-2 5-3.4 0Q-2-4 2-3.4", inks.WINE, 1),
            x=3,
            y=-76,
        ),
    )
    return Figure(
        inks.HEART_GROUND,
        inks.HEART_HALO,
        inks.JADE,
        behind=mirrored(
            hair.lock(
                "M0-33C22-35 32-20 31-6C30 6 42 10 40 22C39 30 48 34 46 46H0Z",
                "M27-4C27 8 37 12 35 23C34 31 42 35 41 42M23 12C31 20 27 28 34 38M17 24Q23 30 23 38",
            )
        ),
        robe=group(
            mirrored(
                cloth(SLEEVE, inks.RED, fill(strewn(SLEEVE, sign(Suit.HEARTS, 0, 0, 7), 14, 9, 6), inks.PINK))
            ),
            cloth(BODICE, inks.WINE),
            cloth(
                "M-26-36H26L16 4H-16Z",
                inks.CREAM,
                line(hatched("M-26-36H26L16 4H-16Z", 6, 40, -40), inks.CORAL, 1),
            ),
            mirrored(braid("M28-36L18 4", inks.GOLD, 4, DOT, inks.WINE, 6)),
            dress.epaulettes(inks.GOLD, inks.RED),
            dress.neckline(faces.FAIR, inks.GOLD, inks.RED),
            pearls("M-16-56Q0-36 17-56"),
            shape(sign(Suit.HEARTS, 0.5, -40, 10), inks.RED, weight=0.9),
        ),
        head=placed(
            faces.turned_face(faces.FAIR, faces.LASHED_EYE, faces.FINE_BROW, faces.LIPS),
            hair.lock(
                "M-7-22C-10-14-18-12-22-2Q-25 4-24 10C-34-12-24-34 0-33C26-34 33-10 25 14C24-6 4-8-7-22Z",
                "M-2-24C8-14 24-14 26 0M6-27Q22-22 26-12M-12-24Q-24-18-26-6",
            ),
            shape(circle(22, 15, 2.6), inks.PAPER, weight=0.8),
            shape(whole("M0-44Q6-35 11-36Q15-38 16-46Q18-37 22-36Q26-37 29-42L23-25Q12-29 0-29"), inks.GOLD),
            pearls("M-23-26Q0-34 23-26"),
            shape(pair(circle(16, -47, 2.4) + circle(29, -43, 2.4)), inks.PAPER, weight=0.8),
            shape(sign(Suit.HEARTS, 0, -49, 18), inks.RED),
            flip=True,
            turn=3,
        ),
        held=holding(rose, faces.FAIR, inks.CREAM, inks.GOLD),
    )


def jack() -> Figure:
    letter = placed(
        shape("M-21-15H21V15H-21Z", inks.PAPER),
        line("M-21-15L0 3L21-15M-21 15L-6-2M21 15L6-2", weight=0.9),
        shape(sign(Suit.HEARTS, 0, 2, 13), inks.RED, inks.WINE, 0.9),
        x=1,
        y=-22,
        scale=0.92,
        turn=-12,
    )
    sighs = (
        sign(Suit.HEARTS, 76, -96, 13, -14)
        + sign(Suit.HEARTS, 92, -116, 17, 14)
        + sign(Suit.HEARTS, 76, -140, 21, -10)
    )
    left_side = "M0-56H-20L-50-50Q-52-20-40 4H0Z"
    return Figure(
        inks.HEART_GROUND,
        inks.HEART_HALO,
        inks.NAVY,
        behind=group(),
        robe=group(
            mirrored(
                cloth(SLEEVE, inks.RED),
                shape(
                    "M55-49Q72-34 61 0Q61-30 55-49ZM66-48Q86-32 75 0"
                    "Q76-28 66-48ZM78-41Q96-24 88 0Q88-24 78-41Z",
                    inks.PALE_GOLD,
                    weight=0.9,
                ),
            ),
            cloth(BODICE, inks.RED, fill(strewn(BODICE, LOZENGE, 12, 7, 4), inks.GOLD)),
            cloth(left_side, inks.NAVY, line(hatched(left_side, 7, 35), inks.SKY, 1.4)),
            dress.epaulettes(inks.GOLD, inks.NAVY),
            braid("M0-48V4", inks.GOLD, 6, DOT, inks.WINE, 7),
            dress.throat(faces.FAIR),
            shape(pair("M0-48Q10-52 13-62L34-54Q30-40 17-35Z"), inks.PAPER),
            fill(pair(along("M30-53Q27-43 16-39", DOT, 5)), inks.RED),
        ),
        head=group(
            faces.profile(faces.FAIR, faces.FINE_BROW),
            fill("M-21 13.5Q-14 13-9 16Q-7 16-6 13Q-5 20-12 18Q-17 16-21.5 16Z", inks.CHESTNUT),
            faces.CHESTNUT.lock(
                "M-20-22Q-24-13-18-12Q-10-12-4-17C6-10-1 0 4 8C8 14 0 20 6 27"
                "C14 36 38 32 36 18C35 11 28 10 29 2C31-8 28-18 24-24Z",
                "M6-14C12-6 6 2 11 9C14 15 8 22 15 26M15-14C20-6 15 2 20 9M23-10"
                "C22 8 32 14 30 22C27 28 19 25 21 19Q24 16 26 20",
            ),
            shape("M-24-22C-42-30-26-48 2-47C30-48 46-28 28-16Z", inks.RED),
            line("M-18-27Q-22-36-14-43M-4-28Q-5-38-1-45M14-26Q18-36 14-44", inks.WINE, 1.2),
            braid("M-22-22Q2-27 26-17", inks.NAVY, 6, LOZENGE, inks.GOLD),
            shape("M8-24C6-48 26-64 50-58Q44-55 44-51L38-50L40-46L32-43L33-39Q20-34 8-24Z", inks.PAPER),
            line("M8-24Q20-50 44-56", inks.STEEL, 1),
            jewel(8, -23, 4.4, inks.GOLD),
        ),
        held=group(fill(sighs, inks.CORAL), holding(letter, faces.FAIR, inks.NAVY, inks.PAPER)),
    )
