"""What the table talks to. Every call returns at once, and with no sound device does nothing."""

import atexit
import math
import time

from audio.cues import Cue
from audio.mixing import gain_of
from audio.player import Order, Play, Player

CLOSING_PATIENCE = 2.0


class Speaker:
    """Owns pygame's mixer, and closes it in long silences: nothing else may use it."""

    def __init__(self, volume: float = 0.8) -> None:
        self._volume = _within(volume, 0, 1)
        self._muted = False
        self._player = Player()
        self._player.start()
        self._started = False
        # Runs before pygame's own exit hook, which would close the mixer while the thread uses it.
        atexit.register(self.close)

    @property
    def volume(self) -> float:
        """From 0 to 1, as the ear hears it. A sound keeps the volume that it began with, unless this is 0."""
        return self._volume

    @volume.setter
    def volume(self, volume: float) -> None:
        self._volume = _within(volume, 0, 1)
        self._hush_if_silent()

    @property
    def muted(self) -> bool:
        return self._muted

    @muted.setter
    def muted(self, muted: bool) -> None:
        self._muted = muted
        self._hush_if_silent()

    def play(self, cue: Cue, pan: float = 0.0) -> None:
        """`pan` runs from -1 (left) to 1 (right)."""
        if self._audible:
            self._send(Play(cue, gain_of(self._volume), _within(pan, -1, 1), time.monotonic()))

    def update(self) -> None:
        """Once a loop pass. The first opens the device, so start-up and a muted game never pay for it."""
        if not self._started and self._audible:
            self._started = True
            self._send(Order.WAKE)
        elif time.monotonic() >= self._player.rest_at:
            self._player.rest_at = math.inf
            self._send(Order.REST)

    def close(self) -> None:
        """Call before `pygame.quit()`."""
        atexit.unregister(self.close)
        self._send(Order.CLOSE)
        self._player.join(CLOSING_PATIENCE)

    @property
    def _audible(self) -> bool:
        return self._volume > 0 and not self._muted

    def _hush_if_silent(self) -> None:
        if not self._audible:
            self._send(Order.HUSH)

    def _send(self, order: Play | Order) -> None:
        if self._player.is_alive():
            self._player.orders.put(order)


def _within(value: float, low: float, high: float) -> float:
    return 0.0 if math.isnan(value) else min(high, max(low, value))
