from itertools import combinations

import numpy as np
import pygame
import pytest

from render.art.portraits import (
    CHARACTERS,
    Edge,
    Gaze,
    Mood,
    arms_layer,
    draw_bust,
    draw_portrait,
    figure_layers,
)
from tests.render.art.pixels import rgba, unlike


@pytest.mark.parametrize("character", CHARACTERS)
def test_every_mood_looks_different_at_the_smallest_size(character):
    moods = [rgba(draw_portrait(character, mood, 56)) for mood in Mood]
    assert min(unlike(*two) for two in combinations(moods, 2)) > 0.01


@pytest.mark.parametrize("character", CHARACTERS)
def test_a_blink_moves_only_the_eyes(character):
    moved = rgba(draw_portrait(character, Mood.CALM, 100)) != rgba(draw_portrait(character, Mood.BLINK, 100))
    assert moved[30:70, 42:58].sum() == moved.sum() > 0


def test_no_two_characters_look_alike():
    characters = [rgba(draw_portrait(character, Mood.CALM, 56)) for character in CHARACTERS]
    assert min(unlike(*two) for two in combinations(characters, 2)) > 0.6


def test_a_portrait_is_a_disc_with_no_dark_fringe():
    portrait = rgba(draw_portrait("mio", Mood.CALM, 100))
    assert portrait[..., 3].mean() / 255 == pytest.approx(0.785, abs=0.01)
    assert portrait[:, :30][portrait[:, :30, 3] < 255][:, 0].min() > 200


def test_an_unknown_character_is_refused_by_name():
    with pytest.raises(ValueError, match="nobody"):
        draw_bust("nobody", Mood.CALM, 60)


def test_every_gaze_looks_different():
    busts = [rgba(draw_bust("leo", Mood.CALM, 70, gaze)) for gaze in Gaze]
    assert min(unlike(*two) for two in combinations(busts, 2)) > 0.005


@pytest.mark.parametrize("character", CHARACTERS)
def test_no_picture_of_a_head_is_too_small_for_what_it_holds(character):
    poses = [(Mood.GRIN, Gaze.LEFT), (Mood.WINCE, Gaze.RIGHT), (Mood.SURPRISED, Gaze.DOWN)]
    for pose in poses:
        for name, box, draw in figure_layers(character, *pose, Edge())[1:]:
            picture = draw(box[2])
            assert picture.get_rect().inflate(-2, -2).contains(picture.get_bounding_rect(128)), name


@pytest.mark.parametrize("slope", [-0.2, 0, 0.2])
def test_a_bust_ends_on_the_rail_at_any_slope(slope):
    edge = Edge(slope=slope)
    body = figure_layers("leo", Mood.CALM, Gaze.AHEAD, edge)[0]
    for layer in (body, arms_layer("leo", True, edge), arms_layer("leo", False, edge)):
        left, top, width, _ = layer.box
        alpha = pygame.surfarray.array_alpha(layer.draw(width))
        x, y = np.indices(alpha.shape) + np.array([left, top])[:, None, None] + 0.5
        below = y - edge.level - slope * x
        assert not alpha[below > 0.5].any()
        assert layer is not body or alpha[(abs(below + 1) <= 0.5) & (abs(x) < 60)].min() > 200
