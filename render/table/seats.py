"""Where a seat is: a face, and a plate with a name and a figure."""

from __future__ import annotations

from typing import NamedTuple

from pygame import FRect

from render.base.geometry import Point
from render.base.rail import Rail

PLATE_HEIGHT = 44
NARROW, THREE_LINES = 150, 60  # a plate's width, and the height that makes up for less
# In diameters, from a point between the eyes: to the top of the hair, to the rail, and to an elbow.
ABOVE_EYES, BELOW_EYES, TO_ELBOW = 0.5, 0.8, 0.62


class Seat(NamedTuple):
    centre: Point  # between the eyes
    diameter: float  # of a round portrait with a face of that size
    plate: FRect
    rail: Rail | None = None  # that an opponent sits behind; the player has a round portrait

    @property
    def is_inline(self) -> bool:
        return self.plate.collidepoint(self.centre)

    @property
    def has_three_lines(self) -> bool:
        return self.plate.w < NARROW and self.plate.h >= THREE_LINES

    @property
    def zoom(self) -> float:
        """Of the type on the plate."""
        return self.plate.h / PLATE_HEIGHT if self.rail and not self.has_three_lines else 1

    @property
    def bounds(self) -> FRect:
        """Of the person, without the plate."""
        (x, y), size = self.centre, self.diameter
        if self.rail is None:
            return FRect(x - size / 2, y - size / 2, size, size)
        return FRect(
            x - size * TO_ELBOW, y - size * ABOVE_EYES, 2 * size * TO_ELBOW, size * (ABOVE_EYES + BELOW_EYES)
        )


def upright_seat(centre: Point, diameter: float, width: float) -> Seat:
    """The player's, with the plate beneath the portrait."""
    return Seat(
        centre, diameter, FRect(centre[0] - width / 2, centre[1] + diameter / 2 - 4, width, PLATE_HEIGHT)
    )


def inline_seat(rect: FRect) -> Seat:
    """The player's, with the portrait at the plate's left end."""
    return Seat((rect.x + rect.h / 2, rect.centery), rect.h, rect)
