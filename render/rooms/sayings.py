"""The ready-made phrases, and the switch that hides other people's."""

from __future__ import annotations

from functools import partial

from game.net import protocol as wire
from game.net.session import Session
from render.art.portraits import Mood
from render.base import theme
from render.base.geometry import columns, cut_bottom, cut_left, rows
from render.ui.canvas import UiCanvas
from render.ui.context import Context
from render.ui.controls import Control
from render.ui.scene import Scene
from render.ui.widgets.buttons import pressable
from render.ui.widgets.cards import portrait
from render.ui.widgets.forms import Switch
from render.ui.widgets.sheet import sheet

_MOODS = {"nice": Mood.SURPRISED, "oops": Mood.WINCE, "waiting": Mood.CALM, "good_game": Mood.GRIN}
_WIDTH, _ROWS, _HEIGHT, _FACE = 440, 3, 66, 50


def mood_of(phrase: str) -> Mood:
    return _MOODS.get(phrase, Mood.HAPPY)


def mute_switch(ui: Context) -> Switch:
    return Switch(
        "mute_sayings",
        ui.words("friends.mute"),
        ui.settings.mute_sayings,
        lambda is_on: ui.change_settings(mute_sayings=is_on),
    )


class SayingsScene(Scene):
    is_overlay = True
    first_focus = f"say:{wire.SAYINGS[0]}"

    def __init__(self, ui: Context, session: Session) -> None:
        super().__init__(ui)
        self._session = session

    def draw(self, canvas: UiCanvas) -> None:
        ui, words = self.ui, self.words
        height = _ROWS * (_HEIGHT + theme.GAP) + theme.GAP + theme.TOUCH
        mute, body = cut_bottom(
            sheet(canvas, words("friends.say"), _WIDTH, height, self.closing), theme.TOUCH, theme.PAD
        )
        cells = [cell for row in rows(body, _ROWS, theme.GAP) for cell in columns(row, 2, theme.GAP)]
        seat = self._session.seat
        character = self._session.seating.character(seat, ui.settings.face)
        for number, (phrase, cell) in enumerate(zip(wire.SAYINGS, cells, strict=True), 1):
            text, (face, rest) = words(f"saying.{phrase}"), cut_left(cell.move(0, -1), _HEIGHT)
            ink = pressable(
                canvas, Control(f"say:{phrase}", text, cell, partial(self._say, phrase), (str(number),))
            )
            portrait(canvas, character, face.center, _FACE, mood_of(phrase))
            canvas.text(text, rest.midleft, theme.STRONG, ink, "left", rest.w - theme.GAP)
        mute_switch(ui).draw(canvas, mute)

    def _say(self, phrase: wire.Saying) -> None:
        self._session.send(wire.Say(phrase))
        self.back()
