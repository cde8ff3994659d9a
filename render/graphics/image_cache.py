"""Keeps drawn images, and rations the drawing of new ones so that no frame runs long."""

from __future__ import annotations

from collections import OrderedDict
from collections.abc import Callable, Hashable
from time import perf_counter

from pygame import Surface, transform

from render.graphics.memory import hand_back_memory

_SCREENS_KEPT = 1.75  # by each shelf
_LEAST_BYTES = 14_000_000
_SIZES_KEPT = 400
_WORTH_TIDYING = 4_000_000


class LruImages:
    """Images by key. When it is full, those unused for longest go."""

    def __init__(self) -> None:
        self._images: OrderedDict[Hashable, Surface] = OrderedDict()
        self._bytes = 0
        self.most_bytes = _LEAST_BYTES
        self.dropped = 0  # bytes

    def __contains__(self, key: Hashable) -> bool:
        return key in self._images

    def get(self, key: Hashable, draw: Callable[[], Surface]) -> Surface:
        image = self._images.get(key)
        if image is not None:
            self._images.move_to_end(key)
            return image
        image = self._images[key] = draw()
        self._bytes += _weight(image)
        while self._bytes > self.most_bytes and len(self._images) > 1:
            weight = _weight(self._images.popitem(last=False)[1])
            self._bytes, self.dropped = self._bytes - weight, self.dropped + weight
        return image


class ImageCache(LruImages):
    def __init__(self) -> None:
        super().__init__()
        self.cards = LruImages()  # apart, so that passing things never push the deck out
        self._last_size: OrderedDict[Hashable, tuple[int, int]] = OrderedDict()
        self._deadline = 0.0
        self.stand_ins = 0  # how many stretched pictures have been given out
        self.owes_work = False  # something was drawn or put off, so another frame is due

    def begin_frame(self, pixels: int, allowance: float) -> None:
        self.most_bytes = self.cards.most_bytes = max(_LEAST_BYTES, round(pixels * 4 * _SCREENS_KEPT))
        self._deadline = perf_counter() + allowance
        self.owes_work = False

    def tidy(self) -> None:
        """For an idle frame."""
        if self.dropped + self.cards.dropped > _WORTH_TIDYING:
            self.dropped = self.cards.dropped = 0
            hand_back_memory()

    def has_time(self) -> bool:
        """The first piece of work in a frame is always allowed, so that work never stalls."""
        allowed = not self.owes_work or perf_counter() < self._deadline
        self.owes_work = True
        return allowed

    def sized(self, name: Hashable, size: tuple[int, int], draw: Callable[[], Surface]) -> Surface:
        """Like `get`, but out of time it stretches the same picture as last drawn at another size."""
        if (name, size) not in self:
            earlier = (name, self._last_size.get(name))
            if earlier in self and not self.has_time():
                self.stand_ins += 1
                return transform.scale(self.get(earlier, draw), size)
            self._last_size[name] = size
            self._last_size.move_to_end(name)
            if len(self._last_size) > _SIZES_KEPT:
                self._last_size.popitem(last=False)
        return self.get((name, size), draw)


def _weight(image: Surface) -> int:
    return image.width * image.height * 4 + 600  # small images cost more than their pixels
