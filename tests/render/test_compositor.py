from random import Random

import pygame
from pygame import Rect, Surface

from render import compositor
from render.compositor import Compositor, Stamp

SIZE = (120, 90)


def block(colour, size=(30, 40)):
    image = Surface(size)
    image.fill(colour)
    return image


FELT = Stamp(block("green", SIZE), (0, 0, *SIZE))


def regions_painted(monkeypatch, before, after):
    surface, painter, regions = Surface(SIZE), Compositor(), []
    painter.paint(surface, before)
    with monkeypatch.context() as patch:
        patch.setattr(
            compositor, "paint_stamp", lambda on, stamp: stamp == FELT and regions.append(on.get_clip())
        )
        painter.paint(surface, after)
    return regions


def test_taking_one_of_two_cards_that_lie_alike_repaints_only_their_place(monkeypatch):
    card = Stamp(block("red"), (10, 10, 30, 40))
    assert regions_painted(monkeypatch, [FELT, card, card], [FELT, card]) == [Rect(card.area)]


def test_no_pixel_is_painted_twice_and_none_is_missed(monkeypatch):
    dice, images = Random(1), [block(colour) for colour in ("red", "blue", "white")]
    surface, painter, before = Surface(SIZE), Compositor(), [FELT]
    for _ in range(200):
        new = [
            Stamp(dice.choice(images), (dice.randrange(0, 90, 11), dice.randrange(0, 50, 13), 30, 40))
            for _ in range(dice.randrange(4))
        ]
        cards = [*before[1:], *new, *new[:1]]
        after = [FELT, *dice.sample(cards, min(len(cards), 6))]
        regions = regions_painted(monkeypatch, before, after)
        assert all(region.collidelistall(regions) == [index] for index, region in enumerate(regions))
        whole = Surface(SIZE)
        whole.blits([stamp[:2] for stamp in after])
        painter.paint(surface, after)
        assert pygame.image.tobytes(surface, "RGB") == pygame.image.tobytes(whole, "RGB")
        before = after
