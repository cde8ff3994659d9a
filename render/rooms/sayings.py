"""The ready-made phrases, and the switch that hides other people's."""

from __future__ import annotations

from functools import partial

from game.net import protocol as wire
from game.net.session import Session
from render.base import theme
from render.base.geometry import columns, cut_bottom, rows
from render.ui.canvas import UiCanvas
from render.ui.context import Context
from render.ui.scene import Scene
from render.ui.widgets.forms import Switch
from render.ui.widgets.sheet import Offer, offer_button, sheet

_WIDTH, _ROWS = 420, 3


class SayingsScene(Scene):
    is_overlay = True
    first_focus = f"say:{wire.SAYINGS[0]}"

    def __init__(self, ui: Context, session: Session) -> None:
        super().__init__(ui)
        self._session = session

    def draw(self, canvas: UiCanvas) -> None:
        ui, words = self.ui, self.words
        height = _ROWS * (theme.BUTTON + theme.GAP) + theme.GAP + theme.TOUCH
        mute, body = cut_bottom(
            sheet(canvas, words("friends.say"), _WIDTH, height, self.closing), theme.TOUCH, theme.PAD
        )
        cells = [cell for row in rows(body, _ROWS, theme.GAP) for cell in columns(row, 2, theme.GAP)]
        for number, (phrase, cell) in enumerate(zip(wire.SAYINGS, cells, strict=True), 1):
            say = partial(self._say, phrase)
            offer_button(
                canvas, cell, Offer(f"say:{phrase}", words(f"saying.{phrase}"), say, keys=(str(number),))
            )
        Switch(
            "mute_sayings",
            words("friends.mute"),
            ui.settings.mute_sayings,
            lambda is_on: ui.change_settings(mute_sayings=is_on),
        ).draw(canvas, mute)

    def _say(self, phrase: wire.Saying) -> None:
        self._session.send(wire.Say(phrase))
        self.back()
