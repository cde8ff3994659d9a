"""Where everything stands at the end of a game."""

from __future__ import annotations

from functools import lru_cache
from typing import NamedTuple

from pygame import FRect

from render.base import theme
from render.base.geometry import Point, centred, clamp, columns, cut_bottom, cut_right, rows
from render.base.rail import Rail, rail_at
from render.graphics.canvas import is_wide
from render.table.honours import side_by_side
from render.table.seats import BELOW_EYES, Seat

_PLATE, _WIDEST_PLATE = 66, 172
_ABOVE_RAIL = 1.8  # a winner's height with the crown, in faces


class Podium(NamedTuple):
    rail: Rail
    winners: tuple[Seat, ...]  # they share one plate
    others: tuple[Seat, ...]  # the best first
    glory: FRect
    ribbon: FRect
    story: FRect
    farewell: FRect
    buttons: tuple[FRect, ...]  # menu, review, play again


def podium_rail(window: Point) -> Rail:
    return rail_at(window, window[1] * (0.44 if is_wide(window) else 0.3))


@lru_cache(maxsize=2)
def podium_for(window: Point, winners: int, others: int) -> Podium:
    """The others flank the winners behind the rail; in a tall window they line up on the felt."""
    (width, height), rail, wide = window, podium_rail(window), is_wide(window)
    stage = min(width * 0.37, 520) if wide else width * 0.8
    across, face = side_by_side(winners, width / 2, stage, rail.top / _ABOVE_RAIL)
    ribbon = FRect(width / 2 - stage / 2, rail.top - 4, stage, min(72, stage * 0.155))
    plate = centred((width / 2, ribbon.bottom + 24), min(300, stage - 130), 36)
    firsts = tuple(Seat((x, rail.far_edge(x) - face * BELOW_EYES), face, plate, rail) for x in across)
    reach = min(rail.top * 1.42, stage + theme.MARGIN)
    glory = centred((width / 2, rail.top - reach * 0.33), reach, reach)
    felt = FRect(0, plate.bottom + 12, width, height - plate.bottom - 12 - theme.PAD)
    felt = felt.inflate(min(width - 2 * theme.PAD, 1080 if wide else 620) - width, 0)
    if wide:
        seats = tuple(_behind_rail(rail, stage, rank, others) for rank in range(others))
        felt = cut_bottom(felt, felt.bottom - max([felt.y, *(seat.plate.bottom + 14 for seat in seats)]))[0]
        side, story = cut_right(felt, 330, theme.MARGIN)
        keys, farewell = cut_bottom(side, 2 * theme.BUTTON + theme.MARGIN, theme.GAP)
        again, lesser = rows(keys, 2, theme.PAD)
        return Podium(
            rail, firsts, seats, glory, ribbon, story, farewell, (*columns(lesser, 2, theme.PAD), again)
        )
    portrait = clamp(felt.h * 0.13, 48, 76)
    line = FRect(felt.x, felt.y + portrait - 1, felt.w, _PLATE)
    line = line.inflate(min(0, others * (_WIDEST_PLATE + 6) - line.w), 0)
    seats = tuple(
        Seat((cell.centerx, felt.y + portrait / 2), portrait, cell)
        for cell in (columns(line, others, 6) if others else ())
    )
    keys, felt = cut_bottom(felt, theme.BUTTON, 4)
    farewell, felt = cut_bottom(felt, 52, 4)
    story = cut_bottom(felt, felt.bottom - (line.bottom + 10 if others else felt.y))[0]
    again, lesser = cut_right(keys, keys.w * 0.44, theme.PAD)
    return Podium(
        rail, firsts, seats, glory, ribbon, story, farewell, (*columns(lesser, 2, theme.PAD), again)
    )


def _behind_rail(rail: Rail, stage: float, rank: int, count: int) -> Seat:
    """As on a podium: second to the left, third to the right, and so on outwards, each a little smaller."""
    outwards, is_right = divmod(rank, 2)
    pitch = ((rail.width - stage) / 2 - theme.GAP) / 2
    neighbours = (count + 1 - is_right) // 2
    offset = stage / 2 + pitch * (outwards + 0.5 if neighbours > 1 else 0.7)
    x, face = (
        rail.width / 2 + (offset if is_right else -offset),
        min(pitch * 0.68, rail.top * 0.36) * 0.93**rank,
    )
    width, edge = min(pitch - theme.GAP, _WIDEST_PLATE), rail.far_edge(x)
    return Seat((x, edge - face * BELOW_EYES), face, FRect(x - width / 2, edge + 4, width, _PLATE), rail)
