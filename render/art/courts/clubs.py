"""The house of clubs: a Korean court, in jade."""

from __future__ import annotations

from game.core.cards import Suit
from render.art import inks
from render.art.courts import dress, faces
from render.art.courts.dress import BODICE, CLOAK, braid, cloth, holding, jewel
from render.art.courts.frame import Figure
from render.art.drawing import band, fill, group, line, mirrored, placed, shape
from render.art.motifs import BLOSSOM, DOT, LOZENGE, PEARL, QUATREFOIL, TREFOIL
from render.art.paths import along, around, circle, hatched, moved, oval, pair, strewn, whole
from render.art.suits import sign

_CLOUD = "M-6 2H4C8 2 8-3 4-2.5C4-7-3-6-2-1.5Q-1 0 1-1"


def king() -> Figure:
    """He wears Silla's crown of golden trees and jade."""
    tree = "M0 0V-30M-6-15V-9H6V-15M-6-26V-20H6V-26"
    trees = moved(tree, y=-27) + pair(moved(tree, 19, -25, 0.85, 12))
    staff = group(
        band("M0-74V30", inks.WINE, 4.4),
        shape(circle(0, -94, 21), inks.GOLD),
        shape(circle(0, -94, 16.5), inks.CREAM, weight=0.9),
        fill(sign(Suit.CLUBS, 0, -95, 24), inks.PINE),
        shape(oval(0, -70, 7, 3.4) + oval(0, -62, 5, 2.6) + oval(0, -22, 5, 2.6), inks.GOLD, weight=1),
    )
    return Figure(
        inks.CLUB_GROUND,
        inks.CLUB_HALO,
        inks.RED,
        behind=group(),
        robe=group(
            mirrored(cloth(CLOAK, inks.PINE, line(strewn(CLOAK, _CLOUD, 20, 10, 9), inks.GOLD, 1.1))),
            cloth(BODICE, inks.JADE, fill(strewn(BODICE, QUATREFOIL, 15, 10), inks.MINT)),
            mirrored(braid("M50-50Q54-24 46 4", inks.RED, 7, DOT, inks.GOLD, 6)),
            dress.throat(faces.HONEY),
            band("M-15-60Q0-38 16-60", inks.PAPER, 5),
            braid("M-25-58C-22-26 22-26 25-58", inks.GOLD, 9, LOZENGE, inks.RED),
        ),
        head=group(
            shape(whole("M0-42C18-42 28-24 25 6H0"), inks.RAVEN),
            shape(pair(oval(22.5, 3, 3.6, 6.5)), inks.HONEY),
            faces.full_face(faces.HONEY, faces.NARROW_EYE, faces.STERN_BROW, faces.FIRM_MOUTH),
            fill(pair("M.5 13.5C9 12 14 18 14 32C11 22 8 17 .5 17Z"), inks.RAVEN),
            faces.RAVEN.lock(whole("M0 25Q5 26 8 24C11 36 4 44 0 54"), "M-3 30Q-4 38-1 44M3 30Q4 36 2 41"),
            band(trees, inks.GOLD, 2.8),
            shape(moved(BLOSSOM, 0, -59, 0.9) + pair(moved(BLOSSOM, 24.6, -52, 0.8)), inks.GOLD, weight=0.8),
            line(pair("M28-20Q32 0 30 22"), inks.OLD_GOLD, 1.4),
            shape(pair(along("M28-16Q32 0 30 20", LOZENGE, 8)), inks.GOLD, weight=0.7),
            shape(pair("M30 20C36 20 36 32 27 32Q31 28 28 26Q26 21 30 20Z"), inks.JADE, weight=0.9),
            dress.circlet(inks.GOLD, inks.JADE),
        ),
        held=holding(staff, faces.HONEY, inks.JADE, inks.GOLD),
    )


