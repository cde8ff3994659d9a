"""The part of the new-game sheet that gives each opponent a level."""

from __future__ import annotations

from collections.abc import Sequence
from functools import partial

from pygame import FRect

from game.core.seats import CAST, LEVELS
from render.art.portraits import Mood
from render.base import theme
from render.base.geometry import centred, columns, cut_bottom, cut_left, cut_top, rows
from render.scenes.faces import draw_rail
from render.table.seats import BELOW_EYES, TO_ELBOW
from render.ui.canvas import UiCanvas
from render.ui.context import Context
from render.ui.controls import Control
from render.ui.widgets.forms import tabs
from render.ui.widgets.people import bust, lamplight, name_in_scrolls, name_plate

_CAPTION, _TILE, _RAIL, _BETWEEN = 28, 150, 54, 6
_PLATE, _ABOVE_RAIL = (132, 44), 1.36  # the latter in faces' diameters
_PIP, _SMALL_PIP, _ROOM_FOR_PIPS = 7, 5, 110
_MOODS = dict(zip(LEVELS, (Mood.HAPPY, Mood.CALM, Mood.CALM, Mood.THINKING), strict=True))


class OpponentPicker:
    """A row of levels sets every opponent at once. A press on one opponent steps that one's level."""

    height = 2 * _CAPTION + theme.TOUCH + _BETWEEN + _TILE

    def __init__(self, ui: Context, game: str) -> None:
        self._ui, self._game = ui, game
        self._described = 0  # the opponent whose level the note is about

    def draw(self, canvas: UiCanvas, area: FRect, count: int) -> None:
        words, levels = self._ui.words, self._ui.settings.opponents(self._game)[:count]
        shared = levels[0] if len(set(levels)) == 1 else ""
        caption, area = cut_top(area, _CAPTION)
        taken = canvas.label(words("new_game.opponents"), caption, theme.SMALL_STRONG, theme.QUIET, "left")
        room = cut_left(caption, taken, theme.PAD)[1]
        canvas.label(words("new_game.press_a_face"), room, theme.NOTE, theme.QUIET, "right")
        row, area = cut_top(area, _TILE + max(0, area.h + _CAPTION - self.height), _BETWEEN)
        draw_rail(canvas, row, _RAIL)
        for index, cell in enumerate(columns(row.inflate(-theme.GAP, 0), count, 0)):
            self._draw_opponent(canvas, cell, index, levels[index])
        row, area = cut_top(area, theme.TOUCH)
        choices = [(level, words(f"level.{level}")) for level in LEVELS]
        tabs(canvas, row, "level", choices, shared, lambda level: self._save([level] * len(CAST)))
        note = cut_top(area, _CAPTION)[0]
        described = min(self._described, count - 1)
        text = words(f"{self._game}.level.{levels[described]}")
        about = text if shared else f"{words(f'seat.{CAST[described]}')}: {text}"
        canvas.label(about, note, theme.SMALL, theme.QUIET)

    def _draw_opponent(self, canvas: UiCanvas, cell: FRect, index: int, level: str) -> None:
        words, character = self._ui.words, CAST[index]
        controls = canvas.controls
        control = Control(
            f"opponent:{index + 1}", words(f"seat.{character}"), cell, partial(self._step, index)
        )
        controls.add(control)
        rail, wall = cut_bottom(cell, _RAIL)
        diameter = min(wall.h / _ABOVE_RAIL, cell.w / (2 * TO_ELBOW))
        eyes = (cell.centerx, rail.top - diameter * BELOW_EYES + 0.5)
        if control.name in (controls.hovered, controls.pressed):
            lamplight(canvas, eyes, diameter)
        bust(canvas, character, eyes, diameter, None, _MOODS[level])
        with canvas.ground(paper=False):
            plate = centred(rail.center, min(_PLATE[0], cell.w - 6), _PLATE[1]).move(0, 1)
            self._draw_plate(canvas, plate, control.label, level)
        if controls.has_focus(control.name):
            canvas.ring(cell.inflate(0, -6), theme.ON_DARK)

    def _draw_plate(self, canvas: UiCanvas, plate: FRect, name: str, level: str) -> None:
        name_plate(canvas, plate)
        head, line = rows(plate.inflate(-theme.PAD, -theme.GAP).move(0, -1), 2, 0)
        name_in_scrolls(canvas, name, head)
        label = self._ui.words(f"level.{level}")
        size, style = (_PIP, theme.SMALL) if plate.w >= _ROOM_FOR_PIPS else (_SMALL_PIP, theme.NOTE)
        pitch = size * 10 // 7
        x = line.centerx - (canvas.width_of(label, style) + len(LEVELS) * pitch + 4) / 2
        x += canvas.text(label, (x, line.centery), style, theme.QUIET, "left") + pitch
        for number in range(len(LEVELS)):
            pip = centred((x + number * pitch, line.centery), size, size)
            canvas.box(pip, theme.METAL if number <= LEVELS.index(level) else theme.CLEAR, size, theme.METAL)

    def _step(self, index: int) -> None:
        levels = list(self._ui.settings.opponents(self._game))
        levels[index] = LEVELS[(LEVELS.index(levels[index]) + 1) % len(LEVELS)]
        self._described = index
        self._save(levels)

    def _save(self, levels: Sequence[str]) -> None:
        self._ui.change_settings(levels={self._game: list(levels)})
