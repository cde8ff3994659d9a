"""Choosing the opponents and the rules of a new game."""

from __future__ import annotations

from collections.abc import Callable
from functools import partial
from typing import NamedTuple, Protocol

from pygame import FRect

from game.core.match import Match
from game.core.options import Options
from game.registry import rule_sets_of
from render.base import theme
from render.base.geometry import centred, cut_bottom, cut_left, cut_top
from render.registry import ROOM_EMBLEMS
from render.scenes.option_form import OptionForm
from render.scenes.own_sets import OwnSetsScene, ask_to_save, label_of, own_sets
from render.scenes.rule_tiles import Tile, draw_tiles
from render.table.game_ui import GameUI
from render.table.roster import Roster
from render.ui.canvas import UiCanvas
from render.ui.context import Context
from render.ui.scene import Scene
from render.ui.widgets.buttons import Tone
from render.ui.widgets.listing import shortened
from render.ui.widgets.sheet import Offer, button_row, sheet

_WIDTH, _TWO_LANES = 540, 960
_CAPTION, _TILES, _SUMMARY = 28, 304, 40
_FOOT = theme.GAP + theme.BUTTON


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
        self._sets = rule_sets_of(game.name)
        self._form, self._shows_more = OptionForm(self._sets, self._choose), False
        self._picker, self._way_on = picker, start
        # While the player chooses, an off-screen board draws the cards that the table will need.
        view = Match(game.spec, self.options).deal(0).position.view(0)
        ui.chores = game.board(ui, view, Roster(ui, ui.settings.seating(game.name, self.options), 0)).chores()

    def draw(self, canvas: UiCanvas) -> None:
        words = self.words
        title = words(self._way_on.title, game=words(f"{self.game.name}.name"))
        if self._shows_more:
            body = sheet(canvas, title, _WIDTH, self._form.height + theme.GAP + _FOOT, self.closing)
            self._form.draw(canvas, words, body, self.options)
            offers = [
                Offer("options", words("new_game.rule_sets"), self._turn_over, icon="back"),
                Offer("save", words("own_sets.save"), self._save, icon="plus"),
            ]
        else:
            rules, picker = _CAPTION + _TILES + _SUMMARY, self._picker.height + theme.GAP
            width, height = (_TWO_LANES, rules) if canvas.wide else (_WIDTH, picker + rules)
            body = sheet(canvas, title, width, height + _FOOT, self.closing)
            self._draw_first_page(canvas, cut_bottom(body, _FOOT)[1])
            offers = [Offer("options", words("new_game.more"), self._turn_over, icon="settings")]
        start = Offer("start", words(self._way_on.label), self._start, Tone.NEXT, "play")
        button_row(canvas, cut_bottom(body, theme.BUTTON)[0], [*offers, start])

    def _draw_first_page(self, canvas: UiCanvas, body: FRect) -> None:
        foot, body = cut_bottom(body, _SUMMARY - 2, 2)
        area, body = (
            cut_left(body, body.w * 0.45, theme.MARGIN) if canvas.wide else cut_top(body, self._picker.height)
        )
        self._picker.draw(canvas, area, self.options.seats - 1)
        caption, body = cut_top(body, _CAPTION)
        canvas.label(self.words("new_game.rules"), caption, theme.SMALL_STRONG, theme.QUIET, "left")
        draw_tiles(canvas, self.ui.deck, body, [*map(self._named_tile, self._sets.named), self._own_tile()])
        summary = shortened(canvas, self.game.describe(self.words, self.options), theme.NOTE, foot.w, 2)
        lines = centred(foot.center, foot.w, canvas.height_of(summary, theme.NOTE, foot.w))
        canvas.paragraph(summary, lines.move(0, 2), theme.NOTE, theme.QUIET, "centre")

    def _named_tile(self, name: str) -> Tile:
        words, sets, options = self.words, self._sets, self._sets.named[name]
        label, note = sets.set_label(words, name), sets.set_note(words, name)
        choose = partial(self._choose, options)
        return Tile(f"room:{name}", label, note, ROOM_EMBLEMS[name], choose, options == self.options)

    def _own_tile(self) -> Tile:
        """It stands for any rules that are not a named set, and leads to the saved ones."""
        words, saved = self.words, own_sets(self.ui, self.game)
        is_chosen = self.options not in self._sets.named.values()
        in_use = [label_of(each) for each in saved if is_chosen and each.options == self.options]
        note = words("own_sets.some", count=len(saved)) if saved else words("own_sets.none")
        note, action = f"“{in_use[0]}”" if in_use else note, self._open_own if saved else self._turn_over
        return Tile("own", words("own_sets.title"), note, (None,) * 3, action, is_chosen)

    def _open_own(self) -> None:
        self.ui.stack.push(OwnSetsScene(self.ui, self.game, self.options, self._choose))

    def _save(self) -> None:
        ask_to_save(self.ui, self.game, self.options, self._turn_over)

    def _choose(self, options: Options) -> None:
        self.options = options

    def _turn_over(self) -> None:
        self._shows_more = not self._shows_more

    def _start(self) -> None:
        ui, name = self.ui, self.game.name
        ui.change_settings(options={**ui.settings.options, name: self.options.write()})
        self._way_on.action(self.options)
