"""What stands for each moment: the heart, the queen, a set of three, a coin, a seal, a fan of cards."""

from __future__ import annotations

from functools import cache

from game.core.cards import Suit
from render.art import inks
from render.art.courts import faces
from render.art.courts.dress import jewel, pearls
from render.art.drawing import Drawing, band, fill, group, line, mirrored, placed, shape
from render.art.inks import RGB
from render.art.moments.cel import Cel, cel, narrowed
from render.art.motifs import BLOSSOM, DOT, LEAF, LOZENGE, SPARK
from render.art.paths import along, around, circle, moved, oval, pair, rounded, strewn, whole
from render.art.suits import SUIT_PATHS, sign

SEAL_TILT = -7  # degrees
_RED = (Suit.HEARTS, Suit.DIAMONDS)
_CRACK = ((4, 25), (-6, 12), (6, -1), (-7, -13), (0, -26))  # from the tip upwards


def _filigree() -> Drawing:
    """Of a heart's right lobe."""
    return group(
        line("M8-28C11-37 17-41 24-41C34-41 41-33 41-21C41-2 22 13 9 29", inks.GOLD, 1.6),
        line("M11 14C14 0 34-8 33-22C32-33 18-33 18-23C18-18 25-17 25-22", inks.PALE_GOLD, 1.7),
        fill(moved(LEAF, 18, 2, 0.75, -8) + moved(LEAF, 26, -6, 0.55, -35) + circle(25, -22, 2), inks.GOLD),
    )


def _crack(corners: tuple[tuple[int, int], ...]) -> str:
    return "".join(f"L{x} {y}" for x, y in corners)


@cel(52, 52)
def heart(cracked: int) -> Drawing:
    """With that many strokes of the crack, from the top."""
    crack = _crack(_CRACK[::-1][1 : cracked + 1])
    return group(
        shape(SUIT_PATHS[Suit.HEARTS], inks.RED, weight=2.2),
        mirrored(_filigree()),
        *[line("M0-26" + crack, inks.CREAM, 5), line("M0-26" + crack, weight=2.2)] * bool(crack),
    )


@cel(52, 52)
def half_heart(side: int) -> Drawing:
    lobe = "M0-26C3-39 12-47 24-47C38-47 47-36 47-21C47 4 16 22 0 49"
    crack = _crack(tuple((x * side, y) for x, y in _CRACK))
    return placed(
        fill(lobe + crack, inks.RED),
        line(moved("M1 42" + crack, 1.6), inks.PINK, 2.6),
        line(lobe + crack, weight=2.2),
        _filigree(),
        flip=side < 0,
    )


@cel(52, 52)
def roundel(ground: RGB) -> Drawing:
    return group(
        shape(around(circle(0, -44, 6), 24), inks.GOLD),
        shape(circle(0, 0, 45), inks.PALE_GOLD, inks.OLD_GOLD, 0.8),
        shape(circle(0, 0, 41.5), ground),
    )


@cel(52, 54)
def queen(is_glad: bool) -> Drawing:
    """She wears the spade as a hood, and no crown: a crown is never bad news."""
    eye, brow = (faces.LOWERED_EYE, faces.FINE_BROW) if is_glad else (faces.COLD_EYE, faces.ARCHED_BROW)
    return group(
        shape(sign(Suit.SPADES, 0, -1, 102), inks.SUIT_BLACK, inks.PALE_GOLD, 2.4),
        mirrored(
            line("M5-35C16-20 38-9 38 10C38 20 31 25 24 25", inks.LILAC, 1.2),
            shape(moved(LOZENGE, 22, 16, 1.3, 90), inks.SILVER, weight=0.6),
        ),
        placed(
            faces.full_face(faces.PORCELAIN, eye, brow, faces.LIPS),
            fill(circle(10, 15, 0.9), inks.LINE),
            fill(whole("M0-34C20-36 29-20 24 8Q21-2 20-12C16-22 6-20 0-13"), inks.SUIT_BLACK),
            pearls("M-22-20Q-10-29 0-21Q10-29 22-20"),
            jewel(0, -24, 4.6, inks.RED),
            y=5,
            scale=0.88,
        ),
        fill(moved(SPARK, 0, -31, 1.5), inks.PALE_GOLD),
    )


def _card(suit: Suit) -> Drawing:
    ink, ground = (inks.SUIT_RED, inks.HEART_GROUND) if suit in _RED else (inks.SUIT_BLACK, inks.SPADE_GROUND)
    return group(
        shape(rounded(-25, -35, 25, 35, 4.5), inks.PAPER, weight=1),
        shape(rounded(-21, -31, 21, 31, 2), ground, inks.OLD_GOLD, 0.8),
        shape(circle(0, -8, 16), inks.PAPER, inks.GOLD, 1),
        fill(sign(suit, 0, -8, 21), ink),
        fill(
            pair(moved(SPARK, 16, -26, 0.8) + moved(SPARK, 12, 20, 0.7)) + moved(SPARK, 0, 20, 1.3),
            inks.OLD_GOLD,
        ),
    )


@cache
def _spangles() -> Drawing:
    return fill(strewn(rounded(-23, -33, 23, 33, 3), moved(SPARK, scale=0.45), 9, 6), inks.PALE_GOLD, 0.7)


