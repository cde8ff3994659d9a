"""The settings, in four tabs."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from functools import partial

from pygame import FRect, Surface

from audio.cues import Cue
from game.core.cards import cards
from game.core.seats import FACES
from game.storage.settings import BACKS, FELTS, HAND_ORDERS, SPEEDS
from game.text.language import LANGUAGE_NAMES
from render.art.backs import draw_back
from render.art.cards import ASPECT
from render.art.felt import felt_colour
from render.base import theme
from render.base.geometry import centred, columns, cut_bottom, cut_top
from render.platform import desktop
from render.scenes.faces import draw_faces
from render.scenes.name import NameScene
from render.table.roster import shown_name
from render.ui.canvas import UiCanvas
from render.ui.context import Context
from render.ui.controls import Action, Control
from render.ui.scene import Scene
from render.ui.widgets.buttons import Tone, button, pressable
from render.ui.widgets.cards import card_row
from render.ui.widgets.forms import Choice, Row, Stepper, Switch, draw_form, form_height, tabs
from render.ui.widgets.sheet import sheet

_WIDTH, _MOST_ROWS = 540, 7
_WINDOW_SIZES = ((480, 800), (800, 1280), (1024, 680), (1280, 800), (1600, 1000), (1920, 1080), (2560, 1440))
_SAMPLE = cards("TC JD QS KH AS")
_SWATCH = 24


@dataclass(frozen=True)
class _Link(Row):
    text: str
    action: Action

    def draw_control(self, canvas: UiCanvas, rect: FRect) -> None:
        button(canvas, Control(self.name, self.text, rect, self.action), tone=Tone.ROW)


@dataclass(frozen=True)
class _Swatches(Choice[str]):
    swatch: Callable[[UiCanvas, str, FRect], None]

    def draw_control(self, canvas: UiCanvas, rect: FRect) -> None:
        for (value, label), cell in zip(self.choices, columns(rect, len(self.choices), 4), strict=True):
            control = self.option(value, label, cell)
            ink = pressable(canvas, control, Tone.CHOSEN if value == self.value else Tone.ROW)
            self.swatch(
                canvas, value, centred((cell.x + 6 + _SWATCH / 2, cell.centery), _SWATCH, _SWATCH * ASPECT)
            )
            words = FRect(cell.x + _SWATCH + 9, cell.y, cell.w - _SWATCH - 12, cell.h)
            canvas.label(label, words, theme.SMALL_STRONG, ink)


def _felt_swatch(canvas: UiCanvas, name: str, rect: FRect) -> None:
    canvas.box(rect, felt_colour(name), 4, theme.PLATE_EDGE)


def _back_swatch(canvas: UiCanvas, name: str, rect: FRect) -> None:
    draw: Callable[[int], Surface] = partial(draw_back, name)
    canvas.picture(("back", name), rect.center, rect.w, draw, ASPECT)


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
        tabs(canvas, row, "tab", names, self.tab, partial(setattr, self, "tab"))
        if self.tab == "face":
            draw_faces(canvas, body, self.words, self.ui.settings.face or FACES[0], self._setter("face"))
            return
        draw_form(canvas, body, forms[self.tab]())
        if self.tab == "look":
            sample = cut_bottom(body, 108)[0]
            canvas.box(sample, felt_colour(self.ui.settings.felt), theme.RADIUS, theme.PLATE_EDGE)
            card_row(canvas, self.ui.deck, (None, *_SAMPLE), sample, 66, spread=0.9)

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
        return [
            _Swatches(*self._head("felt"), self._named(FELTS), _felt_swatch),
            _Swatches(*self._head("back"), self._named(BACKS), _back_swatch),
            *map(self._switch, ("four_colour", "large_index", "reduced_motion")),
        ]

    def _play(self) -> list[Row]:
        return [
            Choice(*self._head("hand_order"), self._named(HAND_ORDERS)),
            *map(self._switch, ("auto_play", "counter", "warn_costly", "table_talk")),
        ]

    def _set_volume(self, volume: int) -> None:
        self.ui.change_settings(volume=volume)
        self.ui.speaker.play(Cue.SNAP)
