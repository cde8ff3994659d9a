import numpy as np
import pytest
from pygame import mixer, sndarray

from audio.device import VOICES, Device
from audio.waves import clock


@pytest.mark.parametrize("size", [8, -8, 16, -16, 32])
@pytest.mark.parametrize(("rate", "channels"), [(22050, 1), (44100, 2), (48000, 6)])
def test_the_samples_match_whatever_mixer_is_open(size, rate, channels):
    mixer.init(rate, size, channels, allowedchanges=0)
    wave = np.sin(clock(5, rate) * 2000) / 2
    Device().play(wave, 1, -1)
    sound = mixer.Channel(0).get_sound()
    heard = sndarray.array(sound).reshape(len(wave), channels).astype(float)
    mixer.stop()
    if size != 32:
        heard = heard / 2 ** (abs(size) - 1) - (size > 0)
    assert sound.get_length() == pytest.approx(5)
    assert np.allclose(heard[:, 0], wave * (0.707 if channels == 1 else 1), atol=0.01)
    assert not heard[:, 1:].any()


def test_more_sounds_than_voices_cut_none_short():
    device, wave = Device(), np.sin(clock(5, 48000) * 2000) / 1000
    device.play(wave, 1, 0)
    first = mixer.Channel(0).get_sound()
    for _ in range(VOICES + 3):
        device.play(wave, 1, 0)
    assert mixer.Channel(0).get_sound() is first
    device.close()
    assert not mixer.get_init()
