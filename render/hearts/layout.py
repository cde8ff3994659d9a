"""Where everything at the Hearts table goes, for a window of any size."""

from __future__ import annotations

from dataclasses import dataclass
from functools import lru_cache

from pygame import FRect

from game.hearts.rules import HAND_SIZE
from render.art.cards import ASPECT
from render.base import theme
from render.base.geometry import Point, centred, clamp
from render.graphics.canvas import is_wide
from render.table.places import DEEPEST_SAG, SECOND_ROW, row_count
from render.table.seats import PLATE_HEIGHT, Seat, inline_seat, upright_seat
from render.table.tools import left_tool_rect

_TOWARDS = ((0, 1), (-1, 0), (0, -1), (1, 0))  # from the centre to each seat
_TOOLS = theme.EDGE + theme.TOUCH + theme.GAP
_OTHER_TOOLS = 3  # at the top left


@dataclass(frozen=True)
class HeartsLayout:
    seats: tuple[Seat, ...]
    centre: Point
    trick_width: float
    prompt: FRect
    hand: FRect
    card_width: float
    least_step: float
    open_width: float
    status: FRect
    heading: FRect
    scoreboard: FRect  # its button: in a tall window the row of tools has no room for it
    counter: FRect
    note: FRect

    @property
    def medallion(self) -> float:
        """Its diameter: as large as fits between the top seat and the hand."""
        (x, y), seats = self.centre, self.seats
        room = 2 * min(y - seats[2].plate.bottom, self.hand.top - y, x - seats[1].plate.right + theme.MARGIN)
        return min(room - theme.GAP, self.trick_width * 3.4)

    @property
    def banner(self) -> Point:
        return self.centre

    def in_trick(self, side: int) -> Point:
        """Sides count to the left, from 0 at the bottom."""
        across, down = _TOWARDS[side]
        width = self.trick_width
        return self.centre[0] + across * width * 1.1, self.centre[1] + down * width * ASPECT * 0.53


@lru_cache(maxsize=4)
def layout_for(size: Point, inset: float = 0) -> HeartsLayout:
    """With an inset the round is only being watched: there is no prompt, and the hands may lie open."""
    return (_wide if is_wide((size[0], size[1] + inset)) else _tall)(*size, watching=inset > 0)


def _wide(width: float, height: float, watching: bool) -> HeartsLayout:
    middle, corner = width / 2, clamp(width * 0.16, 176, 220)
    card = min(height * 0.16, 138, (width - 2 * corner) / 5.6)
    hand_height = card * (ASPECT * 1.03 + DEEPEST_SAG)
    hand = FRect(corner, height - hand_height - 12, width - 2 * corner, hand_height)
    prompt = centred((middle, hand.top - 56), min(640, hand.w), 40)
    face = clamp(height * 0.105, 56, 88)
    top = upright_seat((middle, face * 0.92 + 10), face, 116, FRect(middle + 74, _TOOLS + 2, 330, 64))
    below = hand.top - theme.MARGIN if watching else prompt.top
    room = FRect(0, top.plate.bottom + 10, width, below - top.plate.bottom - 16)
    trick = min(card * 0.92, room.h / (ASPECT * 2.08))
    reach = min(middle - 96, 520)

    def side(sign: int) -> Seat:
        x = middle + sign * reach
        return upright_seat((x, room.centery), face, 116, centred((x - sign * 158, room.centery), 172, 150))

    me = upright_seat((corner / 2, height - face / 2 - 58), face, 132)
    return HeartsLayout(
        seats=(me, side(-1), top, side(1)),
        centre=room.center,
        trick_width=trick,
        prompt=prompt,
        hand=hand,
        card_width=card,
        least_step=30,
        open_width=44,
        status=FRect(width - corner + 4, height - 54, corner - 4 - theme.EDGE, 40),
        heading=FRect(width - corner + 4, height - 84, corner - 4 - theme.EDGE, 24),
        scoreboard=left_tool_rect(_OTHER_TOOLS),
        counter=FRect(theme.EDGE, _TOOLS, 268, 104),
        note=FRect(width - 380 - theme.EDGE, _TOOLS, 380, 0),
    )


def _tall(width: float, height: float, watching: bool) -> HeartsLayout:
    middle, foot = width / 2, 62
    card = min(width * 0.2, height * 0.118, 124)
    hand_width = width - theme.EDGE
    rows = row_count(HAND_SIZE, hand_width - card * 0.3, card, theme.LEAST_TOUCH)
    hand_height = card * ASPECT * (1.03 + SECOND_ROW * (rows - 1)) + 14
    hand = FRect(theme.EDGE / 2, height - foot - hand_height, hand_width, hand_height)
    prompt = centred((middle, hand.top - 46), width - 2 * theme.EDGE, 44)
    face, plate = clamp(min(width * 0.125, height * 0.08), 52, 80), clamp(width * 0.2, 96, 116)
    top_y = face * 0.92 + 14
    open_row = centred((middle, top_y + face / 2 + PLATE_HEIGHT + 23), width - 2 * plate - 40, 46)
    top = upright_seat((middle, top_y), face, plate, open_row)
    above, below = (open_row.bottom, hand.top - 4) if watching else (top.plate.bottom, prompt.top)
    room = FRect(0, above + 10, width, below - above - 14)
    edge = theme.EDGE + max(plate / 2, face * 0.88)
    trick = min(card, room.h / (ASPECT * 2.08), (width - 4 * edge + theme.GAP) / 3.2)
    heading = FRect(middle + 66, _TOOLS, middle - 66 - theme.EDGE, 24)

    def side(x: float) -> Seat:
        y = min(room.centery + face * 0.55, room.bottom - face / 2 - PLATE_HEIGHT - 14)
        floor = y - face / 2 - 4
        depth = min(140, floor - heading.bottom)
        return upright_seat((x, y), face, plate, FRect(x - plate / 2 - 4, floor - depth, plate + 8, depth))

    strip = FRect(theme.EDGE, height - foot + 6, width - 2 * theme.EDGE, 46)
    status_width = clamp(strip.w - 310, 150, 172)
    status = FRect(strip.right - status_width, strip.y + 3, status_width, 40)
    return HeartsLayout(
        seats=(inline_seat(FRect(strip.x, strip.y, 150, strip.h)), side(edge), top, side(width - edge)),
        centre=room.center,
        trick_width=trick,
        prompt=prompt,
        hand=hand,
        card_width=card,
        least_step=theme.LEAST_TOUCH,
        open_width=min(open_row.w / 7.75, 38),
        status=status,
        heading=heading,
        scoreboard=centred((status.left - 4 - theme.TOUCH / 2, strip.centery), theme.TOUCH, theme.TOUCH),
        counter=FRect(theme.EDGE, _TOOLS, min(236, middle - plate / 2 - 2 * theme.EDGE), 96),
        note=FRect(theme.EDGE, _TOOLS, width - 2 * theme.EDGE, 0),
    )
