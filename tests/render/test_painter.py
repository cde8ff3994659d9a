from random import Random

import pygame
from pygame import Rect, Surface

from render.graphics.painter import DrawItem, Painter

SIZE = (120, 90)


def block(colour, size=(30, 40)):
    image = Surface(size)
    image.fill(colour)
    return image


FELT = DrawItem(block("green", SIZE), (0, 0, *SIZE))


def regions_painted(monkeypatch, before, after):
    surface, painter, regions = Surface(SIZE), Painter(), []
    painter.paint(surface, before)
    with monkeypatch.context() as patch:
        patch.setattr(
            "render.graphics.painter.paint_item",
            lambda on, item: item == FELT and regions.append(on.get_clip()),
        )
        painter.paint(surface, after)
    return regions


def test_taking_one_of_two_cards_that_lie_alike_repaints_only_their_place(monkeypatch):
    card = DrawItem(block("red"), (10, 10, 30, 40))
    assert regions_painted(monkeypatch, [FELT, card, card], [FELT, card]) == [Rect(card.area)]


def test_no_pixel_is_painted_twice_and_none_is_missed(monkeypatch):
    rng, images = Random(1), [block(colour) for colour in ("red", "blue", "white")]
    surface, painter, before = Surface(SIZE), Painter(), [FELT]
    for _ in range(200):
        new = [
            DrawItem(rng.choice(images), (rng.randrange(0, 90, 11), rng.randrange(0, 50, 13), 30, 40))
            for _ in range(rng.randrange(4))
        ]
        cards = [*before[1:], *new, *new[:1]]
        after = [FELT, *rng.sample(cards, min(len(cards), 6))]
        regions = regions_painted(monkeypatch, before, after)
        assert all(region.collidelistall(regions) == [index] for index, region in enumerate(regions))
        whole = Surface(SIZE)
        whole.blits([item[:2] for item in after])
        painter.paint(surface, after)
        assert pygame.image.tobytes(surface, "RGB") == pygame.image.tobytes(whole, "RGB")
        before = after
