"""PNG with a palette, far smaller than pygame's own. The art has few colours, so it looks the same."""

from __future__ import annotations

import struct
import zlib

import numpy as np
import pygame

_MOST_COLOURS = 256
_CLOSE_ENOUGH = 12  # a squared distance in levels of 255


def indexed_png(surface: pygame.Surface, most_colours: int = _MOST_COLOURS) -> bytes:
    width, height = surface.size
    pixels = np.frombuffer(pygame.image.tobytes(surface, "RGBA"), np.uint8).reshape(-1, 4).copy()
    pixels[pixels[:, 3] == 0] = 0
    found, where, counts = np.unique(pixels.view(np.uint32).ravel(), return_inverse=True, return_counts=True)
    colours = found.view(np.uint8).reshape(-1, 4)
    chosen, nearest = _palette(colours, counts, most_colours)
    rows = np.zeros((height, 1 + width), np.uint8)  # each begins with a 0, for no filter
    rows[:, 1:] = nearest[where].reshape(height, width)
    chunks = {
        b"IHDR": struct.pack("!2I5B", width, height, 8, 3, 0, 0, 0),
        b"PLTE": colours[chosen, :3].tobytes(),
        b"tRNS": colours[chosen, 3].tobytes(),
        b"IDAT": zlib.compress(rows.tobytes()),
        b"IEND": b"",
    }
    return b"\x89PNG\r\n\x1a\n" + b"".join(
        struct.pack("!I", len(data)) + kind + data + struct.pack("!I", zlib.crc32(kind + data))
        for kind, data in chunks.items()
    )


def _palette(colours: np.ndarray, counts: np.ndarray, most: int) -> tuple[list[int], np.ndarray]:
    """Each next is the colour that is worst served so far, by how far off it is and how common.

    Gives the chosen colours, and for every colour the place among them of its nearest.
    """
    channels = colours.T.astype(np.float32)
    errors = np.full(len(colours), 4 * 255**2, np.float32)
    nearest = np.zeros(len(colours), np.uint8)
    chosen: list[int] = []
    while len(chosen) < most and errors.max() > _CLOSE_ENOUGH:
        worst = int((errors * counts).argmax())
        distances = np.square(channels - channels[:, worst, None]).sum(axis=0)
        nearest[distances < errors] = len(chosen)
        errors = np.minimum(errors, distances)
        chosen.append(worst)
    return chosen, nearest
