"""The player's own sets of rules: saving one under a name, picking one, and deleting one."""

from __future__ import annotations

from collections.abc import Callable
from functools import partial
from itertools import count
from math import ceil

from pygame import FRect

from game.core.options import Options
from game.storage.saved_sets import LONGEST_SET_NAME, SavedSet, saved_sets, with_set, without_set
from game.text.names import clean_name
from render.base import theme
from render.base.geometry import centred, cut_bottom, cut_right, cut_top
from render.graphics.typeset import drawable
from render.table.game_ui import GameUI
from render.table.roster import shown_name
from render.ui.canvas import UiCanvas
from render.ui.context import Context
from render.ui.controls import Control, Role
from render.ui.question import Question
from render.ui.scene import Scene
from render.ui.text_prompt import TextPrompt
from render.ui.widgets.buttons import Tone, button, nothing, pressable
from render.ui.widgets.listing import shortened
from render.ui.widgets.sheet import Offer, pager, sheet

_WIDTH, _ROW, _DELETE, _TITLE = 560, 76, 76, 23
_PER_PAGE = 5


def own_sets(ui: Context, game: GameUI) -> list[SavedSet]:
    return saved_sets(ui.settings.rule_sets, game.spec)


def label_of(saved: SavedSet) -> str:
    """A name from the file may be of any length, and hold anything."""
    return shown_name(clean_name(saved.name))[:LONGEST_SET_NAME] or "?"


def ask_to_save(ui: Context, game: GameUI, options: Options, then: Callable[[], object]) -> None:
    words, taken = ui.words, {saved.name for saved in own_sets(ui, game)}
    numbered = (words("own_sets.numbered", number=number) for number in count(1))
    unnamed = next(name for name in numbered if name not in taken)

    def save(name: str) -> None:
        ui.change_settings(rule_sets=with_set(ui.settings.rule_sets, game.name, name, options))
        then()

    def keep(name: str) -> None:
        if name not in taken:
            save(name or unnamed)
            return
        offers = [
            Offer("rename", words("own_sets.rename"), partial(ask, name)),
            Offer("replace", words("own_sets.replace"), partial(save, name), Tone.DANGER),
        ]
        ui.stack.push(Question(ui, words("own_sets.taken"), words("own_sets.taken_text", name=name), offers))

    def ask(typed: str) -> None:
        title, hint = words("own_sets.name"), words("own_sets.name_hint", name=unnamed)
        ui.stack.push(TextPrompt(ui, title, typed, LONGEST_SET_NAME, keep, words.language == "ko", hint))

    ask("")


class OwnSetsScene(Scene):
    is_overlay = True
    first_focus = "close"

    def __init__(self, ui: Context, game: GameUI, chosen: Options, choose: Callable[[Options], object]):
        super().__init__(ui)
        self._game, self._chosen, self._choose = game, chosen, choose
        self._sets, self._page = own_sets(ui, game), 0

    def draw(self, canvas: UiCanvas) -> None:
        pages = ceil(len(self._sets) / _PER_PAGE)
        height = min(len(self._sets), _PER_PAGE) * (_ROW + theme.GAP) + (pages > 1) * theme.BUTTON
        body = sheet(canvas, self.words("own_sets.title"), _WIDTH, height, self.closing)
        page = min(self._page, pages - 1)
        if pages > 1:
            foot, body = cut_bottom(body, theme.TOUCH)
            turn = partial(setattr, self, "_page")
            pager(canvas, self.words, centred(foot.center, 200, foot.h), page, pages, turn, False)
        for saved in self._sets[page * _PER_PAGE :][:_PER_PAGE]:
            row, body = cut_top(body, _ROW, theme.GAP)
            self._draw_row(canvas, row, saved)

    def _draw_row(self, canvas: UiCanvas, row: FRect, saved: SavedSet) -> None:
        words, is_chosen = self.words, saved.options == self._chosen
        end, row = cut_right(row, _DELETE, theme.GAP)
        pick = partial(self._pick, saved)
        control = Control(f"set:{saved.name}", label_of(saved), row, pick, role=Role.OPTION, chosen=is_chosen)
        ink = pressable(canvas, control, Tone.CHOSEN if is_chosen else Tone.ROW)
        text = row.inflate(-theme.MARGIN, 0)
        about = self._game.describe(words, saved.options) if saved.options else words("own_sets.damaged")
        about = shortened(canvas, about, theme.NOTE, text.w, 2)
        text = centred(text.center, text.w, _TITLE + canvas.height_of(about, theme.NOTE, text.w))
        title, note = cut_top(text, _TITLE)
        canvas.label(control.label, title, theme.STRONG, ink, "left")
        canvas.paragraph(
            about, note, theme.NOTE, theme.LOSS if saved.fault else ink if is_chosen else theme.QUIET
        )
        key, delete = centred(end.center, end.w, theme.TOUCH), partial(self._ask_to_delete, saved)
        button(
            canvas,
            Control(f"delete:{saved.name}", words("own_sets.delete"), key, delete),
            style=theme.SMALL_STRONG,
        )

    def _pick(self, saved: SavedSet) -> None:
        if saved.options:
            self.back()
            self._choose(saved.options)
        elif saved.fault:
            text = self.words("own_sets.damaged_text", name=label_of(saved), cause=saved.fault)
            self.ui.stack.push(Question(self.ui, self.words("own_sets.unusable"), drawable(text)))

    def _ask_to_delete(self, saved: SavedSet) -> None:
        words = self.words
        offers = [
            Offer("keep", words("own_sets.keep"), nothing),
            Offer("delete", words("own_sets.delete"), partial(self._delete, saved), Tone.DANGER),
        ]
        text = words("own_sets.delete_text", name=label_of(saved))
        self.ui.stack.push(Question(self.ui, words("own_sets.delete_title"), text, offers))

    def _delete(self, saved: SavedSet) -> None:
        ui = self.ui
        ui.change_settings(rule_sets=without_set(ui.settings.rule_sets, self._game.name, saved.name))
        if left := own_sets(ui, self._game):
            self._sets = left
        else:
            self.back()  # and it fades out with its last row
