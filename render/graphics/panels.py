"""Smooth rounded boxes and their shadows, in pixels."""

from __future__ import annotations

from functools import lru_cache

import numpy as np
import pygame
from pygame import Surface

from render.base import theme
from render.base.palette import Paint, mixed

_FOOT_OF_A_KEY = (240, 236, 228)  # multiplies its colour


def rounded_box(size: tuple[int, int], radius: int, fill: Paint, edge: Paint, stroke: float) -> Surface:
    radius = max(1, min(radius, size[0] // 2, size[1] // 2))
    return _stretch(_disc(radius, fill, edge, stroke), size)


def raised_box(size: tuple[int, int], radius: int, fill: Paint, edge: Paint, lip: int) -> Surface:
    """A key that stands out: its face is lit from above, and its side shows beneath."""
    box = rounded_box(size, radius, (*mixed(fill, theme.SHADOW, 0.3), *fill[3:]), edge, 1)
    face = rounded_box((size[0], size[1] - lip), radius, fill, edge, 1)
    light = Surface((1, 2), pygame.SRCALPHA)
    light.fill("white")
    light.set_at((0, 1), _FOOT_OF_A_KEY)
    face.blit(pygame.transform.smoothscale(light, face.size), special_flags=pygame.BLEND_RGBA_MULT)
    box.blit(face)
    return box


def ruled_box(
    size: tuple[int, int], radius: int, fill: Paint, edge: Paint, rule: Paint, unit: float
) -> Surface:
    radius = max(1, min(radius, size[0] // 2, size[1] // 2))
    corners, inset = _disc(radius, fill, edge, max(1, unit)).copy(), round(radius / 3)
    if radius > inset:
        corners.blit(_disc(radius - inset, (*rule[:3], 0), rule, max(1, unit)), (inset, inset))
    return _stretch(corners, size)


def soft_shadow(size: tuple[int, int], radius: int, blur: int, strength: int) -> Surface:
    """The shadow of a box of that size; it reaches `blur` pixels further on every side."""
    reach = min(radius + 2 * blur, size[0] // 2 + blur, size[1] // 2 + blur)
    return _stretch(_blurred_disc(reach, blur, strength), (size[0] + 2 * blur, size[1] + 2 * blur))


def _distance(radius: int) -> np.ndarray:
    """From the centre, over a quarter of a disc and the spare row and column that are there to stretch."""
    axis = np.maximum(np.arange(radius + 1, dtype=np.float32) - 0.5, 0)
    distance: np.ndarray = np.hypot(axis[:, None], axis[None, :])
    return distance


def _rgba(colour: Paint) -> np.ndarray:
    return np.array((*colour, 255)[:4], dtype=np.float32)


def _mirrored(quarter: np.ndarray) -> Surface:
    pixels = np.ascontiguousarray(quarter[..., [2, 1, 0, 3]], np.uint8).view(np.uint32)[..., 0]
    outwards = np.abs(np.arange(1 - len(pixels), len(pixels)))
    whole = pixels[outwards][:, outwards]
    return pygame.image.frombytes(whole.tobytes(), whole.shape, "BGRA")


@lru_cache(maxsize=64)
def _disc(radius: int, fill: Paint, edge: Paint, stroke: float) -> Surface:
    distance = _distance(radius)
    inner, rim = _rgba(fill), _rgba(edge)
    rim_alpha = np.clip(distance - (radius - stroke) + 0.5, 0, 1) * rim[3] / 255 * (stroke > 0)
    fill_alpha = inner[3] / 255 * (1 - rim_alpha)
    alpha = rim_alpha + fill_alpha
    colour = rim[:3] * rim_alpha[..., None] + inner[:3] * fill_alpha[..., None]
    colour /= np.maximum(alpha, 1e-6)[..., None]
    return _mirrored(np.dstack([colour, alpha * np.clip(radius - distance + 0.5, 0, 1) * 255]) + 0.49)


@lru_cache(maxsize=16)
def _blurred_disc(radius: int, blur: int, strength: int) -> Surface:
    depth = np.clip((radius - _distance(radius)) / (2 * blur), 0, 1)
    pixels = np.empty((*depth.shape, 4), dtype=np.float32)
    pixels[..., :3] = theme.SHADOW
    pixels[..., 3] = depth * depth * (3 - 2 * depth) * strength
    return _mirrored(pixels)


def _stretch(disc: Surface, size: tuple[int, int]) -> Surface:
    """Pull the disc's four quarters apart to the corners of a box."""
    radius = disc.width // 2
    box = Surface(size, pygame.SRCALPHA)

    def spans(length: int) -> list[tuple[int, int, int, int]]:
        middle = (radius, 1, radius, length - 2 * radius)
        return [(0, radius, 0, radius), middle, (radius + 1, radius, length - radius, radius)]

    for from_x, from_w, x, w in spans(size[0]):
        for from_y, from_h, y, h in spans(size[1]):
            if w <= 0 or h <= 0 or x < 0 or y < 0 or x + w > size[0] or y + h > size[1]:
                continue
            if from_w == from_h == 1:
                box.fill(disc.get_at((from_x, from_y)), (x, y, w, h))
            else:
                piece = disc.subsurface((from_x, from_y, from_w, from_h))
                pygame.transform.scale(piece, (w, h), box.subsurface((x, y, w, h)))
    return box
