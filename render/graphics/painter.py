"""Paints a frame's list of images, touching only what differs from the frame before."""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Iterator
from itertools import count
from typing import NamedTuple

from pygame import Rect, Surface


class DrawItem(NamedTuple):
    image: Surface
    area: tuple[int, int, int, int]  # x, y, width and height in pixels
    alpha: int = 255
    twin: int = 0  # how many just like it lie beneath, as in a pile of cards


class Painter:
    def __init__(self) -> None:
        self._painted: list[DrawItem] = []

    def forget(self) -> None:
        """The surface no longer holds the last frame."""
        self._painted = []

    def paint(self, surface: Surface, items: list[DrawItem]) -> bool:
        """Whether anything changed."""
        items = _told_apart(items)
        regions = _apart(_merge([Rect(item.area) for item in _changed(self._painted, items)]))
        self._painted = items
        areas = [item.area for item in items]
        for region in regions:
            surface.set_clip(region)
            for index in region.collidelistall(areas):
                paint_item(surface, items[index])
        surface.set_clip(None)
        return bool(regions)


def paint_item(surface: Surface, item: DrawItem) -> None:
    image, area, alpha, _ = item
    if alpha == 255:
        surface.blit(image, area)
    else:
        image.set_alpha(alpha)
        surface.blit(image, area)
        image.set_alpha(255)


def _told_apart(items: list[DrawItem]) -> list[DrawItem]:
    if len(set(items)) == len(items):
        return items
    numbers: defaultdict[DrawItem, Iterator[int]] = defaultdict(count)
    return [item._replace(twin=twin) if (twin := next(numbers[item])) else item for item in items]


def _changed(before: list[DrawItem], after: list[DrawItem]) -> list[DrawItem]:
    """Those that came, went or changed places with another."""
    changed = set(before).symmetric_difference(after)
    kept_before = [item for item in before if item not in changed]
    kept_after = [item for item in after if item not in changed]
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
