"""Paints a frame's list of images, touching only what differs from the frame before."""

from __future__ import annotations

from typing import NamedTuple

from pygame import Rect, Surface


class Stamp(NamedTuple):
    image: Surface
    x: int
    y: int
    alpha: int

    @property
    def rect(self) -> Rect:
        return Rect((self.x, self.y), self.image.size)


class Compositor:
    def __init__(self) -> None:
        self._painted: list[Stamp] = []

    def forget(self) -> None:
        """The surface no longer holds the last frame."""
        self._painted = []

    def paint(self, surface: Surface, stamps: list[Stamp]) -> bool:
        """Whether anything changed."""
        regions = _merge([stamp.rect for stamp in _changed(self._painted, stamps)])
        self._painted = stamps
        rects = [stamp.rect for stamp in stamps] if regions else []
        for region in regions:
            surface.set_clip(region)
            for index in region.collidelistall(rects):
                paint_stamp(surface, stamps[index])
        surface.set_clip(None)
        return bool(regions)


def paint_stamp(surface: Surface, stamp: Stamp) -> None:
    image, x, y, alpha = stamp
    if alpha == 255:
        surface.blit(image, (x, y))
    else:
        image.set_alpha(alpha)
        surface.blit(image, (x, y))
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
    merged: list[Rect] = []
    for rect in rects:
        while (index := rect.collidelist(merged)) >= 0:
            rect = rect.union(merged.pop(index))
        merged.append(rect)
    return merged
