"""The far edge of the table, which the wall, the felt and the seats all follow. In points."""

from __future__ import annotations

from typing import NamedTuple

from render.base.geometry import Point, clamp

HIGHEST, LOWEST = 0.06, 0.54  # of the window's height: where a scene may put the rail


class Rail(NamedTuple):
    width: float  # of the window
    top: float  # of its far edge, in the middle
    sag: float  # how much lower it is at the window's sides
    depth: float

    def far_edge(self, x: float) -> float:
        return self.top + self.sag * (2 * x / self.width - 1) ** 2

    def near_edge(self, x: float) -> float:
        """Where the felt begins."""
        return self.far_edge(x) + self.depth


def rail_at(window: Point, top: float) -> Rail:
    """Its shape follows from the window alone, so one picture of the room serves every scene."""
    width, height = window
    sag = min(width * 0.062, height * 0.1) * clamp(width / height, 0.6, 1)
    return Rail(width, clamp(top, height * HIGHEST, height * LOWEST), sag, clamp(width * 0.03, 28, 38))
