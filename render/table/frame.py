"""What every game's layout starts from: the rail, the opponents behind it, and the tools in the corners."""

from __future__ import annotations

from dataclasses import dataclass
from typing import NamedTuple

from pygame import FRect

from render.base import theme
from render.base.geometry import Point, clamp, columns
from render.base.rail import Rail, rail_at
from render.graphics.canvas import is_wide
from render.table.seats import ABOVE_EYES, BELOW_EYES, NARROW, PLATE_HEIGHT, THREE_LINES, Seat

_TOOL_WIDTH, _TOOL_GAP, _TOOL_EDGE = 66, 4, 6
_TOOLS_A_SIDE = 4
_WIDEST_PITCH, _WIDEST_PLATE = 420, 172
_LARGEST_PLATE, _SHARED_CORNER = 1.4, 90  # with no seat: against the usual plate, and kept for the tools


class Space(NamedTuple):
    """All that a layout depends on, but for the number of seats."""

    window: Point
    size: Point  # the part of the window, from its top left, that the table has
    watching: bool = False  # there are no tools, buttons or prompt
    open_hands: bool = False
    counter: bool = False
    note: float = 0  # the height of the note that is shown
    is_seated: bool = True  # if not, everybody sits behind the rail and there is no hand

    @property
    def wide(self) -> bool:
        return is_wide(self.window)


@dataclass(frozen=True)
class Frame:
    rail: Rail
    opponents: tuple[Seat, ...]  # from the left
    pitch: float  # between two of them

    @property
    def felt_top(self) -> float:
        """Below every plate."""
        return max(seat.plate.bottom for seat in self.opponents)


def frame_for(space: Space, opponents: int) -> Frame:
    width, height = space.size
    if space.wide:
        top, corner = 4.0, 0 if space.watching else 2 * (_TOOL_WIDTH + _TOOL_GAP)
        face = clamp(height * 0.135, 80, 112)
    else:
        top, corner = 2 + (0 if space.watching else _TOOL_EDGE + theme.TOUCH), 2
        face = clamp((height - 400) * 0.16, 46, 104)
    if not space.is_seated:
        corner, face = (_SHARED_CORNER, face * 1.1) if space.wide else (corner, face * 1.25)
    pitch = min((width - 2 * corner) / opponents, _WIDEST_PITCH)
    face = min(face, pitch * 0.62)
    rail = rail_at(space.window, top + face * (ABOVE_EYES + BELOW_EYES))
    across = [width / 2 + (index - (opponents - 1) / 2) * pitch for index in range(opponents)]
    plate = _plate_size(pitch - 6, space.is_seated)
    return Frame(rail, tuple(_seat(rail, x, face, plate) for x in across), pitch)


def _plate_size(room: float, is_seated: bool) -> Point:
    """A table that all look at is read from further off. Where its plates are narrow, they gain a line."""
    if is_seated:
        return min(room, _WIDEST_PLATE), PLATE_HEIGHT
    width = min(room, _WIDEST_PLATE * _LARGEST_PLATE)
    return width, THREE_LINES if width < NARROW else round(PLATE_HEIGHT * max(1, width / _WIDEST_PLATE))


def _seat(rail: Rail, x: float, face: float, plate: Point) -> Seat:
    edge = rail.far_edge(x)
    return Seat((x, edge - face * BELOW_EYES), face, FRect((x - plate[0] / 2, edge + 4), plate), rail)


def tool_places(window: Point, left: int, right: int) -> list[FRect]:
    """Two by two in a wide window's corners, where the wall is tallest; else one row across the top."""
    width = window[0]
    if not is_wide(window):
        row = FRect(_TOOL_EDGE, _TOOL_EDGE, width - 2 * _TOOL_EDGE, theme.TOUCH)
        cells = columns(row, max(left + right, int(row.w // (_TOOL_WIDTH + _TOOL_GAP))), 3)
        return cells[:left] + cells[len(cells) - right :]

    def block(x: float, count: int, inwards: int) -> list[FRect]:
        places = (divmod(index, _TOOLS_A_SIDE // 2) for index in range(count))
        return [
            FRect(
                x + inwards * (column * (_TOOL_WIDTH + _TOOL_GAP)),
                _TOOL_EDGE + row * (theme.TOUCH + _TOOL_GAP),
                _TOOL_WIDTH,
                theme.TOUCH,
            )
            for row, column in places
        ]

    return block(_TOOL_EDGE, left, 1) + block(width - _TOOL_EDGE - _TOOL_WIDTH, right, -1)
