import pygame
import pytest

from game.text.language import LANGUAGE_NAMES
from render.art import inks
from render.art.drawing import fill, paint
from render.art.felt import FELTS
from render.art.logo import draw_logo
from render.art.paths import swept
from render.art.room import draw_room
from render.art.wall import DADO
from render.base.palette import Ink, on_felt
from render.base.rail import rail_at
from tests.render.art.pixels import contrast, inked


@pytest.mark.parametrize("felt", FELTS)
def test_dark_hair_shows_against_the_wall_behind_the_seats(felt):
    room = draw_room(felt, (1280, 800), 1)
    behind = pygame.surfarray.array3d(room.picture)[260:1020, room.rail_top - 140 : room.rail_top - DADO]
    assert 1 / contrast(inks.RAVEN, behind).max() >= 1.5


@pytest.mark.parametrize("felt", FELTS)
def test_every_ink_for_text_reads_on_the_felt_below_the_rail(felt):
    room, rail = draw_room(felt, (640, 400), 0.5), rail_at((1280, 800), 0)
    cloth = pygame.surfarray.array3d(room.picture)[
        :, room.rail_top + round((rail.sag + rail.depth) / 2) + 1 :
    ]
    for ink in (Ink.TEXT, Ink.QUIET, Ink.LOSS, Ink.GAIN, Ink.COACH):
        assert contrast(on_felt(felt)[ink], cloth).min() >= 4.5, ink


@pytest.mark.parametrize(("pixels", "unit"), [((400, 400), 0.51), ((481, 803), 1), ((1500, 400), 0.61)])
def test_no_part_of_the_room_is_left_unpainted(pixels, unit):
    assert pygame.surfarray.array3d(draw_room("forest", pixels, unit).picture).max(axis=2).min() > 0


@pytest.mark.parametrize("language", LANGUAGE_NAMES)
def test_the_logo_is_lettered_in_each_language_and_fits_its_picture(language):
    logo = draw_logo(400, language)
    assert logo.get_rect().inflate(-2, -2).contains(logo.get_bounding_rect(64))
    assert inked(logo, inks.CREAM).mean() > 0.02


def test_strokes_of_the_nib_that_cross_leave_no_hole():
    crossed = paint(fill(swept("M0 0L20 20M0 20L20 0", 4), inks.WHITE), (20, 20), (0, 0, 20, 20))
    assert (crossed.get_at((10, 10)).a, crossed.get_at((10, 1)).a) == (255, 0)
