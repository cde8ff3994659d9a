"""The settings, in four tabs."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from functools import partial

from pygame import FRect

from audio.cues import Cue
from game.core.seats import FACES
from game.storage.settings import HAND_ORDERS, SPEEDS
from game.text.language import LANGUAGE_NAMES
from render.base import theme
from render.base.geometry import cut_bottom, cut_top
from render.platform import desktop
from render.scenes.faces import draw_faces
from render.scenes.looks import draw_looks
from render.scenes.name import NameScene
from render.table.roster import shown_name
from render.ui.canvas import UiCanvas
from render.ui.context import Context
from render.ui.controls import Action, Control
from render.ui.scene import Scene
from render.ui.widgets.buttons import Tone, button
from render.ui.widgets.forms import Choice, Row, Stepper, Switch, draw_form, form_height
from render.ui.widgets.printed import printed_tabs
from render.ui.widgets.sheet import sheet

_WIDTH, _MOST_ROWS = 540, 7
_WINDOW_SIZES = ((480, 800), (800, 1280), (1024, 680), (1280, 800), (1600, 1000), (1920, 1080), (2560, 1440))


@dataclass(frozen=True)
class _Link(Row):
    text: str
    action: Action

    def draw_control(self, canvas: UiCanvas, rect: FRect) -> None:
        button(canvas, Control(self.name, self.text, rect, self.action), tone=Tone.ROW)


class SettingsScene(Scene):
    is_overlay = True
    first_focus = "tab:general"

    def __init__(self, ui: Context) -> None:
        super().__init__(ui)
        self.tab = "general"

    def draw(self, canvas: UiCanvas) -> None:
        forms = {"general": self._general, "look": self._look, "play": self._play}
        height = theme.TOUCH + theme.PAD + form_height(_MOST_ROWS)
        body = sheet(canvas, self.words("menu.settings"), _WIDTH, height, self.closing)
        row, body = cut_top(body, theme.TOUCH, theme.PAD)
        names = [(tab, self.words(f"settings.tab.{tab}")) for tab in (*forms, "face")]
        printed_tabs(canvas, row, "tab", names, self.tab, partial(setattr, self, "tab"))
        if self.tab == "face":
            draw_faces(canvas, body, self.words, self.ui.settings.face or FACES[0], self._setter("face"))
            return
        form = forms[self.tab]()
        if self.tab == "look":
            body, samples = cut_bottom(body, form_height(len(form)), theme.GAP)
            draw_looks(canvas, self.ui, samples)
        draw_form(canvas, body, form)

    def _setter(self, name: str) -> Callable[[object], None]:
        return lambda value: self.ui.change_settings(**{name: value})

    def _head(self, name: str) -> tuple[str, str, str, Callable[[object], None]]:
        return name, self.words(f"settings.{name}"), getattr(self.ui.settings, name), self._setter(name)

    def _named(self, values: Sequence[str]) -> list[tuple[str, str]]:
        return [(value, self.words(f"settings.choice.{value}")) for value in values]

    def _switch(self, name: str) -> Switch:
        label, note = self.words(f"settings.{name}"), self.words(f"settings.{name}_note")
        return Switch(name, label, getattr(self.ui.settings, name), self._setter(name), note)

    def _general(self) -> list[Row]:
        ui, words = self.ui, self.words
        languages = list(LANGUAGE_NAMES.items())
        size = ui.window.native.size
        sizes = [each for each in _WINDOW_SIZES if desktop.fitted(each) == each]
        volume = ui.settings.volume
        return [
            Choice(
                "language", words("settings.language"), words.language, self._setter("language"), languages
            ),
            _Link(
                "name",
                words("settings.name"),
                shown_name(ui.settings.name) or words("seat.you"),
                lambda: ui.stack.push(NameScene(ui)),
            ),
            Stepper(
                "volume", words("settings.volume"), volume, self._set_volume, range(0, 101, 10), f"{volume}%"
            ),
            self._switch("muted"),
            Choice(*self._head("speed"), self._named(SPEEDS)),
            Stepper(
                "window", words("settings.window_size"), size, ui.resize, sizes, f"{size[0]} × {size[1]}"
            ),
            self._switch("fullscreen"),
        ]

    def _look(self) -> list[Row]:
        return [*map(self._switch, ("four_colour", "large_index", "reduced_motion"))]

    def _play(self) -> list[Row]:
        return [
            Choice(*self._head("hand_order"), self._named(HAND_ORDERS)),
            *map(self._switch, ("auto_play", "counter", "warn_costly", "table_talk")),
        ]

    def _set_volume(self, volume: int) -> None:
        self.ui.change_settings(volume=volume)
        self.ui.speaker.play(Cue.SNAP)
