"""The two jesters: one juggles the suits in the sun, and one the stars on a crescent moon."""

from __future__ import annotations

from dataclasses import dataclass
from functools import cache

from game.core.cards import JOKERS, Card, Suit
from render.art import inks
from render.art.courts import faces
from render.art.drawing import Drawing, band, fill, group, line, placed, shape
from render.art.inks import RGB
from render.art.motifs import SPARK
from render.art.paths import around, circle, fanned, moved, oval, pair, rounded, strewn
from render.art.suits import sign


@dataclass(frozen=True)
class _Motley:
    first: RGB
    second: RGB
    skin: faces.Skin


@dataclass(frozen=True)
class _Leg:
    outline: str
    x: float  # of the ankle
    y: float
    foot_turn: float


_STANDING = _Leg("M1 40H22Q24 64 17 82Q19 96 12 120H3Q1 98 5 82Q0 62 1 40Z", 7, 122, 0)
_DANCING = _Leg("M2 44L20 36Q46 52 51 66Q52 74 44 80Q38 90 25 99L19 92Q26 78 35 69Q14 62 2 44Z", 20, 98, 50)
_SKY = rounded(-68, -162, 68, 162, 68)


def _motley(card: Card) -> _Motley:
    if card == JOKERS[0]:
        return _Motley(inks.VIOLET, inks.SKY, faces.PORCELAIN)
    return _Motley(inks.RED, inks.JADE, faces.FAIR)


@cache
def jester_head(card: Card) -> Drawing:
    motley = _motley(card)
    laugh = group(
        shape("M-10-3Q0 0 10-3Q7 7 0 7Q-7 7-10-3Z", inks.WINE, weight=1),
        fill("M-8.5-2Q0 .6 8.5-2L7.5 1Q0 3.4-7.5 1Z", inks.WHITE),
    )
    if card == JOKERS[0]:
        face = group(
            faces.full_face(motley.skin, faces.LOWERED_EYE, faces.FINE_BROW, group()),
            fill(pair("M11 5L13 8L11 14L9 8Z"), motley.first),
            shape("M-8 16.5Q0 20.5 8 16.5Q5 23.5 0 23.5Q-5 23.5-8 16.5Z", inks.RED, inks.WINE, 0.9),
        )
    else:
        face = faces.full_face(motley.skin, line("M-5 1.5Q0-5 5.5 1.5", weight=1.8), faces.FINE_BROW, laugh)
    horn = "M0-22C8-50 44-58 52-18C44-30 32-28 24-6Q14-20 0-18Z"
    return group(
        shape(oval(0, 2, 26, 30), motley.first),
        face,
        shape("M-14-24C-18-48-4-68 20-62C8-56 10-42 14-24Z", inks.GOLD),
        shape(horn, motley.first),
        placed(shape(horn, motley.second), flip=True),
        band("M-23-10Q-14-22 0-17Q14-22 23-10", inks.GOLD, 4),
        shape(pair(circle(52, -14, 4.6)) + circle(23, -61, 4.6), inks.PALE_GOLD),
        line(pair("M52-13V-10") + "M23-60V-57", weight=1),
    )


@cache
def jester(card: Card) -> Drawing:
    motley = _motley(card)
    by_night = card == JOKERS[0]
    figure = group(
        placed(_side(motley.first, motley.second, motley.skin, _STANDING), flip=True),
        _side(motley.second, motley.first, motley.skin, _DANCING),
        band("M-21 22Q0 27 21 22", inks.GOLD, 5),
        shape(moved(fanned("M0 0L-9 19L0 31L9 19Z", (-68, 68, -34, 34, 0)), y=-38), inks.PAPER),
        placed(jester_head(card), y=-58, scale=0.92, turn=7),
    )
    return group(_night() if by_night else _day(), placed(figure, y=6, scale=0.91, flip=by_night))


def _side(coat: RGB, hose: RGB, skin: faces.Skin, leg: _Leg) -> Drawing:
    """The right half of a jester's body."""
    jacket = "M0-30H18Q30-26 27-4L21 24L36 52L20 45L12 58L0 47Z"
    hand = "M-4 2L-6-6L-10-11Q-8-14-3-9L0-18Q2-20 3-17L5-18Q7-18 7-15Q10-15 9-11L4 2Z"
    shoe = "M-6-5H5Q8 1 16 1Q23 0 22-8C31 2 20 10 8 10H-7Z"
    return group(
        shape(leg.outline, hose),
        placed(shape(shoe, coat), shape(circle(22, -9, 3), inks.GOLD), x=leg.x, y=leg.y, turn=leg.foot_turn),
        placed(shape(hand, skin.light, weight=1), x=58, y=-18, turn=22),
        shape("M20-28C34-28 38-14 44-6L52-20L63-15C58 2 50 14 42 12Q30 6 22-6Z", hose),
        band("M52-19L63-14", inks.PAPER, 4),
        fill(jacket, coat),
        fill(strewn(jacket, "M0-6L4 0L0 6L-4 0Z", 9, 12, 4), inks.PALE_GOLD),
        line(jacket),
        shape(circle(36, 54, 3) + circle(12, 60, 3), inks.GOLD, weight=1),
    )


def _day() -> Drawing:
    cloud = "M-14 5C-21 5-21-4-13-4C-13-15 3-15 5-6C13-10 20 5 10 5Z"
    ball = circle(0, 0, 16)
    juggled = (
        (Suit.DIAMONDS, inks.SUIT_RED, -60),
        (Suit.CLUBS, inks.SUIT_BLACK, -22),
        (Suit.HEARTS, inks.SUIT_RED, 22),
        (Suit.SPADES, inks.SUIT_BLACK, 60),
    )
    return group(
        fill(_SKY, inks.PALE_GOLD),
        fill(circle(0, -94, 67), inks.CREAM),
        fill(moved(cloud, -42, 72) + moved(cloud, 50, 32, 0.8), inks.PAPER),
        fill("M-67 108Q0 80 67 108C56 180-56 180-67 108Z", inks.MINT),
        line(_SKY, inks.OLD_GOLD, 1.8),
        placed(
            shape(ball, inks.BLUE),
            fill(around("M0-14L4-4H-4Z", 5) + circle(0, 0, 5), inks.PAPER),
            x=-8,
            y=142,
        ),
        *(placed(fill(sign(suit, 0, -53, 21), ink), y=-86, turn=turn) for suit, ink, turn in juggled),
    )


def _night() -> Drawing:
    stars = moved(fanned(moved(SPARK, 0, -52, 2.4), (-60, -20, 20, 60)), y=-86)
    far_stars = pair(moved(SPARK, 50, 34, 1.3) + circle(44, -44, 1.3) + circle(58, 62, 1.2))
    return group(
        fill(_SKY, inks.NAVY),
        fill(stars + far_stars, inks.PALE_GOLD),
        line(_SKY, inks.OLD_GOLD, 1.8),
        shape("M-52 92C-40 138 40 138 52 92C58 172-58 172-52 92Z", inks.GOLD),
    )
