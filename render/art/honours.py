"""What a winner is given: a wreath in rays of light, a ribbon, a crown and coins."""

from __future__ import annotations

import numpy as np
import pygame

from game.core.cards import Suit
from render.art import inks
from render.art.drawing import Drawing, fill, group, line, mirrored, paint, placed, shape
from render.art.inks import RGB
from render.art.motifs import LEAF, SPARK
from render.art.paths import around, circle, moved, oval, polar, through
from render.art.suits import sign

CROWN_ASPECT, HEAP_ASPECT = 0.7, 0.5
RIBBON_TAIL, RIBBON_DROP = 0.55, 0.2  # of the cloth's height
_DISC = (-100, -100, 200, 200)
_RAYS, _RAYS_SIZE = 20, 280  # they are soft, so they are drawn small and stretched
_BOUGH = (34, -68, 52, 132)
_STARS = ((-72, 88, 1.1), (-46, 92, 0.7), (-33, 86, 1.3), (88, 88, 0.8), (42, 87, 1.4), (66, 91, 0.8))
_STACKS = ((-36, 3, 0), (36, 4, 0), (-13, 6, -2), (13, 8, -2), (-24, 2, 5), (1, 3, 6), (26, 1, 6))


def draw_glory(metal: RGB, size: int) -> pygame.Surface:
    """Rays that fade outwards, and two boughs of laurel."""
    across = np.linspace(-1, 1, _RAYS_SIZE, dtype=np.float32)
    reach, turn = np.hypot(across, across[:, None]), np.arctan2(across, across[:, None])
    rays = np.clip(np.cos(turn * _RAYS) * reach * 9 + 0.5, 0, 1)
    pixels = np.empty((_RAYS_SIZE, _RAYS_SIZE, 4), np.uint8)
    pixels[..., :3] = metal[::-1]
    pixels[..., 3] = np.clip(1 - reach, 0, 0.5) * (70 + 110 * rays)
    light = pygame.image.frombytes(pixels.tobytes(), (_RAYS_SIZE, _RAYS_SIZE), "BGRA")
    glory = pygame.transform.smoothscale(light, (size, size))
    left, top, width, height = (round(each * size / 200) for each in _BOUGH)
    bough = paint(_laurel(metal), (width, height), _BOUGH)
    glory.blit(bough, (size // 2 + left, size // 2 + top))
    glory.blit(pygame.transform.flip(bough, True, False), (size // 2 - left - width, size // 2 + top))
    return glory


def _laurel(metal: RGB) -> Drawing:
    leaves = []
    for turn in range(44, 146, 14):
        at, scale = polar(72, turn), 0.78 + turn / 420
        leaves += [(at.real, at.imag, scale, turn - 90 + lean) for lean in ((-34, 30) if turn > 44 else (0,))]
    return group(
        line(through(polar(72, turn) for turn in range(44, 150, 6)), metal, 1.4),
        shape("".join(moved(LEAF, *leaf) for leaf in leaves), metal, weight=0.6),
        line("".join(moved("M0-2L0-12", *leaf) for leaf in leaves), weight=0.4, opacity=0.5),
    )


def draw_full_moon(size: int) -> pygame.Surface:
    craters = circle(-48, -28, 9) + circle(50, -22, 6) + circle(34, -50, 8) + circle(-56, 8, 5)
    stars = "".join(
        moved(SPARK, polar(far, turn).real, polar(far, turn).imag, scale) for turn, far, scale in _STARS
    )
    halo = [fill(circle(0, 0, reach), inks.CREAM, 0.07) for reach in (98, 89, 81)]
    moon = (fill(circle(0, 0, 74), inks.CREAM), fill(craters, inks.PALE_GOLD), fill(stars, inks.CREAM))
    return paint(group(*halo, *moon), (size, size), _DISC)


def draw_full_sun(size: int) -> pygame.Surface:
    halo = [fill(circle(0, 0, reach), inks.ORANGE, 0.12) for reach in (99, 90, 81)]
    rays = fill(around("M-8-68L0-97L8-68Z", 12), inks.GOLD)
    lesser = fill(around(moved("M-7-68L0-86L7-68Z", 0, 0, 1, 15), 12), inks.ORANGE)
    discs = (fill(circle(0, 0, 71), inks.GOLD), fill(circle(0, 0, 65), inks.PALE_GOLD))
    return paint(placed(*halo, lesser, rays, *discs, y=6, scale=0.86), (size, size), _DISC)


def draw_ribbon(aspect: float, width: int) -> pygame.Surface:
    """A band of cloth with folded, forked tails. `aspect` is the whole picture's."""
    height = 100 * (1 + RIBBON_DROP)
    half = height / aspect / 2
    end, low = half - 100 * RIBBON_TAIL, 100 * RIBBON_DROP
    tail = f"M{end - 30} {low + 4}H{half - 3}L{half - 28} {low + 50}L{half - 3} {height - 2}H{end - 30}Z"
    drawing = group(
        mirrored(
            shape(tail, inks.WINE, weight=2.4),
            shape(f"M{end} 98L{end - 30} {height - 2}V98Z", inks.LINE, weight=2.4),
        ),
        shape(f"M{-end} 2H{end}V98H{-end}Z", inks.CRIMSON, weight=2.4),
        line(f"M{2 - end} 9H{end - 2}M{2 - end} 91H{end - 2}", inks.GOLD, 2.2, sharp=True),
    )
    return paint(drawing, (width, round(width * aspect)), (-half, 0, 2 * half, height))


def draw_crown(width: int) -> pygame.Surface:
    body = "M-36 22L-45-16Q-32 2-23-22Q-11 0 0-27Q11 0 23-22Q32 2 45-16L36 22Z"
    tips = ((-45, -17), (-23, -23), (0, -29), (23, -23), (45, -17))
    drawing = group(
        shape("M-34 14Q-36-18 0-18Q36-18 34 14Z", inks.CRIMSON),
        shape(body, inks.GOLD),
        line("M-33 12Q0 5 33 12", inks.OLD_GOLD),
        shape("M-38 20Q0 12 38 20L37 32Q0 24-37 32Z", inks.PALE_GOLD),
        shape("".join(circle(x, y, 3.8) for x, y in tips), inks.WHITE),
        shape(sign(Suit.HEARTS, 0, -2, 14), inks.RED, weight=0.8),
        fill(sign(Suit.SPADES, -22, 1, 10, -8) + sign(Suit.CLUBS, 22, 1, 10, 8), inks.LINE),
        fill("".join(sign(Suit.DIAMONDS, x, 22 + x * x / 340, 7) for x in range(-28, 29, 14)), inks.RED),
    )
    return paint(drawing, (width, round(width * CROWN_ASPECT)), (-50, -35, 100, 70))


def draw_coin(size: int) -> pygame.Surface:
    drawing = group(
        shape(circle(0, 0, 92), inks.GOLD, weight=9),
        shape(circle(0, 0, 66), inks.PALE_GOLD, inks.OLD_GOLD, 7),
        fill(sign(Suit.SPADES, 0, -2, 78), inks.OLD_GOLD),
    )
    return paint(drawing, (size, size), _DISC)


def draw_heap(share: float, width: int) -> pygame.Surface:
    """Stacks of coins, at that share of their full height."""
    coin = group(
        shape("M-12 0V3.6C-12 9.6 12 9.6 12 3.6V0Z", inks.OLD_GOLD, weight=0.8),
        shape(oval(0, 0, 12, 4.5), inks.GOLD, weight=0.8),
        fill(oval(0, 0, 8, 2.6), inks.PALE_GOLD),
    )
    scale, heap = width / 100, pygame.Surface((width, round(width * HEAP_ASPECT)), pygame.SRCALPHA)
    picture = paint(coin, (round(26 * scale), round(15 * scale)), (-13, -5.5, 26, 15))
    for x, count, y in _STACKS:
        for level in range(round(count * share)):
            heap.blit(
                picture, ((37 + x + (level * 7 % 3 - 1) * 0.7) * scale, (28.5 + y - 3.6 * level) * scale)
            )
    return heap
