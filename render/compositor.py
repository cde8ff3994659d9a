"""Paints a frame's list of images, touching only what differs from the frame before."""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Iterator
from itertools import count
from typing import NamedTuple

from pygame import Rect, Surface


class Stamp(NamedTuple):
    image: Surface
    area: tuple[int, int, int, int]  # x, y, width and height in pixels
    alpha: int = 255
    twin: int = 0  # how many just like it lie beneath, as in a pile of cards


class Compositor:
    def __init__(self) -> None:
        self._painted: list[Stamp] = []

    def forget(self) -> None:
        """The surface no longer holds the last frame."""
        self._painted = []

    def paint(self, surface: Surface, stamps: list[Stamp]) -> bool:
        """Whether anything changed."""
        stamps = _told_apart(stamps)
        regions = _apart(_merge([Rect(stamp.area) for stamp in _changed(self._painted, stamps)]))
        self._painted = stamps
        areas = [stamp.area for stamp in stamps]
        for region in regions:
            surface.set_clip(region)
            for index in region.collidelistall(areas):
                paint_stamp(surface, stamps[index])
        surface.set_clip(None)
        return bool(regions)


def paint_stamp(surface: Surface, stamp: Stamp) -> None:
    image, area, alpha, _ = stamp
    if alpha == 255:
        surface.blit(image, area)
    else:
        image.set_alpha(alpha)
        surface.blit(image, area)
        image.set_alpha(255)


def _told_apart(stamps: list[Stamp]) -> list[Stamp]:
    if len(set(stamps)) == len(stamps):
        return stamps
    numbers: defaultdict[Stamp, Iterator[int]] = defaultdict(count)
    return [stamp._replace(twin=twin) if (twin := next(numbers[stamp])) else stamp for stamp in stamps]


def _changed(before: list[Stamp], after: list[Stamp]) -> list[Stamp]:
    """Those that came, went or changed places with another."""
    changed = set(before).symmetric_difference(after)
    kept_before = [stamp for stamp in before if stamp not in changed]
    kept_after = [stamp for stamp in after if stamp not in changed]
    return [*changed, *(new for old, new in zip(kept_before, kept_after, strict=True) if old != new)]


def _merge(rects: list[Rect]) -> list[Rect]:
    """Joins those that mostly overlap, such as a moving card's old place and its new one."""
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


def _apart(rects: list[Rect]) -> list[Rect]:
    """The same ground with no overlap, so that no pixel is painted twice."""
    done: list[Rect] = []
    waiting = rects[::-1]
    while waiting:
        rect = waiting.pop()
        if (index := rect.collidelist(done)) < 0:
            done.append(rect)
            continue
        x, y, w, h = rect.clip(done[index])
        around = (
            (rect.x, rect.y, rect.w, y - rect.y),
            (rect.x, y + h, rect.w, rect.bottom - y - h),
            (rect.x, y, x - rect.x, h),
            (x + w, y, rect.right - x - w, h),
        )
        waiting += [Rect(piece) for piece in around if piece[2] and piece[3]]
    return done
