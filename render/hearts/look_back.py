"""A second look at the last trick, and at the cards passed."""

from __future__ import annotations

from collections.abc import Sequence

from pygame import FRect

from game.core.cards import Hand
from game.hearts.rules import Trick
from game.hearts.view import View
from render.art.cards import ASPECT
from render.base import theme
from render.base.geometry import columns, cut_top
from render.base.gestures import Key
from render.table.roster import Roster
from render.ui.canvas import UiCanvas
from render.ui.context import Context
from render.ui.scene import Scene
from render.ui.widgets.buttons import chip
from render.ui.widgets.cards import card_row
from render.ui.widgets.sheet import sheet

_CARD = 84
_SECTION = 34 + _CARD * ASPECT


class LookBackScene(Scene):
    is_overlay = True
    first_focus = "close"

    def __init__(self, ui: Context, view: View, tricks: Sequence[Trick], roster: Roster) -> None:
        super().__init__(ui)
        self._roster = roster
        self._view, self._trick = view, tricks[-1] if tricks else None

    def handle_key(self, key: Key) -> None:
        super().handle_key(Key("esc") if key.name == "l" else key)

    def draw(self, canvas: UiCanvas) -> None:
        view, words, names = self._view, self.words, self._roster.names
        height = (_SECTION + 44) * bool(self._trick) + _SECTION * bool(view.passed)
        body = sheet(canvas, words("hearts.look_back"), 440, height, self.closing)
        if self._trick:
            section, body = cut_top(body, _SECTION, 44)
            self._draw_trick(canvas, section, self._trick)
        if view.passed:
            left, right = columns(cut_top(body, _SECTION)[0], 2, theme.PAD)
            self._draw_cards(canvas, left, words("hearts.passed_to", name=names[view.receiver]), view.passed)
            if view.received:
                giver = names[view.giver]
                self._draw_cards(canvas, right, words("hearts.received", name=giver), view.received)

    def _draw_trick(self, canvas: UiCanvas, area: FRect, trick: Trick) -> None:
        title, row = cut_top(area, 26, theme.GAP)
        canvas.label(self.words("hearts.last_trick"), title, theme.SMALL_STRONG, theme.QUIET, "left")
        centres = card_row(canvas, self.ui.deck, trick.cards, row, _CARD, spread=1.3)
        for (seat, card), (x, _) in zip(trick.plays, centres, strict=True):
            canvas.text(self._roster.names[seat], (x, row.bottom + 16), theme.SMALL_STRONG, width=_CARD + 16)
            if card == trick.best:
                chip(canvas, "", (x + _CARD / 2 - 4, row.top + 4), ink=theme.MOONLIGHT, icon="crown")

    def _draw_cards(self, canvas: UiCanvas, area: FRect, caption: str, cards: Hand) -> None:
        title, row = cut_top(area, 26, theme.GAP)
        canvas.label(caption, title, theme.SMALL_STRONG, theme.QUIET, "left")
        card_row(canvas, self.ui.deck, cards, row, _CARD, anchor=0)
