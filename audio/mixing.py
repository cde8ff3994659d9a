"""From a mono wave to the mixer's samples: volume, panning, headroom and format."""

import math

import numpy as np

from audio.waves import Wave

CEILING = 0.95
BLOCK = 0.01
# Sounds start on the device's buffer boundaries, so one may be this far behind our clock.
SLACK = 0.06

# By `mixer.get_init()`'s code: the type, its full scale and its silence. Both 32s mean floats.
SAMPLE_TYPES: dict[int, tuple[type[np.number], int, int]] = {
    8: (np.uint8, 127, 128),
    -8: (np.int8, 127, 0),
    16: (np.uint16, 32767, 32768),
    -16: (np.int16, 32767, 0),
    32: (np.float32, 1, 0),
    -32: (np.float32, 1, 0),
}


def gain_of(volume: float) -> float:
    """Half the volume sounds half as loud, which is 10 dB less."""
    return math.pow(volume, 5 / 3)


def channel_gains(pan: float, channels: int) -> list[float]:
    """Constant power between the front pair; any other channels stay silent."""
    if channels == 1:
        return [math.sqrt(0.5)]
    angle = (pan + 1) * math.pi / 4
    return [math.cos(angle), math.sin(angle)] + [0.0] * (channels - 2)


def samples(wave: Wave, gains: list[float], size: int) -> np.ndarray:
    """What `sndarray.make_sound` wants for a mixer with one channel for each gain."""
    kind, scale, silence = SAMPLE_TYPES[size]
    frames = np.empty((len(wave), len(gains)), kind)
    for channel, gain in enumerate(gains):
        scaled = wave * (gain * scale) + silence
        frames[:, channel] = scaled if kind is np.float32 else np.rint(scaled)
    return frames[:, 0] if len(gains) == 1 else frames


class Headroom:
    """SDL adds its channels and clips the sum, so a new sound gets only the room that the others leave."""

    def __init__(self) -> None:
        self._sounding: list[tuple[float, list[float]]] = []

    def admit(self, wave: Wave, rate: int, gain: float, now: float) -> float:
        """Books a sound that starts now. Returns the share of `gain` that fits."""
        still = [(start, peaks) for start, peaks in self._sounding if _block(now - start) < len(peaks)]
        taken = sum(max(peaks[_block(now - start) :]) for start, peaks in still)
        peaks = np.maximum.reduceat(np.abs(wave), range(0, len(wave), round(BLOCK * rate))) * gain
        room, peak = max(0.0, CEILING - taken), float(peaks.max())
        share = 1.0 if peak <= room else room / peak
        self._sounding = [*still, (now, (peaks * share).tolist())]
        return share


def _block(age: float) -> int:
    return max(0, int((age - SLACK) / BLOCK))
