"""Asks which of several ways the player means, by showing what each would leave on the table."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from functools import partial
from math import ceil
from typing import NamedTuple

from pygame import FRect

from game.core.cards import Card
from game.hula.melds import Meld
from game.hula.moves import LayMeld, Plan, Thank
from game.hula.plans import resulting_melds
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
_MOST_AT_ONCE = 2 * _PER_PAGE  # two jokers have hundreds of ways, so more are asked a meld at a time
_APART = 0.45  # between two melds, in card widths


class _Answer(NamedTuple):
    melds: Sequence[Meld]
    plans: list[Plan]


class WhichWay(Scene):
    is_overlay = True
    first_focus = "way:0"

    def __init__(
        self, ui: Context, view: View, plans: Sequence[Plan], choose: Callable[[Plan], None]
    ) -> None:
        super().__init__(ui)
        self.view, self.plans, self._choose = view, plans, choose
        self.page = 0
        results = [resulting_melds(view, plan) for plan in plans]
        shared = set.intersection(*({meld.shape for meld in melds} for melds in results))
        pictures = [[meld for meld in melds if meld.shape not in shared] for melds in results]
        self.title = self.words(_question(view, plans, pictures))
        self.answers = [_Answer(melds, [plan]) for melds, plan in zip(pictures, plans, strict=True)]
        if len(plans) > _MOST_AT_ONCE:
            self.answers = _for_one_card(view, self.answers)

    def draw(self, canvas: UiCanvas) -> None:
        count, pages = min(len(self.answers), _PER_PAGE), ceil(len(self.answers) / _PER_PAGE)
        height = count * (_ROW + theme.GAP) - theme.GAP + (pages > 1) * (theme.TOUCH + theme.GAP)
        body = sheet(canvas, self.title, 440, height, self.closing)
        if pages > 1:
            foot, body = cut_bottom(body, theme.TOUCH, theme.GAP)
            pager(canvas, self.words, foot, self.page, pages, partial(setattr, self, "page"), arrows=True)
        shown = self.answers[self.page * _PER_PAGE :]
        for index, (answer, cell) in enumerate(zip(shown, rows(body, count, theme.GAP), strict=False)):
            target = Control(
                f"way:{index}", str(index + 1), cell, partial(self._take, answer.plans), (str(index + 1),)
            )
            key_cap(canvas, str(index + 1), (cell.x + 24, cell.centery), pressable(canvas, target, Tone.ROW))
            area = centred((cell.centerx + 18, cell.centery), cell.w - 60, cell.h)
            self._draw_melds(canvas, area, answer.melds)

    def _draw_melds(self, canvas: UiCanvas, area: FRect, melds: Sequence[Meld]) -> None:
        spans = [card_offsets(meld, 1)[-1] + 1 + _APART for meld in melds]
        across = sum(spans) - _APART
        width = min(_CARD, area.w / across, area.h / ASPECT - 10)
        x = area.centerx - (across - 1) * width / 2
        for meld, span in zip(melds, spans, strict=True):
            centres = []
            for laid, offset in zip(meld.cards, card_offsets(meld, width), strict=True):
                is_added = laid.card in self.view.hand
                centres.append((x + offset, area.centery + (-4 if is_added else 4)))
                ring = theme.GOLD if is_added else None
                still_card(canvas, self.ui.deck, laid.card, centres[-1], width, ring=ring)
            name_jokers(canvas, meld, centres, width)
            x += span * width

    def _take(self, plans: Sequence[Plan]) -> None:
        self.back()
        if len(plans) > 1:
            self.ui.stack.push(WhichWay(self.ui, self.view, plans, self._choose))
        else:
            self._choose(plans[0])


def _for_one_card(view: View, answers: Sequence[_Answer]) -> list[_Answer]:
    """The melds that one of the cards could end in, each with the plans that lead to it."""

    def from_hand(meld: Meld) -> list[Card]:
        return [laid.card for laid in meld.cards if laid.card in view.hand]

    first = min(card for answer in answers for meld in answer.melds for card in from_hand(meld))
    grouped: dict[object, _Answer] = {}
    for answer in answers:
        for meld in answer.melds:
            if first.is_joker or first in from_hand(meld):  # jokers sort last, so then only they differ
                grouped.setdefault(meld.shape, _Answer([meld], [])).plans.extend(answer.plans)
    return sorted(grouped.values(), key=lambda answer: len(from_hand(answer.melds[0])))


def _question(view: View, plans: Sequence[Plan], pictures: Sequence[Sequence[Meld]]) -> str:
    from_hand = [
        [laid for meld in melds for laid in meld.cards if laid.card in view.hand] for melds in pictures
    ]
    cards = {frozenset(laid.card for laid in each if not laid.card.is_joker) for each in from_hand}
    if len(cards) > 1 and isinstance(plans[0][0], Thank):
        return "hula.which_thank"
    jokers = {
        frozenset(laid.stands_for for meld in melds for laid in meld.cards if laid.card.is_joker)
        for melds in pictures
    }
    if len(jokers) > 1 and any(card.is_joker for move in plans[0] for card in move_cards(move)):
        return "hula.which_card"
    return "hula.which_way" if isinstance(plans[0][0], LayMeld | Thank) else "hula.which_place"