@cel(44, 44)
def fan_leaf(suit: Suit, turn: float) -> Drawing:
    """A card in enamel and gold, so that it stands out from the real ones beneath it."""
    ground = {Suit.HEARTS: inks.CRIMSON, Suit.CLUBS: inks.JADE, Suit.DIAMONDS: inks.ORANGE}.get(
        suit, inks.NAVY
    )
    return placed(
        shape(rounded(-25, -35, 25, 35, 4.5), inks.GOLD, weight=1),
        fill(rounded(-23, -33, 23, 33, 3), ground),
        _spangles(),
        shape(moved(around(circle(0, -13, 3), 16), 0, -12), inks.GOLD, weight=0.6),
        shape(circle(0, -12, 13), inks.PAPER, weight=0.6),
        fill(sign(suit, 0, -12, 17), inks.SUIT_RED if suit in _RED else inks.SUIT_BLACK),
        turn=turn,
    )


@cel(44, 44)
def card(suit: Suit, turn: float) -> Drawing:
    return placed(_card(suit), turn=turn)


@cache
def _coin_face() -> Drawing:
    return group(
        shape(circle(0, 0, 47), inks.GOLD, weight=2),
        line("M-42-8C-39-26-26-39-8-42", inks.CREAM, 2.4),
        fill(around(moved(DOT, 0, -38, 1.1), 32), inks.OLD_GOLD),
        shape(circle(0, 0, 32.5), inks.PALE_GOLD, inks.OLD_GOLD, 1.6),
        shape(sign(Suit.JOKER, 0, -1, 46), inks.GOLD, inks.OLD_GOLD, 2),
    )


@cel(52, 52)
def coin(share: float = 1) -> Drawing:
    edge = shape(oval(3.5 * (1.3 - share), 1, 47 * share + 1, 47), inks.OLD_GOLD, weight=2)
    return group(edge, narrowed(_coin_face(), share))


@cel(56, 54)
def wreath() -> Drawing:
    stem = "M3 44C30 43 46 22 43-4C42-18 36-29 27-36"
    leaves = moved(LEAF, scale=0.95, turn=58) + moved(LEAF, scale=0.95, turn=118)
    return group(
        shape(circle(0, 0, 43), inks.PINE),
        mirrored(
            shape(along(stem, leaves, 12.5), inks.LEAF, weight=1),
            line(stem, inks.GOLD, 1.8),
            shape("M0 43C8 32 20 36 17 44C16 51 6 50 0 43Z", inks.RED),
        ),
        jewel(0, 43, 4, inks.GOLD),
    )


@cel(30, 30)
def blossom() -> Drawing:
    return group(
        shape(around(moved(LEAF, 0, -8, 1.15), 5, 36), inks.LEAF, weight=0.9),
        shape(moved(BLOSSOM, scale=4.9), inks.CORAL, weight=0.9),
        fill(moved(BLOSSOM, scale=2.7), inks.CRIMSON),
        line(around("M0 0V-15", 5), inks.PALE_GOLD, 0.9),
        fill(around(moved(DOT, 0, -16), 5), inks.PALE_GOLD),
        jewel(0, 0, 3.6, inks.GOLD),
    )


@cel(122, 70)
def seal() -> Drawing:
    """The word goes in its middle."""

    def cut(x: float, y: float, corner: float) -> str:
        return whole(f"M0 {-y}H{x - corner}L{x} {corner - y}V{y - corner}L{x - corner} {y}H0")

    return placed(
        fill(moved(cut(112, 54, 20), 1, 4), inks.NIGHT, 0.3),
        shape(cut(112, 54, 20), inks.PAPER),
        fill(cut(107, 49, 18), inks.CRIMSON),
        line(cut(101, 43, 15.5), inks.PAPER, 2),
        fill(along("M-80-36H80", LOZENGE, 10) + along("M-80 36H80", LOZENGE, 10), inks.GOLD),
        fill(pair(moved(SPARK, 91, 0, 1.6)), inks.PALE_GOLD),
        turn=SEAL_TILT,
    )


def stamp() -> Cel:
    """Its block is about the origin, and hides the seal that it leaves."""

    def draw() -> Drawing:
        stem = whole("M0-108H15C11-84 14-62 40-48V-38H0")
        return placed(
            shape(rounded(-112, 20, 112, 57, 9), inks.CRIMSON),
            shape(rounded(-117, -42, 117, 46, 12), inks.WOOD),
            fill(rounded(-116, 20, 116, 45, 11), inks.CHESTNUT),
            line("M-104-33H104", inks.BROWN, 3),
            band("M-116 20H116", inks.GOLD, 9, sharp=True),
            fill(along("M-112 20H112", LOZENGE, 11), inks.WINE),
            fill("".join(sign(Suit(n), 40 * n - 60, -8, 24) for n in range(4)), inks.PALE_GOLD),
            shape(stem, inks.WOOD),
            fill("M6-107H14C10-84 13-62 39-47V-43H22C8-58 4-84 6-107Z", inks.CHESTNUT),
            shape(oval(0, -124, 36, 27), inks.WOOD),
            line("M-25-128Q-21-142-5-144", inks.BROWN, 4),
            band("M-17-96H17", inks.GOLD, 6),
            band("M-42-44H42", inks.GOLD, 7),
            turn=SEAL_TILT,
        )

    return Cel(draw, (-126, -156, 252, 230), "stamp")
