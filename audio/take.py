"""One recording of a cue: rubs, ticks, thuds and notes mixed into one short waveform."""

import math
from dataclasses import dataclass
from random import Random
from time import sleep

import numpy as np

from audio.waves import Wave, clock, convolved, faded, noise, ramp

Band = tuple[float, float]

# A decay is the time to fall by 60 dB.
SIXTY_DECIBELS = math.log(1000)
ROOM_DECAY = 0.7
FIRST_ECHO = 0.014


@dataclass(frozen=True)
class Instrument:
    partials: tuple[tuple[float, float, float], ...]
    """Each partial's frequency, level and decay, as multiples of the fundamental's."""
    attack: float
    mallet: float = 0.0
    """How much of the blow itself is heard."""
    vibrato: float = 0.0
    """The share of its frequency by which a held note wavers."""


def pitch(note: str) -> float:
    """The frequency of a note such as "F#5"."""
    semitone = "C D EF G A B".index(note[0]) + note.count("#")
    return 440 * math.pow(2, int(note[-1]) - 4 + (semitone - 9) / 12)


class Take:
    def __init__(self, rate: int, seed: str) -> None:
        self.rate = rate
        self.rng = Random(seed)
        self._tape: Wave = np.zeros(0, np.float32)

    def about(self, value: float, spread: float = 0.12) -> float:
        return value * self.rng.uniform(1 - spread, 1 + spread)

    def rub(self, at: float, seconds: float, start: Band, end: Band, level: float, crest: float) -> None:
        """Paper moving over cloth, from one band to another, loudest at the share `crest` of its time."""
        time = clock(seconds, self.rate)
        share = time / np.float32(seconds)
        hiss = self._noise(time, start) * np.sqrt(1 - share) + self._noise(time, end) * np.sqrt(share)
        weave = 1 + 0.22 * self._noise(time, (25, 160))
        swell = ramp(share / np.float32(crest)) * ramp(share[::-1] / np.float32(1 - crest)) ** 1.5
        self._lay(at, hiss * weave * swell * level)

    def tick(self, at: float, band: Band, decay: float, level: float) -> None:
        """A card's edge let go."""
        time = clock(decay, self.rate)
        self._lay(at, faded(self._noise(time, band) * _dying(time, decay, level), self.rate, 0.0008, 0.002))

    def thud(self, at: float, hertz: float, decay: float, level: float) -> None:
        """The table under the felt: a few dull modes that are gone before they have a pitch."""
        time = clock(decay, self.rate)
        body = self._noise(time, (hertz, hertz * 3)) * _dying(time, decay * 0.8, level * 0.35)
        for ratio, share in ((1, 1), (1.58, 0.6), (2.37, 0.4)):
            mode = np.sin(time * (math.tau * hertz * ratio))
            body += mode * _dying(time, decay / math.sqrt(ratio), level * share)
        self._lay(at, faded(body, self.rate, 0.002, 0.005))

    def strike(self, at: float, instrument: Instrument, hertz: float, decay: float, level: float) -> None:
        time = clock(decay, self.rate)
        phase = time * (math.tau * hertz)
        if instrument.vibrato:
            waver = np.sin(time * (math.tau * 5.5)) * ramp(time / np.float32(0.35))
            phase += waver * (instrument.vibrato * hertz / 5.5)
        tone = np.zeros_like(time)
        for ratio, share, life in instrument.partials:
            if hertz * ratio < 0.45 * self.rate:
                length = round(len(time) * life)
                partial = np.sin(phase[:length] * ratio) * _dying(time[:length], decay * life, level * share)
                tone[:length] += partial
        self._lay(at, faded(tone, self.rate, instrument.attack, 0.01))
        if instrument.mallet:
            self.tick(at, (hertz, hertz * 3), 0.025, level * instrument.mallet)

    def phrase(
        self, at: float, instrument: Instrument, notes: str, gap: float, decay: float, level: float = 1.0
    ) -> None:
        """Notes such as "D5 F#5 A5", one every `gap` seconds."""
        for beat, note in enumerate(notes.split()):
            self.strike(at + beat * gap, instrument, pitch(note), decay, self.about(level, 0.06))

    def mixed(self, room: float) -> Wave:
        """All the layers together, with `room` as the level of their echo."""
        if not room:
            return self._tape
        response = self._echo() * np.float32(room)
        response[0] = 1
        return convolved(self._tape, response)

    def _echo(self) -> Wave:
        time = clock(ROOM_DECAY * 0.8, self.rate)
        echo = self._noise(time, (250, 3200)) * _dying(time, ROOM_DECAY, 1)
        echo *= ramp(time / np.float32(FIRST_ECHO) - np.float32(1))
        # The echo's energy lies in a seventh of the spectrum; this gives that band a gain near one.
        return echo / np.float32(math.sqrt(np.square(echo).sum() * self.rate / 6500))

    def _noise(self, time: Wave, band: Band) -> Wave:
        return noise(len(time), self.rate, *band, self.rng)

    def _lay(self, at: float, layer: Wave) -> None:
        start = round(at * self.rate)
        self._tape = np.pad(self._tape, (0, max(0, start + len(layer) - len(self._tape))))
        self._tape[start : start + len(layer)] += layer
        # Small arrays never release the interpreter's lock, and a frame may be waiting for it.
        sleep(0)


def _dying(time: Wave, decay: float, level: float) -> Wave:
    """An exponential fall that lands on zero."""
    fall: Wave = np.exp(time * (-SIXTY_DECIBELS / decay))
    return (fall - np.float32(0.001)) * np.float32(level)
