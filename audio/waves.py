"""Mono waveforms, and the filters and measures that apply to any of them."""

import math
from functools import cache
from random import Random

import numpy as np
from numpy.fft import irfft, rfft
from numpy.typing import NDArray

Wave = NDArray[np.float32]

# The ear sums a short sound over about this long; BS.1770's 400 ms is meant for programmes.
LOUDNESS_WINDOW = 0.2
LOUDNESS_STEPS = 40
K_TAPS = 4096
PIECE = 12288


def clock(seconds: float, rate: int) -> Wave:
    """The time of each sample."""
    return np.arange(round(seconds * rate), dtype=np.float32) / np.float32(rate)


def ramp(share: Wave) -> Wave:
    """Rises from 0 to 1 with no corner at either end."""
    held = np.clip(share, 0, 1)
    return (held * held * (3 - 2 * held)).astype(np.float32, copy=False)


def faded(wave: Wave, rate: int, start: float, end: float) -> Wave:
    """Eases both ends to exactly zero, in place."""
    rise, fall = (min(len(wave), max(2, round(seconds * rate))) for seconds in (start, end))
    wave[:rise] *= ramp(np.linspace(0, 1, rise, dtype=np.float32))
    wave[-fall:] *= ramp(np.linspace(1, 0, fall, dtype=np.float32))
    return wave


def spectrum(wave: Wave, at_least: int) -> NDArray[np.complex64]:
    """Padded to a length that transforms quickly."""
    size = 1 << (at_least - 1).bit_length()
    size = next(size * eighths // 8 for eighths in (5, 6, 8) if size * eighths // 8 >= at_least)
    return np.asarray(rfft(wave, size), np.complex64)


def waveform(bins: NDArray[np.complex64], length: int) -> Wave:
    return np.asarray(irfft(bins)[:length], np.float32)


def frequencies(bins: int, rate: int) -> Wave:
    return np.linspace(0, rate / 2, bins, dtype=np.float32)


def noise(length: int, rate: int, low: float, high: float, rng: Random) -> Wave:
    """Noise of unit power between two frequencies, falling 12 dB an octave below them and 18 above."""
    # numpy.random would cost more to import than all of this package.
    white = np.frombuffer(rng.randbytes(2 * length), "<i2").astype(np.float32)
    bins = spectrum(white, length)
    hertz = frequencies(len(bins), rate)
    above, below = np.square(hertz / low), np.square(hertz / high)
    bins *= above / np.sqrt((1 + above * above) * (1 + below * below * below))
    band = waveform(bins, length)
    return band / np.float32(math.sqrt(np.square(band).mean()))


def convolved(wave: Wave, response: Wave) -> Wave:
    """A piece at a time, which keeps every step and every scratch array small."""
    span = PIECE + len(response)
    bins = spectrum(response, span)
    result = np.zeros(len(wave) + len(response), np.float32)
    for start in range(0, len(wave), PIECE):
        part = result[start : start + span]
        part += waveform(spectrum(wave[start : start + PIECE], span) * bins, len(part))
    return result


@cache
def _k_weighting(rate: int) -> Wave:
    """The analogue forms of BS.1770's two filters, so that any sample rate will do."""
    hertz = frequencies(K_TAPS // 2 + 1, rate)
    shelf, floor = np.square(hertz / 1682), np.square(hertz / 38.135)
    gains = np.sqrt((1 + 2.512 * shelf * shelf) / (1 + shelf * shelf)) * floor / (1 + floor) * 1.005
    return np.roll(waveform(gains.astype(np.complex64), K_TAPS), K_TAPS // 2)


def loudness(wave: Wave, rate: int) -> float:
    """The loudest stretch, K-weighted, in LUFS."""
    step = round(LOUDNESS_WINDOW * rate / LOUDNESS_STEPS)
    power = np.square(convolved(wave, _k_weighting(rate)))
    energies = np.add.reduceat(power, range(0, len(power), step))
    loudest = np.convolve(energies, np.ones(LOUDNESS_STEPS)).max()
    return -0.691 + 10 * math.log10(loudest / (step * LOUDNESS_STEPS))
