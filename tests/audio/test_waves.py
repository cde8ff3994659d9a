from random import Random

import numpy as np
import pytest

from audio.waves import PIECE, clock, convolved, loudness, noise


# A full-scale 997 Hz sine reads -3.01 by BS.1770; the others follow from its 48 kHz coefficients.
@pytest.mark.parametrize("hertz", [60, 250, 997, 2000, 8000])
@pytest.mark.parametrize("rate", [22050, 48000])
def test_loudness_agrees_with_the_standards_own_filters(hertz, rate):
    z = np.exp(2j * np.pi * hertz / 48000)
    shelf = np.polyval([1.53512486, -2.69169619, 1.19839281], z) / np.polyval([1, -1.69065929, 0.73248077], z)
    floor = np.polyval([1, -2, 1], z) / np.polyval([1, -1.99004745, 0.99007225], z)
    expected = -0.691 + 10 * np.log10(abs(shelf * floor) ** 2 / 2)
    assert loudness(np.sin(clock(1, rate) * 2 * np.pi * hertz), rate) == pytest.approx(expected, abs=0.1)


@pytest.mark.parametrize("length", [10, PIECE, 2 * PIECE + 5])
def test_convolving_in_pieces_leaves_no_seam(length):
    rng = np.random.default_rng(1)
    wave, response = rng.standard_normal(length, np.float32), rng.standard_normal(300, np.float32)
    assert np.allclose(convolved(wave, response)[:-1], np.convolve(wave, response), atol=1e-3)


def test_noise_stays_near_its_band():
    power = np.abs(np.fft.rfft(noise(48000, 48000, 1000, 3000, Random(1)))) ** 2
    assert power[500:6000].sum() / power.sum() > 0.97
