import numpy as np
import pygame
import pytest

from render.art.felt import FELTS, draw_felt, felt_colour
from tests.render.art.pixels import contrast

QUIET_TEXT = (196, 210, 200)


@pytest.mark.parametrize("name", FELTS)
def test_quiet_text_reads_on_every_pixel_of_the_felt(name):
    assert contrast(QUIET_TEXT, pygame.surfarray.array3d(draw_felt(name, (640, 400)))).min() >= 4.5


@pytest.mark.parametrize("name", FELTS)
def test_the_felt_is_grainy_and_lit_in_the_middle(name):
    felt = pygame.surfarray.array3d(draw_felt(name, (481, 801))).mean(axis=2)
    middle, corner = felt[220:260, 380:420], felt[:40, :40]
    assert corner.mean() < np.mean(felt_colour(name)) < middle.mean()
    assert 1 < middle.std() < 4


def test_an_unknown_felt_is_refused_by_name():
    with pytest.raises(ValueError, match="baize"):
        draw_felt("baize", (10, 10))
