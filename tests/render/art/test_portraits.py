from itertools import combinations

import pytest

from render.art.portraits import CHARACTERS, Mood, draw_portrait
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
