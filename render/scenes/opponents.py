"""The part of the new-game sheet that gives each opponent a level."""

from __future__ import annotations

from collections.abc import Sequence
from functools import partial

from pygame import FRect

from game.core.seats import LEVELS, OPPONENTS
from render.base import theme
from render.base.geometry import centred, columns, cut_left, cut_top
from render.ui.canvas import UiCanvas
from render.ui.context import Context
from render.ui.controls import Control
from render.ui.widgets.buttons import Tone, pressable
from render.ui.widgets.cards import portrait
from render.ui.widgets.forms import tabs

_CAPTION, _TILE, _FACE, _BETWEEN = 28, 56, 42, 4
_PIP, _PIP_PITCH = 6, 9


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
        row, area = cut_top(area, theme.TOUCH, _BETWEEN)
        choices = [(level, words(f"level.{level}")) for level in LEVELS]
        tabs(canvas, row, "level", choices, shared, lambda level: self._save([level] * len(OPPONENTS)))
        row, note = cut_top(area, _TILE)
        for index, cell in enumerate(columns(row, count, _BETWEEN)):
            self._draw_opponent(canvas, cell, index, levels[index])
        described = min(self._described, count - 1)
        text = words(f"{self._game}.level.{levels[described]}")
        about = text if shared else f"{words(f'seat.{OPPONENTS[described]}')}: {text}"
        canvas.label(about, note, theme.SMALL, theme.QUIET)

    def _draw_opponent(self, canvas: UiCanvas, cell: FRect, index: int, level: str) -> None:
        words, character = self._ui.words, OPPONENTS[index]
        ink = pressable(
            canvas,
            Control(f"opponent:{index + 1}", words(f"seat.{character}"), cell, partial(self._step, index)),
            Tone.ROW,
        )
        face, text = cut_left(cell.inflate(-2 * theme.GAP, 0), _FACE, theme.GAP)
        portrait(canvas, character, face.center, _FACE)
        name = text.move(0, -11)
        width = canvas.label(words(f"seat.{character}"), name, theme.NOTE, theme.QUIET, "left")
        for number in range(len(LEVELS)):
            pip = centred((name.x + width + 10 + number * _PIP_PITCH, name.centery), _PIP, _PIP)
            canvas.box(pip, theme.TEXT if number <= LEVELS.index(level) else theme.KEY_PRESSED, _PIP)
        canvas.label(words(f"level.{level}"), text.move(0, 10), theme.STRONG, ink, "left")

    def _step(self, index: int) -> None:
        levels = list(self._ui.settings.opponents(self._game))
        levels[index] = LEVELS[(LEVELS.index(levels[index]) + 1) % len(LEVELS)]
        self._described = index
        self._save(levels)

    def _save(self, levels: Sequence[str]) -> None:
        self._ui.change_settings(levels={self._game: list(levels)})
