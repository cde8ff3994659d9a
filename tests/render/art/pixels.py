"""Surfaces as arrays, indexed by x, y and channel."""

import numpy as np
import pygame


def rgba(surface):
    return np.dstack([pygame.surfarray.array3d(surface), pygame.surfarray.array_alpha(surface)]).astype(int)


def inked(surface, colour):
    return np.abs(rgba(surface)[..., :3] - colour).max(axis=2) < 24


def unlike(first, second):
    """The share of pixels that plainly differ."""
    return (np.abs(first - second).max(axis=2) > 40).mean()


def luminance(rgb):
    level = np.asarray(rgb) / 255
    return np.where(level <= 0.04045, level / 12.92, ((level + 0.055) / 1.055) ** 2.4) @ (
        0.2126,
        0.7152,
        0.0722,
    )


def contrast(light, dark):
    return (luminance(light) + 0.05) / (luminance(dark) + 0.05)
