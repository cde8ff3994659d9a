from random import Random

import numpy as np
import pytest

from audio.cues import Cue
from audio.library import Library
from audio.mixing import Headroom, channel_gains, gain_of

RATE = 22050


@pytest.mark.parametrize("pan", [-1, -0.4, 0, 0.7, 1])
def test_panning_keeps_the_power(pan):
    left, right = channel_gains(pan, 2)
    assert left**2 + right**2 == pytest.approx(1)
    assert np.sign(round(right - left, 9)) == np.sign(pan)


def test_half_the_volume_is_ten_decibels_less():
    assert (gain_of(0), gain_of(1)) == (0, 1)
    assert 20 * np.log10(gain_of(0.5)) == pytest.approx(-10, abs=0.1)


def test_no_pile_of_cues_clips():
    library, headroom, rng = Library(RATE), Headroom(), Random(7)
    unchecked, mix, now = np.zeros(20 * RATE), np.zeros(20 * RATE), 0.0
    for cue in [Cue.STOP] * 8 + rng.choices(list(Cue), k=200):
        wave = library.pick(cue)
        start = round((now + rng.choice([0, 0.021, 0.043])) * RATE)
        unchecked[start : start + len(wave)] += wave
        mix[start : start + len(wave)] += wave * headroom.admit(wave, RATE, 1, now)
        now += rng.choice([0, 0, 0, 0.03, 0.1])
    assert np.abs(mix).max() < 1 < np.abs(unchecked).max()


@pytest.mark.parametrize(
    "script",
    [
        [(Cue.SHUFFLE, 0), *[(Cue.DEAL, 0.3 + card * 0.03) for card in range(52)]],
        [(Cue.SNAP, 0), (Cue.QUEEN, 0), (Cue.SWEEP, 0.5), (Cue.MOON, 0.6)],
        [(Cue.SNAP, 0), (Cue.HULA, 0), (Cue.COINS, 0.4)],
    ],
)
def test_ordinary_play_is_never_turned_down(script):
    library, headroom, gain = Library(RATE), Headroom(), gain_of(0.8) * max(channel_gains(0.5, 2))
    assert min(headroom.admit(library.pick(cue), RATE, gain, at) for cue, at in script) == 1
