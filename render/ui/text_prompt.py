"""A sheet that asks for one line of text."""

from __future__ import annotations

from collections.abc import Callable

from render.base import theme
from render.base.geometry import cut_bottom, cut_top
from render.base.gestures import Gesture
from render.ui.canvas import UiCanvas
from render.ui.context import Context
from render.ui.scene import Scene
from render.ui.widgets import screen_keys
from render.ui.widgets.buttons import Tone
from render.ui.widgets.sheet import Offer, button_row, sheet
from render.ui.widgets.text_field import TextField

_WIDTH = 560
_COMPLAINT_HEIGHT = 52  # two lines
_HEIGHT = theme.BUTTON + _COMPLAINT_HEIGHT + screen_keys.HEIGHT + theme.PAD + theme.BUTTON


class TextPrompt(Scene):
    is_overlay = True
    takes_text = True
    first_focus = "ok"

    def __init__(
        self,
        ui: Context,
        title: str,
        text: str,
        longest: int,
        keep: Callable[[str], object],
        hangul: bool,
        hint: str = "",
    ) -> None:
        """With `hangul`, our keys open on that layout."""
        super().__init__(ui)
        self._title, self._keep, self._hint = title, keep, hint
        self.field = TextField(ui.window, text, longest)
        self._keys = screen_keys.ScreenKeys(self.field, hangul)

    def close(self) -> None:
        self.field.close()

    def handle(self, gesture: Gesture) -> None:
        if not self.field.handle(gesture):
            super().handle(gesture)

    def draw(self, canvas: UiCanvas) -> None:
        words, field = self.words, self.field
        line, body = cut_top(sheet(canvas, self._title, _WIDTH, _HEIGHT, self.closing), theme.BUTTON)
        buttons, body = cut_bottom(body, theme.BUTTON, theme.PAD)
        keys, complaint = cut_bottom(body, screen_keys.HEIGHT)
        field.draw(canvas, line)
        if field.complaint:
            canvas.paragraph(words.say(field.complaint), complaint.move(0, 6), theme.SMALL, theme.LOSS)
        elif self._hint:
            canvas.paragraph(self._hint, complaint.move(0, 6), theme.SMALL, theme.QUIET)
        self._keys.draw(canvas, keys, words)
        offers = [
            Offer("paste", words("typing.paste"), field.paste),
            Offer("clear", words("settings.clear_name"), field.clear, lit=bool(field.text)),
            Offer("ok", words("ok"), self._accept, Tone.NEXT),
        ]
        button_row(canvas, buttons, offers)

    def _accept(self) -> None:
        self.back()
        self._keep(self.field.text.strip())
