"""A second look at the last trick, and at the cards passed."""

from __future__ import annotations

from collections.abc import Sequence

from pygame import FRect

from game.core.cards import Hand
from game.hearts.rules import Trick
from game.hearts.view import View
from render.art.cards import ASPECT
from render.art.portraits import Mood
from render.base import theme
from render.base.geometry import columns, cut_bottom, cut_top
from render.base.gestures import Key
from render.table.roster import Roster
from render.ui.canvas import UiCanvas
from render.ui.context import Context
from render.ui.scene import Scene
from render.ui.widgets.buttons import chip
from render.ui.widgets.cards import card_row, portrait, still_card
from render.ui.widgets.sheet import sheet

_WIDTH, _CARD, _PASSED = 520, 100, 72
_TITLE, _PLAYER, _TAG = 34, 58, 36
_TRICK = _TITLE + _PLAYER + _CARD * ASPECT + _TAG + theme.PAD
_PASS = _TITLE + _PASSED * ASPECT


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
        height = (_TRICK + theme.GAP) * bool(self._trick) + _PASS * bool(view.passed)
        body = sheet(canvas, words("hearts.look_back"), _WIDTH, height, self.closing)
        if self._trick:
            section, body = cut_top(body, _TRICK, theme.GAP)
            self._draw_trick(canvas, section, self._trick)
        if view.passed:
            left, right = columns(body, 2, theme.PAD)
            self._draw_cards(canvas, left, words("hearts.passed_to", name=names[view.receiver]), view.passed)
            if view.received:
                giver = names[view.giver]
                self._draw_cards(canvas, right, words("hearts.received", name=giver), view.received)

    def _draw_trick(self, canvas: UiCanvas, area: FRect, trick: Trick) -> None:
        """On a piece of the felt: who played each card above it, and what it did beneath."""
        words, roster = self.words, self._roster
        title, felt = cut_top(area, _TITLE - theme.GAP, 4)
        canvas.label(words("hearts.last_trick"), title, theme.SMALL_STRONG, theme.QUIET)
        canvas.box(felt, theme.CHOSEN, theme.RADIUS, theme.METAL)
        cells = columns(felt.inflate(-theme.GAP, -theme.PAD), len(trick.cards), 4)
        for (seat, card), cell in zip(trick.plays, cells, strict=True):
            player, cell = cut_top(cell, _PLAYER, 4)
            tag, cell = cut_bottom(cell, _TAG - 4)
            took = seat == trick.winner
            mood = Mood.WINCE if took and trick.points else Mood.CALM
            portrait(canvas, roster.characters[seat], (player.centerx, player.y + 19), 38, mood)
            canvas.label(roster.names[seat], cut_bottom(player, 18)[0], theme.SMALL_STRONG, theme.INVERSE)
            still_card(canvas, self.ui.deck, card, cell.center, min(_CARD, cell.w - 4))
            tags = [words("hearts.led")] * (seat == trick.leader) + [words("look_back.took")] * took
            if took:
                chip(canvas, " · ".join(tags), (tag.centerx, tag.centery + 3), style=theme.CAPTION)
            elif tags:
                canvas.label(tags[0], tag.move(0, 3), theme.CAPTION, theme.INVERSE)

    def _draw_cards(self, canvas: UiCanvas, area: FRect, caption: str, cards: Hand) -> None:
        title, row = cut_top(area, _TITLE)
        canvas.label(caption, title, theme.SMALL_STRONG, theme.QUIET)
        card_row(canvas, self.ui.deck, cards, row, _PASSED, spread=0.8)
