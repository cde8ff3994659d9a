from itertools import combinations

import numpy as np
import pygame
import pytest

from game.core.cards import DECK, FULL_DECK, JACK, KING, SUITS, Suit, card, cards
from render.art import inks
from render.art.backs import BACKS, draw_back
from render.art.cards import DeckStyle, card_size, draw_face, suit_colour
from tests.render.art.pixels import contrast, inked, rgba, unlike

PLAIN, LARGE, FOUR_COLOUR = DeckStyle(), DeckStyle(large_index=True), DeckStyle(four_colour=True)
COURTS = [each for each in DECK if JACK <= each.rank <= KING]


def blots(mask):
    """The separate patches of a mask, each as a set of points."""
    left, found = set(zip(*np.nonzero(mask), strict=True)), []
    while left:
        blot = [left.pop()]
        for x, y in blot:
            touching = {(x + 1, y), (x - 1, y), (x, y + 1), (x, y - 1)} & left
            left -= touching
            blot.extend(touching)
        found.append(np.array(blot))
    return found


@pytest.mark.parametrize(("style", "strip"), [(PLAIN, 0.24), (LARGE, 0.32)])
def test_every_card_is_told_by_its_corner_alone(style, strip):
    corners = [rgba(draw_face(each, 100, style))[: round(100 * strip), :46] for each in FULL_DECK]
    assert min(unlike(*two) for two in combinations(corners, 2)) > 0.015


def test_every_compact_card_is_told_by_its_left_half_at_the_smallest_size():
    halves = [rgba(draw_face(each, 26, PLAIN, compact=True))[:13] for each in FULL_DECK]
    assert min(unlike(*two) for two in combinations(halves, 2)) > 0.015


def test_no_sliver_of_a_compact_court_shows_beside_the_next_card():
    for each in COURTS:
        seam = rgba(draw_face(each, 100, PLAIN, compact=True))[52:56, 8:-8, :3]
        assert np.abs(seam.astype(int) - inks.PAPER).max() < 8, each


@pytest.mark.parametrize(
    ("style", "compact", "strip"), [(PLAIN, False, 0.24), (LARGE, False, 0.32), (PLAIN, True, 0.5)]
)
def test_an_index_stays_in_the_strip_that_a_fan_shows(style, compact, strip):
    for each in DECK[:13]:
        ink = inked(draw_face(each, 200, style, compact), inks.SUIT_BLACK)[:, :90]
        index = np.concatenate([blot for blot in blots(ink) if blot[:, 0].min() < 200 * strip * 0.7])
        assert len(index) > 400
        assert 3 <= index[:, 0].min() < index[:, 0].max() < 200 * strip, each


@pytest.mark.parametrize("style", [PLAIN, LARGE])
@pytest.mark.parametrize("suit", SUITS)
def test_a_card_shows_as_many_separate_pips_as_its_rank(suit, style):
    for each in DECK[suit * 13 :][:9]:
        ink = inked(draw_face(each, 160, style), suit_colour(suit, style))
        pips = [blot for blot in blots(ink) if abs(blot[:, 0].mean() - 80) < 32 and len(blot) > 60]
        assert len(pips) == each.rank, each


@pytest.mark.parametrize("width", [120, 125])
def test_courts_backs_and_even_layouts_are_the_same_upside_down(width):
    faces = [draw_face(each, width, PLAIN) for each in (*COURTS, *cards("2S 4H TC"))]
    for picture in map(rgba, faces + [draw_back(name, width) for name in BACKS]):
        assert (picture == picture[::-1, ::-1]).all()


def test_the_twelve_courts_have_twelve_different_heads():
    heads = [rgba(draw_face(each, 125, PLAIN))[42:84, 8:58] for each in COURTS]
    assert min(unlike(*two) for two in combinations(heads, 2)) > 0.35


def test_the_queen_of_spades_is_by_far_the_darkest_card():
    lightness = {each: rgba(draw_face(each, 40, PLAIN))[..., :3].mean() for each in FULL_DECK}
    assert lightness.pop(card("QS")) < min(lightness.values()) - 30


def test_four_colour_suits_differ_and_are_printed_in_their_colour():
    colours = [suit_colour(suit, FOUR_COLOUR) for suit in SUITS]
    assert all(np.abs(np.subtract(*two)).max() > 80 for two in combinations(colours, 2))
    for each in cards("5C 5D 5H 5S"):
        assert inked(draw_face(each, 100, FOUR_COLOUR), colours[each.suit]).mean() > 0.05


def test_every_suit_colour_reads_on_the_paper():
    assert all(
        contrast(inks.PAPER, suit_colour(suit, style)) > 4.5
        for suit in Suit
        for style in (PLAIN, FOUR_COLOUR)
    )


@pytest.mark.parametrize("width", [26, 71, 180, 400])
def test_a_card_is_solid_with_clear_corners_and_no_dark_fringe(width):
    for surface in (
        *(draw_face(each, width, PLAIN) for each in cards("7H QS AS X1")),
        draw_back("jade", width),
    ):
        picture = rgba(surface)
        assert surface.size == card_size(width)
        assert picture[0, 0, 3] < 128
        assert picture[2:-2, width // 10 : -width // 10, 3].min() >= 250
        assert picture[picture[..., 3] < 200][:, :3].min() > 150


def test_the_backs_differ_in_ornament_and_not_only_in_colour():
    patterns = [rgba(draw_back(name, 120))[8:-8, 8:-8, :3].sum(axis=2).ravel() for name in BACKS]
    assert all(np.corrcoef(*two)[0, 1] < 0.5 for two in combinations(patterns, 2))


def test_an_unknown_back_is_refused_by_name():
    with pytest.raises(ValueError, match="tartan"):
        draw_back("tartan", 100)


@pytest.mark.parametrize("width", [0, 1, 2, 5])
def test_a_window_squeezed_to_nothing_still_gets_its_cards(width):
    assert {draw_face(each, width, PLAIN).size for each in cards("7H QS AS X1")} == {card_size(width)}


def test_a_card_has_the_pixel_format_that_blits_fastest():
    usual = pygame.Surface((1, 1), pygame.SRCALPHA).get_masks()
    assert draw_face(card("5H"), 40, PLAIN, compact=True).get_masks() == usual