def queen() -> Figure:
    """A braided coil of hair, rainbow sleeves and a branch of plum blossom."""
    hair = faces.RAVEN
    flowers = ((-8, -46, 1.6), (15, -62, 1.9), (-6, -82, 2), (13, -104, 1.6))
    branch = group(
        line(
            "M0 22V-22L5-44L0-66L7-88L12-104M5-44L15-62M3-34L-8-46M0-66L-6-82M7-88L-2-108M5-80L22-86",
            inks.CHESTNUT,
            2.6,
        ),
        shape("".join(moved(BLOSSOM, *flower) for flower in flowers), inks.PINK, inks.WINE, 0.8),
        fill(
            "".join(circle(x, y, 2.2) for x, y, _ in flowers) + circle(-2, -109, 3) + circle(23, -86, 3),
            inks.RED,
        ),
    )
    stripes = (
        ("M58-51Q72-47 72-47Q80-22 76 4H62Q66-24 58-51Z", inks.GOLD),
        ("M70-48L80-43Q88-20 85 4H74Q78-22 70-48Z", inks.BLUE),
        ("M80-43Q86-40 89-36Q96-16 94 4H85Q88-20 80-43Z", inks.PAPER),
        ("M48-54L59-51Q67-24 63 4H50Z", inks.PINK),
    )
    coil = "M-29-2C-46-56 46-56 29-2"
    return Figure(
        inks.CLUB_GROUND,
        inks.CLUB_HALO,
        inks.PINE,
        behind=group(
            shape(oval(10, 22, 17, 12), hair.colour),
            band("M-32 27L42 19", inks.GOLD, 2.4),
            jewel(43, 19, 4.6, inks.JADE),
        ),
        robe=group(
            mirrored(cloth(CLOAK, inks.RED, *(shape(stripe, ink, weight=0.8) for stripe, ink in stripes))),
            cloth(
                whole("M0-60H16L50-53Q56-24 52 4H0"),
                inks.JADE,
                fill(strewn(BODICE, moved(BLOSSOM, scale=0.7), 15, 10), inks.PALE_GOLD),
            ),
            dress.throat(faces.FAIR),
            dress.crossed_collar(inks.WINE),
            shape(
                "M8-26C20-40 36-30 30-24Q20-20 8-26ZM8-26L16 0H25ZM8-26Q22-18 38-2L42-9Q26-20 8-26Z",
                inks.RED,
                weight=1,
            ),
            shape(circle(8, -26, 3.4), inks.RED, weight=1),
        ),
        head=group(
            shape(oval(0, -16, 28, 24), hair.colour),
            shape(along(coil, moved(oval(0, 0, 9.5, 7), turn=35), 10), hair.colour, hair.strand, 0.9),
            faces.turned_face(faces.FAIR, faces.LOWERED_EYE, faces.FINE_BROW, placed(faces.LIPS, scale=0.85)),
            hair.lock(
                "M-4-23Q-10-12-23-5C-28-22-18-32 0-32C20-32 30-18 23.5 4Q16-12-4-23Z",
                "M2-25Q16-20 23-8M-9-25Q-17-19-22-13",
            ),
            mirrored(
                placed(
                    shape(around("M0 0C-8-11 8-11 0 0Z", 6), inks.GOLD, weight=0.8),
                    jewel(0, 0, 3, inks.RED),
                    x=27,
                    y=-27,
                )
            ),
            shape(whole("M0-50L12-48L9-31H0"), inks.RED),
            shape(sign(Suit.CLUBS, 0, -50, 22), inks.GOLD, weight=1),
            jewel(0, -50, 2.8, inks.JADE),
            band("M-10-32H10", inks.GOLD, 3),
        ),
        held=holding(branch, faces.FAIR, inks.GOLD, inks.PAPER),
    )


def jack() -> Figure:
    """An archer in a horsehair hat with a string of beads."""
    arrow = group(
        band("M0-104V28", inks.WOOD, 1.6),
        shape(whole("M0-80L6.5-88V-110L0-103"), inks.PAPER, weight=1),
        fill(whole("M0-88L6-95V-101L0-94"), inks.RED),
        line("M0-107V-80", weight=1),
    )
    beads = "M-24-14C-30 30-16 54-2 54C12 54 30 30 25-14"
    return Figure(
        inks.CLUB_GROUND,
        inks.CLUB_HALO,
        inks.NAVY,
        behind=group(),
        robe=group(
            mirrored(cloth(CLOAK, inks.GOLD, line(hatched(CLOAK, 8, 45, -45), inks.ORANGE, 1.1))),
            cloth(
                whole("M0-60H16L54-53Q48-24 56 4H0"),
                inks.PINE,
                fill(strewn(BODICE, TREFOIL, 15, 10), inks.MINT),
            ),
            mirrored(braid("M54-52Q48-24 56 4", inks.RED, 5, DOT, inks.PAPER, 6)),
            dress.throat(faces.HONEY),
            dress.crossed_collar(inks.BLUE),
        ),
        head=placed(
            shape(whole("M0-26H24Q27-8 22 8H0"), inks.RAVEN),
            faces.turned_face(faces.HONEY, faces.NARROW_EYE, faces.HEAVY_BROW, faces.SMILE),
            shape(oval(23, 4, 3.4, 6), inks.HONEY),
            shape(along(beads, PEARL, 5.6), inks.CORAL, weight=0.7),
            fill("M-22-13Q0-18 23-12V-26H-22Z", inks.RAVEN),
            shape(moved("M0 0C6-14 16-24 30-24C24-18 14-10 0 0Z", 12, -34), inks.JADE, weight=1),
            shape(oval(0, -25, 48, 9.5), inks.RAVEN),
            line(oval(0, -25.5, 41, 6.4), inks.RAVEN_STRAND, 0.8),
            shape("M-18-27L-15-55Q0-60 15-55L18-27Q0-21-18-27Z", inks.RAVEN),
            line("M-10-52L-11.5-35M-5-53L-5.5-34", inks.RAVEN_STRAND, 0.9),
            line("M-17-30Q0-24 17-30", inks.RED, 4, sharp=True),
            jewel(0, -27, 3, inks.GOLD),
            turn=-4,
        ),
        held=holding(
            group(placed(arrow, turn=-3), placed(arrow, turn=7, y=6)), faces.HONEY, inks.RED, inks.PAPER, 2
        ),
    )
