"""Which tools a table has, and what they do."""

from __future__ import annotations

from collections.abc import Sequence
from functools import partial

from render.table.table import Table
from render.table.tools import Tool, draw_tools
from render.ui.canvas import StillPart, UiCanvas
from render.ui.controls import Action
from render.ui.question import Question
from render.ui.widgets.buttons import Tone, nothing
from render.ui.widgets.sheet import Offer


class Toolbar:
    def __init__(self, table: Table, open_menu: Action, take_back: Action) -> None:
        self._table, self._open_menu, self._take_back = table, open_menu, take_back
        self._part = StillPart()

    def draw(self, canvas: UiCanvas, own: Sequence[Tool]) -> None:
        """`own` are the game's."""
        table = self._table
        help_state = (table.can_move, table.client.state.can_take_back, table.adviser.is_shown)
        shows = (table.ui.settings, help_state, [tool.lit for tool in own])
        self._part.draw(canvas, shows, partial(self._draw, own))

    def _draw(self, own: Sequence[Tool], canvas: UiCanvas) -> None:
        table, ui = self._table, self._table.ui
        count = partial(ui.change_settings, counter=not ui.settings.counter)
        left = [
            Tool("menu", "menu", "esc", self._open_menu),
            *[Tool("counter", "counter", "c", count, is_on=ui.settings.counter)] * table.client.is_seated,
            *own,
        ]
        sound = "muted" if ui.settings.muted else "sound"
        right = [Tool(sound, sound, "m", ui.toggle_sound), *filter(None, [table.company.tool()])]
        if table.allows_help:
            take_back = partial(self._take_help, "take_back", self._take_back)
            hint = partial(self._take_help, "hint", table.adviser.toggle)
            right[:0] = [
                Tool("hint", "bulb", "h", hint, table.can_move, table.adviser.is_shown),
                Tool("undo", "undo", "u", take_back, table.client.state.can_take_back),
            ]
        draw_tools(canvas, ui.words, left, right)

    def _take_help(self, kind: str, action: Action) -> None:
        """The first help in a game changes what it pays, so the player is told before."""
        table, words = self._table, self._table.ui.words
        if table.purse is None or table.client.state.is_assisted:
            action()
            return
        offers = [
            Offer("refuse", words("help.refuse"), nothing),
            Offer("help", words(f"help.{kind}"), action, Tone.NEXT),
        ]
        table.ui.stack.push(Question(table.ui, words("help.title"), words("help.text"), offers))
