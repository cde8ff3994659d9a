"""Choosing the opponents and the rules of a new game."""

from __future__ import annotations

from collections.abc import Callable
from dataclasses import asdict
from functools import partial
from typing import NamedTuple, Protocol

from pygame import FRect

from game.core.match import Match
from game.core.options import Options
from render.base import theme
from render.base.geometry import centred, columns, cut_bottom, cut_left, cut_top, rows
from render.registry import ROOM_EMBLEMS
from render.table.game_ui import GameUI
from render.table.roster import Roster
from render.ui.canvas import UiCanvas
from render.ui.context import Context
from render.ui.controls import Control, Role
from render.ui.scene import Scene
from render.ui.widgets.buttons import Tone, pressable
from render.ui.widgets.cards import card_fan
from render.ui.widgets.forms import draw_form, form_height
from render.ui.widgets.sheet import Offer, button_row, sheet

_WIDTH, _TWO_LANES = 520, 900
_BALANCED = 0.7  # a top part that is this tall beside the rules stands next to them in a wide window
_CAPTION, _ROOM, _ROOM_CARD = 28, 100, 36


class Picker(Protocol):
    """The sheet's top part, about who plays."""

    @property
    def height(self) -> float: ...
    def draw(self, canvas: UiCanvas, area: FRect, count: int) -> None:
        """For that many other seats."""


class Start(NamedTuple):
    title: str  # keys in the catalogues
    label: str
    action: Callable[[Options], object]


class NewGameScene(Scene):
    is_overlay = True
    first_focus = "start"

    def __init__(self, ui: Context, game: GameUI, picker: Picker, start: Start) -> None:
        super().__init__(ui)
        self.game, self.options = game, ui.settings.last_options(game.spec)
        self._shows_rooms = bool(game.spec.rooms)
        self._picker, self._way_on = picker, start
        # While the player chooses, an off-screen board draws the cards that the table will need.
        view = Match(game.spec, self.options).deal(0).position.view(0)
        ui.chores = game.board(ui, view, Roster(ui, ui.settings.seating(game.name, self.options), 0)).chores()

    def draw(self, canvas: UiCanvas) -> None:
        words, game = self.words, self.game
        form = game.option_rows(words, self.options, self._choose)
        lanes = 2 if canvas.wide and len(form) > 5 and not self._shows_rooms else 1
        middle = 2 * _ROOM + theme.GAP + 2 * _CAPTION if self._shows_rooms else form_height(len(form), lanes)
        shows_level = self._shows_rooms or not game.spec.rooms
        picker, below = shows_level * (self._picker.height + theme.GAP), theme.PAD + theme.BUTTON
        is_beside = canvas.wide and shows_level and picker > middle * _BALANCED
        height = (max(picker, middle) if is_beside else picker + middle) + below
        title = words(self._way_on.title, game=words(f"{game.name}.name"))
        body = sheet(canvas, title, _TWO_LANES if lanes == 2 or is_beside else _WIDTH, height, self.closing)
        foot, body = cut_bottom(body, theme.BUTTON, theme.PAD)
        if shows_level:
            area, body = (
                cut_left(body, body.w * 0.45, 32)
                if is_beside
                else cut_top(body, self._picker.height, theme.GAP)
            )
            self._picker.draw(canvas, area, self.options.seats - 1)
        if self._shows_rooms:
            self._draw_rooms(canvas, body)
        else:
            draw_form(canvas, body, form, lanes)
        offers = [Offer("start", words(self._way_on.label), self._start, Tone.NEXT, "play")]
        if game.spec.rooms:
            label = words("new_game.options" if self._shows_rooms else "new_game.rooms")
            offers.insert(
                0, Offer("options", label, self._turn_over, icon="settings" if self._shows_rooms else "back")
            )
        button_row(canvas, foot, offers)

    def _draw_rooms(self, canvas: UiCanvas, body: FRect) -> None:
        words, game = self.words, self.game
        caption, body = cut_top(body, _CAPTION)
        summary, body = cut_bottom(body, _CAPTION)
        canvas.label(words("new_game.room"), caption, theme.SMALL_STRONG, theme.QUIET, "left")
        cells = [cell for row in rows(body, 2, theme.GAP) for cell in columns(row, 2, theme.GAP)]
        for (name, room), cell in zip(game.spec.rooms.items(), cells, strict=True):
            chosen = room == self.options
            label, choose = words(f"{game.name}.room.{name}"), partial(self._choose, room)
            control = Control(f"room:{name}", label, cell, choose, role=Role.OPTION, chosen=chosen)
            ink = pressable(canvas, control, Tone.CHOSEN if chosen else Tone.ROW)
            picture, text = cut_left(cell.inflate(-14, 0), _ROOM_CARD * 2, 6)
            card_fan(canvas, self.ui.deck, ROOM_EMBLEMS[name], picture.center, _ROOM_CARD)
            about = words(f"{game.name}.room.{name}_note")
            text = centred(text.center, text.w, 24 + canvas.height_of(about, theme.NOTE, text.w))
            title, note = cut_top(text, 24)
            canvas.label(label, title, theme.STRONG, ink, "left")
            canvas.paragraph(about, note, theme.NOTE, ink if chosen else theme.QUIET)
        canvas.label(game.describe(words, self.options), summary.move(0, 4), theme.SMALL, theme.QUIET)

    def _choose(self, options: Options) -> None:
        self.options = options

    def _turn_over(self) -> None:
        self._shows_rooms = not self._shows_rooms

    def _start(self) -> None:
        ui, name = self.ui, self.game.name
        ui.change_settings(options={**ui.settings.options, name: asdict(self.options)})
        self._way_on.action(self.options)
