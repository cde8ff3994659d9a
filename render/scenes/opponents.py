"""The part of the new-game sheet that gives each opponent a level."""

from __future__ import annotations

from collections.abc import Sequence
from functools import partial

from pygame import FRect

from game.core.seats import LEVELS, OPPONENTS
from render.art.portraits import Mood
from render.base import theme
from render.base.geometry import centred, columns, cut_bottom, cut_left, cut_top, rows
from render.ui.canvas import UiCanvas
from render.ui.context import Context
from render.ui.controls import Control
from render.ui.widgets.buttons import Tone, pressable
from render.ui.widgets.cards import portrait
from render.ui.widgets.forms import tabs

_CAPTION, _TILE, _WORDS, _BETWEEN = 28, 136, 40, 6
_PIP, _PIP_PITCH = 7, 10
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
        for index, cell in enumerate(columns(row, count, _BETWEEN)):
            self._draw_opponent(canvas, cell, index, levels[index])
        row, area = cut_top(area, theme.TOUCH)
        choices = [(level, words(f"level.{level}")) for level in LEVELS]
        tabs(canvas, row, "level", choices, shared, lambda level: self._save([level] * len(OPPONENTS)))
        note = cut_top(area, _CAPTION)[0]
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
        text, face = cut_bottom(cell.inflate(-2 * theme.GAP, -2 * theme.GAP), _WORDS, 2)
        size = min(face.size) - 4
        canvas.box(centred(face.center, size + 4, size + 4), theme.METAL, size)
        portrait(canvas, character, face.center, size, _MOODS[level])
        name, line = rows(text, 2, 0)
        canvas.label(words(f"seat.{character}"), name.move(0, 2), theme.STRONG, ink)
        label = words(f"level.{level}")
        x = line.centerx - (canvas.width_of(label, theme.SMALL) + len(LEVELS) * _PIP_PITCH + 4) / 2
        x += canvas.text(label, (x, line.centery + 2), theme.SMALL, theme.QUIET, "left") + 10
        for number in range(len(LEVELS)):
            pip = centred((x + number * _PIP_PITCH, line.centery + 2), _PIP, _PIP)
            canvas.box(
                pip, theme.CHOSEN if number <= LEVELS.index(level) else theme.CLEAR, _PIP, theme.CHOSEN
            )

    def _step(self, index: int) -> None:
        levels = list(self._ui.settings.opponents(self._game))
        levels[index] = LEVELS[(LEVELS.index(levels[index]) + 1) % len(LEVELS)]
        self._described = index
        self._save(levels)

    def _save(self, levels: Sequence[str]) -> None:
        self._ui.change_settings(levels={self._game: list(levels)})
