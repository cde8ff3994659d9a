"""Paints a frame's list of images, touching only what differs from the frame before."""

from __future__ import annotations

from typing import NamedTuple

from pygame import Rect, Surface


class Stamp(NamedTuple):
    image: Surface
    area: tuple[int, int, int, int]  # x, y, width and height in pixels
    alpha: int = 255


class Compositor:
    def __init__(self) -> None:
        self._painted: list[Stamp] = []

    def forget(self) -> None:
        """The surface no longer holds the last frame."""
        self._painted = []

    def paint(self, surface: Surface, stamps: list[Stamp]) -> bool:
        """Whether anything changed."""
        regions = _merge([Rect(stamp.area) for stamp in _changed(self._painted, stamps)])
        self._painted = stamps
        areas = [stamp.area for stamp in stamps]
        for region in regions:
            surface.set_clip(region)
            for index in region.collidelistall(areas):
                paint_stamp(surface, stamps[index])
        surface.set_clip(None)
        return bool(regions)


def paint_stamp(surface: Surface, stamp: Stamp) -> None:
    image, area, alpha = stamp
    if alpha == 255:
        surface.blit(image, area)
    else:
        image.set_alpha(alpha)
        surface.blit(image, area)
        image.set_alpha(255)


def _changed(before: list[Stamp], after: list[Stamp]) -> list[Stamp]:
    common = set(before).intersection(after)
    changed = [stamp for stamp in (*before, *after) if stamp not in common]
    kept_before = [stamp for stamp in before if stamp in common]
    kept_after = [stamp for stamp in after if stamp in common]
    if len(kept_before) != len(kept_after):
        return before + after
    return changed + [new for old, new in zip(kept_before, kept_after, strict=True) if old != new]


def _merge(rects: list[Rect]) -> list[Rect]:
    """Joins those that mostly overlap. The rest may still touch, and are simply painted twice there."""
    merged: list[Rect] = []
    for rect in sorted(rects, key=_area, reverse=True):
        for index in rect.collidelistall(merged):
            union = rect.union(merged[index])
            if _area(union) <= _area(rect) + _area(merged[index]):
                merged[index] = union
                break
        else:
            merged.append(rect)
    return merged


def _area(rect: Rect) -> int:
    return rect.w * rect.h
