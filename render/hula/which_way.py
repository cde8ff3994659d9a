"""Asks which of several ways the player means, by showing what each would leave on the table."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from functools import partial
from math import ceil

from pygame import FRect

from game.hula.moves import Attach, Plan
from game.hula.plans import resulting_meld
from game.hula.view import View
from render.art.cards import ASPECT
from render.base import theme
from render.base.geometry import centred, cut_bottom, rows
from render.hula.board import name_jokers
from render.hula.layout import card_offsets
from render.hula.words import move_cards
from render.ui.canvas import UiCanvas
from render.ui.context import Context
from render.ui.controls import Control
from render.ui.scene import Scene
from render.ui.widgets.buttons import Tone, key_cap, pressable
from render.ui.widgets.cards import still_card
from render.ui.widgets.sheet import pager, sheet

_CARD, _ROW = 54, 96
_PER_PAGE = 4


class WhichWay(Scene):
    is_overlay = True
    first_focus = "way:0"

    def __init__(
        self, ui: Context, view: View, plans: Sequence[Plan], choose: Callable[[Plan], None]
    ) -> None:
        super().__init__(ui)
        self.view, self.plans, self._choose = view, plans, choose
        self.page = 0

    def draw(self, canvas: UiCanvas) -> None:
        count, pages = min(len(self.plans), _PER_PAGE), ceil(len(self.plans) / _PER_PAGE)
        height = count * (_ROW + theme.GAP) - theme.GAP + (pages > 1) * (theme.TOUCH + theme.GAP)
        title = self.words("hula.which_place" if isinstance(self.plans[0][0], Attach) else "hula.which_way")
        body = sheet(canvas, title, 440, height, self.back)
        if pages > 1:
            foot, body = cut_bottom(body, theme.TOUCH, theme.GAP)
            pager(canvas, foot, self.page, pages, partial(setattr, self, "page"), arrows=True)
        shown = self.plans[self.page * _PER_PAGE :]
        for index, (plan, cell) in enumerate(zip(shown, rows(body, count, theme.GAP), strict=False)):
            target = Control(f"way:{index}", cell, partial(self._take, plan), (str(index + 1),))
            key_cap(canvas, str(index + 1), (cell.x + 24, cell.centery), pressable(canvas, target, Tone.ROW))
            self._draw_meld(canvas, centred((cell.centerx + 18, cell.centery), cell.w - 60, cell.h), plan)

    def _draw_meld(self, canvas: UiCanvas, area: FRect, plan: Plan) -> None:
        meld = resulting_meld(self.view, plan)
        width = min(_CARD, area.w / (card_offsets(meld, 1)[-1] + 1), area.h / ASPECT - 10)
        offsets = card_offsets(meld, width)
        added = {card for move in plan for card in move_cards(move) if card in self.view.hand}
        centres = [
            (area.centerx - offsets[-1] / 2 + offset, area.centery + (-4 if laid.card in added else 4))
            for laid, offset in zip(meld.cards, offsets, strict=True)
        ]
        for laid, centre in zip(meld.cards, centres, strict=True):
            still_card(
                canvas,
                self.ui.deck,
                laid.card,
                centre,
                width,
                ring=theme.GOLD if laid.card in added else None,
            )
        name_jokers(canvas, meld, centres, width)

    def _take(self, plan: Plan) -> None:
        self.back()
        self._choose(plan)
