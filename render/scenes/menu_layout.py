"""Where the menu's things are: the logo on the wall, the hosts at the rail, and the games on the felt."""

from __future__ import annotations

from functools import lru_cache
from typing import NamedTuple

from pygame import FRect

from render.art.cards import ASPECT
from render.base import theme
from render.base.geometry import Point, centred, clamp, columns, cut_bottom, cut_left, cut_right, rows
from render.base.rail import Rail, rail_at
from render.graphics.canvas import is_wide

_LOGO_ASPECT, _BUST_HEIGHT = 0.375, 1.24  # against the logo's width, and a face's
WORDS_HEIGHT = 90  # of a game's name, its pitch and its record
_COLUMN_HEIGHT = WORDS_HEIGHT + theme.BUTTON + theme.TOUCH + 12
_FAN_WIDTH, _FAN_HEIGHT = 2.62, ASPECT + 0.3  # in cards' widths


class GamePlace(NamedTuple):
    fan: Point
    card_width: float
    column: FRect  # its words, and its buttons


class MenuLayout(NamedTuple):
    rail: Rail
    logo: FRect
    hosts: tuple[float, ...]  # from the left
    face: float
    games: tuple[GamePlace, ...]
    foot: FRect


@lru_cache(maxsize=1)
def menu_layout(window: Point, hosts: int, games: int) -> MenuLayout:
    (width, height), wide = window, is_wide(window)
    rail = rail_at(window, height * 0.6 - 104 if wide else height * 0.62 - 226)
    face = clamp(rail.top * 0.355, 76, min(140, width / 4.8))
    wall = rail.top - face * _BUST_HEIGHT
    across = min((wall + 10 * wide - 6) / _LOGO_ASPECT, width - 56, 580)
    logo = centred((width / 2, wall / 2 + 6 + 6 * wide), across, across * _LOGO_ASPECT)
    pitch = min(face * 1.7, width * 0.3)
    seats = tuple(width / 2 + (index - (hosts - 1) / 2) * pitch for index in range(hosts))

    top = rail.near_edge(width / 2) + (26 if wide else 18)
    felt = centred((width / 2, 0), min(width - (48 if wide else 20), 1200 if wide else 620), 0)
    felt.y, felt.h = top, height - top - (theme.PAD if wide else theme.EDGE)
    foot, felt = cut_bottom(felt, theme.BUTTON, theme.GAP)
    cells = columns(felt, games, 56) if wide else rows(felt, games, 0)
    places = tuple(_game(cell, wide and cell.centerx > width / 2, wide) for cell in cells)
    return MenuLayout(rail, logo, seats, face, places, foot)


def _game(cell: FRect, is_mirrored: bool, wide: bool) -> GamePlace:
    width = clamp(cell.w * 0.45, 236, 270)
    column, fan = (cut_left if is_mirrored else cut_right)(cell, width, theme.PAD if wide else 6)
    card = min(fan.w / _FAN_WIDTH, fan.h / _FAN_HEIGHT)
    middle = (fan.centerx, fan.centery + (10 if wide else -4))
    return GamePlace(middle, card, centred(column.center, width, _COLUMN_HEIGHT))
