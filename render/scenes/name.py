"""Typing the player's name, through whatever input method the system has."""

from __future__ import annotations

import unicodedata

import pygame
from pygame import FRect

from render.base import theme
from render.base.geometry import cut_bottom, cut_top
from render.base.gestures import Gesture, Key, Typed
from render.ui.canvas import UiCanvas
from render.ui.context import Context
from render.ui.scene import Scene
from render.ui.widgets.buttons import Tone
from render.ui.widgets.sheet import Offer, button_row, sheet

LONGEST = 12


class NameScene(Scene):
    is_overlay = True
    takes_text = True
    first_focus = "ok"

    def __init__(self, ui: Context) -> None:
        super().__init__(ui)
        self.text, self._composing = ui.settings.name, ""
        pygame.key.start_text_input()

    def close(self) -> None:
        pygame.key.stop_text_input()

    def handle(self, gesture: Gesture) -> None:
        match gesture:
            case Typed(text, composing=True):
                self._composing = _printable(text)[:LONGEST]
            case Typed(text):
                self.text, self._composing = _printable(self.text + text)[:LONGEST], ""
            case Key("backspace") if not self._composing:  # or else the input method takes it
                self.text = self.text[:-1]
            case Key("space"):
                pass
            case _:
                super().handle(gesture)

    def draw(self, canvas: UiCanvas) -> None:
        words = self.words
        body = sheet(canvas, words("settings.name"), 420, 2 * theme.BUTTON + theme.MARGIN, self.back)
        field = cut_top(body, theme.BUTTON)[0]
        canvas.box(field, theme.ROW, theme.RADIUS, theme.GOLD, 2)
        x, room = field.x + theme.PAD, field.w - 2 * theme.PAD
        end = x + canvas.text(
            self.text + self._composing, (x, field.centery), theme.HEADING, align="left", width=room
        )
        canvas.box(FRect(end + 1, field.centery - 12, 2, 24), theme.TEXT, 1)
        if self._composing:
            width = canvas.width_of(self._composing, theme.HEADING)
            canvas.box(FRect(end - width, field.centery + 13, width, 2), theme.GOLD, 1)
        scale = canvas.unit / self.ui.window.density
        pygame.key.set_text_input_rect(pygame.Rect([round(side * scale) for side in field]))
        clear = Offer("clear", words("settings.clear_name"), self._clear, lit=bool(self.text))
        button_row(
            canvas,
            cut_bottom(body, theme.BUTTON)[0],
            [clear, Offer("ok", words("ok"), self._keep, Tone.NEXT)],
        )

    def _clear(self) -> None:
        self.text = ""

    def _keep(self) -> None:
        self.ui.change_settings(name=(self.text + self._composing)[:LONGEST].strip())
        self.back()


def _printable(text: str) -> str:
    return "".join(filter(str.isprintable, unicodedata.normalize("NFC", text)))
