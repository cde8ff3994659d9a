from itertools import combinations

import pytest

from game.core.cards import Suit
from render.art import inks
from render.art.emblem import draw_emblem
from render.art.icons import ICONS, draw_icon
from render.art.suits import draw_suit
from tests.render.art.pixels import inked, rgba, unlike

IVORY = (244, 239, 226)


def test_no_two_icons_look_alike():
    icons = [rgba(draw_icon(name, 24, IVORY)) for name in ICONS]
    assert min(unlike(*two) for two in combinations(icons, 2)) > 0.04


def test_an_icon_is_one_colour_throughout_and_is_not_cut_off():
    for name in ICONS:
        icon = rgba(draw_icon(name, 96, IVORY))
        assert (icon[..., :3] == IVORY).all(), name
        assert icon[1:-1, 1:-1, 3].sum() == icon[..., 3].sum() > 0, name


def test_suit_signs_fill_their_square_and_differ_at_ten_pixels():
    signs = [rgba(draw_suit(suit, 10, IVORY)) for suit in Suit]
    assert all(sign[..., 3].any(axis=0).all() for sign in signs)
    assert min(unlike(*two) for two in combinations(signs, 2)) > 0.1


@pytest.mark.parametrize("size", [16, 48, 512])
def test_the_emblem_shows_its_heart_at_every_size(size):
    emblem = draw_emblem(size)
    assert emblem.size == (size, size)
    assert emblem.get_at((0, 0)).a == 0
    assert inked(emblem, inks.SUIT_RED).mean() > 0.04
