"""Curves for the stagings. Times are in seconds."""

from math import exp, sin

from render.base.geometry import clamp


def between(age: float, start: float, end: float) -> float:
    return clamp((age - start) / (end - start), 0, 1)


def overshoot(progress: float) -> float:
    """From 0 to 1, by way of a little more."""
    rest = progress - 1
    return 1 + 2.7 * rest**3 + 1.7 * rest**2


def recoil(since: float) -> float:
    """The shudder after a blow, which is soon exactly nothing."""
    return sin(since * 30) * exp(-since * 9) if 0 < since < 0.45 else 0
