"""The one thread that synthesises and touches the mixer, so that a frame waits for neither."""

import math
import time
from contextlib import suppress
from dataclasses import dataclass
from enum import Enum, auto
from queue import SimpleQueue
from threading import Thread

import pygame

from audio.cues import Cue
from audio.device import Device
from audio.library import Library

# A sound that would start this long after its picture is dropped.
TOO_LATE = 0.35
RETRY_AFTER = 30.0
# Pausing the mixer saves nothing; only closing the device does. But pygame holds the interpreter's
# lock while it opens one, so a device that opens slowly is closed only once the player has surely left.
QUICK_OPENING = 0.008
SHORT_SILENCE = 3.0
LONG_SILENCE = 60.0
BREATH = 0.004
REST_OF_FRAME = 0.008


@dataclass(frozen=True)
class Play:
    cue: Cue
    gain: float
    pan: float
    asked_at: float


class Order(Enum):
    WAKE = auto()
    HUSH = auto()
    REST = auto()
    CLOSE = auto()


class Player(Thread):
    def __init__(self) -> None:
        super().__init__(name="sound", daemon=True)
        self.orders: SimpleQueue[Play | Order] = SimpleQueue()
        self.rest_at = math.inf
        self._device = Device()
        self._library: Library | None = None
        self._silent_from = 0.0
        self._retry_at = 0.0

    def run(self) -> None:
        while (order := self._next_order()) is not Order.CLOSE:
            try:
                self._obey(order)
            except (pygame.error, OSError):
                self._retry_at = time.monotonic() + RETRY_AFTER
                self._rest()
        self._rest()

    def _next_order(self) -> Play | Order:
        """Makes the missing sounds while it waits."""
        while self.orders.empty() and self._library and (cue := self._library.missing()):
            self._library.make(cue)
            time.sleep(BREATH)
        return self.orders.get()

    def _obey(self, order: Play | Order) -> None:
        now = time.monotonic()
        if now < self._retry_at:
            return
        match order:
            case Play() if now - order.asked_at < TOO_LATE:
                # The frame that asked is still being drawn, and needs the interpreter's lock more.
                time.sleep(max(0, order.asked_at + REST_OF_FRAME - now))
                library = self._wake()
                wave = library.pick(order.cue)
                self._device.play(wave, order.gain, order.pan)
                self._stay_awake(len(wave) / library.rate)
            case Order.WAKE:
                self._wake()
                self._stay_awake(0)
            case Order.HUSH:
                self._device.hush()
            case Order.REST if now >= self._idle_at():
                self._rest()
            case Order.REST:
                self._stay_awake(0)

    def _wake(self) -> Library:
        rate, _, _ = self._device.open()
        if not self._library or self._library.rate != rate:
            self._library = Library(rate)
        return self._library

    def _stay_awake(self, seconds: float) -> None:
        self._silent_from = max(self._silent_from, time.monotonic() + seconds)
        self.rest_at = self._idle_at()

    def _idle_at(self) -> float:
        quick = self._device.opening_time < QUICK_OPENING
        return self._silent_from + (SHORT_SILENCE if quick else LONG_SILENCE)

    def _rest(self) -> None:
        self.rest_at = math.inf
        with suppress(pygame.error):
            self._device.close()
