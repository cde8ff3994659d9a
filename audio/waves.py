"""Mono waveforms, and the filters and measures that apply to any of them."""

import math
from random import Random

import numpy as np
from numpy.fft import irfft, rfft
from numpy.typing import NDArray

Wave = NDArray[np.float32]

# The ear sums a short sound over about this long; BS.1770's 400 ms is meant for programmes.
LOUDNESS_WINDOW = 0.2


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


def noise(length: int, rate: int, low: float, high: float, chance: Random) -> Wave:
    """Noise of unit power between two frequencies, with soft skirts."""
    # numpy.random would cost more to import than all of this package.
    white = np.frombuffer(chance.randbytes(2 * length), "<i2").astype(np.float32)
    bins = spectrum(white, length)
    hertz = frequencies(len(bins), rate)
    above, below = np.square(hertz / low), np.square(hertz / high)
    bins *= above / np.hypot(1, above) / np.hypot(1, below)
    band = waveform(bins, length)
    return band / np.float32(math.sqrt(np.square(band).mean()))


def convolved(wave: Wave, echo: Wave) -> Wave:
    size = len(wave) + len(echo)
    bins = spectrum(wave, size)
    bins *= spectrum(echo, size)
    return waveform(bins, len(wave))


def loudness(wave: Wave, rate: int) -> float:
    """The loudest stretch, K-weighted, in LUFS."""
    window = round(LOUDNESS_WINDOW * rate)
    bins = spectrum(wave, len(wave) + window)
    hertz = frequencies(len(bins), rate)
    # The analogue forms of BS.1770's two filters, so that any sample rate will do.
    shelf, floor = np.square(hertz / 1682), np.square(hertz / 38.135)
    bins *= np.sqrt((1 + 2.512 * shelf * shelf) / (1 + shelf * shelf)) * floor / (1 + floor) * 1.005
    energy = np.cumsum(np.square(waveform(bins, len(wave) + window)), dtype=np.float64)
    loudest = max(energy[window - 1], (energy[window:] - energy[:-window]).max())
    return -0.691 + 10 * math.log10(loudest / window)
