"""The part of the new-game sheet that only a room has: the clock, practice, and playing on phones."""

from __future__ import annotations

from functools import partial

from pygame import FRect

from game.server_settings import CLOCKS
from render.base import theme
from render.base.geometry import centred, cut_top, rows
from render.ui.canvas import UiCanvas
from render.ui.context import Context
from render.ui.widgets.forms import Choice, Row, Switch, draw_form, form_height

_CAPTION = 28  # beside the rules, each row is level with a row of their tiles


class RoomSetup:
    height = form_height(3) + 2

    def __init__(self, ui: Context) -> None:
        self._ui = ui
        self.clock: int | None = None
        self.is_practice = False
        self.is_screen = False

    def draw(self, canvas: UiCanvas, area: FRect, count: int) -> None:
        words = self._ui.words
        clocks = [
            (each, words("friends.seconds", seconds=each) if each else words("friends.no_clock"))
            for each in CLOCKS
        ]
        practice = partial(setattr, self, "is_practice")
        screen = partial(setattr, self, "is_screen")
        form: list[Row] = [
            Switch("screen", words("screen.switch"), self.is_screen, screen, words("screen.switch_note")),
            Choice("clock", words("friends.clock"), self.clock, partial(setattr, self, "clock"), clocks),
            Switch(
                "practice",
                words("friends.practice"),
                self.is_practice,
                practice,
                words("friends.practice_note"),
            ),
        ]
        if area.h <= self.height + 1:
            draw_form(canvas, area, form)
            return
        for row, place in zip(form, rows(cut_top(area, _CAPTION)[1], len(form), theme.GAP), strict=True):
            row.draw(canvas, centred(place.center, place.w, theme.TOUCH))
