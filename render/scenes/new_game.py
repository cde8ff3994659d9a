"""Choosing the opponents and the rules of a new game, and leaving the one in progress."""

from __future__ import annotations

from dataclasses import asdict
from functools import partial

from pygame import FRect

from game.core.info import PLAYER
from game.core.match import Match
from game.core.options import Options
from game.core.spec import LEVELS
from render.app.app import App
from render.base import theme
from render.base.geometry import columns, cut_bottom, cut_top, rows
from render.graphics.canvas import Canvas
from render.table.game_ui import GameUI
from render.table.sitting import last_options, start_game
from render.ui.controls import Action, Control
from render.ui.question import Question
from render.ui.scene import Scene
from render.ui.widgets.buttons import Tone, nothing, pressable
from render.ui.widgets.forms import draw_form, form_height, tabs
from render.ui.widgets.sheet import Offer, button_row, sheet

_WIDTH, _TWO_LANES = 520, 900
_CAPTION, _ROOM = 28, 84


class NewGameScene(Scene):
    is_overlay = True
    first_focus = "start"

    def __init__(self, app: App, front: GameUI) -> None:
        super().__init__(app)
        self.front, self.options = front, last_options(app, front)
        self._shows_rooms = bool(front.spec.rooms)
        # While the player chooses, the cards are drawn on a table that nobody sees.
        app.chores = front.board(app, Match(front.spec, self.options).deal(0).position).chores()

    def draw(self, canvas: Canvas) -> None:
        words, front = self.words, self.front
        form = front.option_rows(words, self.options, self._choose)
        lanes = 2 if canvas.wide and len(form) > 5 and not self._shows_rooms else 1
        middle = 2 * _ROOM + theme.GAP + 2 * _CAPTION if self._shows_rooms else form_height(len(form), lanes)
        shows_level = self._shows_rooms or not front.spec.rooms
        height = middle + theme.PAD + theme.BUTTON + shows_level * (theme.TOUCH + 2 * _CAPTION + theme.GAP)
        title = words("new_game.title", game=words(f"{front.name}.name"))
        body = sheet(canvas, title, _TWO_LANES if lanes == 2 else _WIDTH, height, self.back)
        foot, body = cut_bottom(body, theme.BUTTON, theme.PAD)
        if shows_level:
            body = self._draw_levels(canvas, body)
        if self._shows_rooms:
            self._draw_rooms(canvas, body)
        else:
            draw_form(canvas, body, form, lanes)
        offers = [Offer("start", words("new_game.start"), self._start, Tone.NEXT, "play")]
        if front.spec.rooms:
            label = words("new_game.options" if self._shows_rooms else "new_game.rooms")
            offers.insert(0, Offer("options", label, self._turn_over, icon="settings"))
        button_row(canvas, foot, offers)

    def _draw_levels(self, canvas: Canvas, body: FRect) -> FRect:
        words, level = self.words, self.app.settings.level
        caption, body = cut_top(body, _CAPTION)
        canvas.label(words("new_game.opponents"), caption, theme.SMALL_STRONG, theme.QUIET, "left")
        row, body = cut_top(body, theme.TOUCH)
        levels = [(each, words(f"level.{each}")) for each in LEVELS]
        tabs(canvas, row, "level", levels, level, lambda chosen: self.app.change_settings(level=chosen))
        note, body = cut_top(body, _CAPTION, theme.GAP)
        canvas.label(words(f"{self.front.name}.level.{level}"), note, theme.SMALL, theme.QUIET)
        return body

    def _draw_rooms(self, canvas: Canvas, body: FRect) -> None:
        words, front = self.words, self.front
        caption, body = cut_top(body, _CAPTION)
        summary, body = cut_bottom(body, _CAPTION)
        canvas.label(words("new_game.room"), caption, theme.SMALL_STRONG, theme.QUIET, "left")
        cells = [cell for row in rows(body, 2, theme.GAP) for cell in columns(row, 2, theme.GAP)]
        for (name, room), cell in zip(front.spec.rooms.items(), cells, strict=True):
            chosen = room == self.options
            target = Control(f"room:{name}", cell, partial(self._choose, room))
            ink = pressable(canvas, target, Tone.CHOSEN if chosen else Tone.ROW)
            title, note = cut_top(cell.inflate(-2 * theme.GAP - 4, -theme.GAP - 4), 30)
            canvas.label(words(f"{front.name}.room.{name}"), title, theme.STRONG, ink, "left")
            canvas.paragraph(
                words(f"{front.name}.room.{name}_note"), note, theme.NOTE, ink if chosen else theme.QUIET
            )
        canvas.label(front.describe(words, self.options), summary.move(0, 4), theme.SMALL, theme.QUIET)

    def _choose(self, options: Options) -> None:
        self.options = options

    def _turn_over(self) -> None:
        self._shows_rooms = not self._shows_rooms

    def _start(self) -> None:
        app, front = self.app, self.front
        app.change_settings(options={**app.settings.options, front.name: asdict(self.options)})
        begin = partial(start_game, app, front, self.options)
        if saved := app.store.saved_game(front.name):
            confirm_leaving(app, front, saved, begin)
        else:
            begin()


def confirm_leaving(app: App, front: GameUI, match: Match, then: Action) -> None:
    """In mid-round that is giving up, and its fine is shown first. Between rounds it is free."""
    words, mid_round = app.words, match.turn is not None

    def leave() -> None:
        if mid_round:
            app.store.save_game(match.resign(PLAYER))
        else:
            app.store.leave_game(match)
        then()

    kind = "give_up" if mid_round else "leave"
    text = words(f"{kind}.text")
    if mid_round and (fine := app.store.fine(match)):
        text += " " + words("give_up.fine", fine=front.amount(words, fine))
    offers = [
        Offer("stay", words("give_up.stay"), nothing),
        Offer(kind, words(f"{kind}.do"), leave, Tone.DANGER),
    ]
    app.stack.push(Question(app, words(f"{kind}.title"), text, offers))
