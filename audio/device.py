"""pygame's mixer, opened when a sound needs it. Any of this may block, or raise `pygame.error`."""

import time

import pygame
from pygame import mixer, sndarray

from audio.mixing import SAMPLE_TYPES, Headroom, channel_gains, samples
from audio.waves import Wave

RATE = 48000
# pygame's mixing thread waits for the interpreter's lock whenever a sound ends; 21 ms leaves time for that.
BUFFER = 1024
VOICES = 24
HUSH_MILLISECONDS = 100


class Device:
    def __init__(self) -> None:
        self.opening_time = 0.0
        self._headroom = Headroom()
        # Held so that they are freed here and not on the mixing thread.
        self._sounds: list[mixer.Sound] = []

    def open(self) -> tuple[int, int, int]:
        """The rate, sample size and channels. A mixer that is already open is taken as it is."""
        if not mixer.get_init():
            began = time.perf_counter()
            mixer.init(RATE, -16, 2, BUFFER, allowedchanges=0)
            self.opening_time = time.perf_counter() - began
        layout = mixer.get_init()
        if not layout or layout[1] not in SAMPLE_TYPES:
            raise pygame.error(f"the mixer's format is not supported: {layout}")
        if mixer.get_num_channels() < VOICES:
            mixer.set_num_channels(VOICES)
        return layout

    def play(self, wave: Wave, gain: float, pan: float) -> None:
        rate, size, channels = self.open()
        gains = channel_gains(pan, channels)
        gain *= self._headroom.admit(wave, rate, gain * max(gains), time.monotonic())
        # Panning a channel only works once it plays, which is too late for a snap's first millisecond.
        # With every voice busy the sound is dropped: cutting another short would click.
        if gain:
            sound = sndarray.make_sound(samples(wave, [gain * share for share in gains], size))
            sound.play()
            self._sounds = [held for held in self._sounds if held.get_num_channels()] + [sound]

    def hush(self) -> None:
        if mixer.get_init():
            mixer.fadeout(HUSH_MILLISECONDS)

    def close(self) -> None:
        if mixer.get_init() and mixer.get_busy():
            self.hush()
            time.sleep(HUSH_MILLISECONDS / 1000)
            mixer.stop()
        self._sounds.clear()
        mixer.quit()
