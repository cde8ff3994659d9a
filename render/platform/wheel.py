"""One turn for each notch of a wheel, and one for each swipe on a trackpad."""

from __future__ import annotations

from math import inf

_FASTEST_NOTCHES = 0.04  # seconds apart; X11 reports a swipe as whole notches, closer than this
_SWIPE_ENDS = 0.35  # seconds of quiet; the events thin out as a swipe's momentum fades


class Wheel:
    def __init__(self) -> None:
        self._heard_at, self._upwards, self._is_swipe = -inf, False, False

    def turns(self, amount: float, now: float) -> bool:
        """Whether this event counts. A notch is a whole amount, and a trackpad mostly sends fractions."""
        quiet, upwards = now - self._heard_at, amount > 0
        goes_on = upwards == self._upwards and quiet < _SWIPE_ENDS
        is_fraction = amount != round(amount)
        self._is_swipe = is_fraction or (goes_on and (self._is_swipe or quiet < _FASTEST_NOTCHES))
        self._heard_at, self._upwards = now, upwards
        return not (goes_on and self._is_swipe)
