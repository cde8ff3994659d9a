"""Asks which of several ways the player means, by showing what each would leave on the table."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from functools import partial
from math import ceil
from typing import NamedTuple

from pygame import FRect

from game.core.cards import Card
from game.hula.melds import Meld
from game.hula.moves import LayMeld, Plan, Thank
from game.hula.plans import resulting_melds
from game.hula.view import View
from game.hula.words import move_cards
from render.art.cards import ASPECT
from render.base import theme
from render.base.geometry import centred, columns, cut_right, cut_top, rows
from render.hula.melds import NAME_HEIGHT, card_offsets, name_jokers, span
from render.ui.canvas import UiCanvas
from render.ui.context import Context
from render.ui.controls import Control, Role
from render.ui.scene import Scene
from render.ui.widgets.buttons import Tone, icon_button, pressable
from render.ui.widgets.cards import still_card
from render.ui.widgets.note import Note, draw_note

_CARD, _ROW, _GAP, _PAD = 44, 72, 4, 8
_LONGEST = 4  # a longer run is closed up to the length of this many cards
_ONE_ROW_FROM = 400
_PER_PAGE = 4
_MOST_AT_ONCE = 2 * _PER_PAGE  # two jokers have hundreds of ways, so more are asked a meld at a time
_APART = 0.3  # between two melds, in card widths


@dataclass(frozen=True)
class Choices(Note):
    """A note with pictures to choose from, which says itself how tall it is."""

    count: int = 0

    def grid(self, width: float) -> tuple[int, int]:
        """Columns and rows."""
        across = self.count if width >= _ONE_ROW_FROM else 1 if self.count <= 2 else 2
        return across, ceil(self.count / across)

    def height(self, width: float) -> float:
        return 2 * _PAD + theme.LEAST_TOUCH + self.grid(width)[1] * (_ROW + _GAP)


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

    @property
    def note(self) -> Choices:
        return Choices("", ink=theme.TEXT, count=min(len(self.answers), _PER_PAGE))

    def draw(self, canvas: UiCanvas) -> None:
        note, place = self.note, canvas.note_place
        if place is None:  # another scene has opened over it
            return
        draw_note(canvas, place, note)
        canvas.use_ground(paper=True)
        head, body = cut_top(place.inflate(-2 * _PAD, -2 * _PAD), theme.LEAST_TOUCH, _GAP)
        self._draw_head(canvas, head)
        across, down = note.grid(place.w)
        cells = [cell for line in rows(body, down, _GAP) for cell in columns(line, across, _PAD)]
        for index, (answer, cell) in enumerate(
            zip(self.answers[self.page * _PER_PAGE :], cells, strict=False)
        ):
            label = ", ".join(" ".join(laid.label for laid in meld.cards) for meld in answer.melds)
            take = partial(self._take, answer.plans)
            control = Control(f"way:{index}", label, cell, take, (str(index + 1),), role=Role.OPTION)
            pressable(canvas, control, Tone.ROW)
            canvas.box(cell, theme.CLEAR, theme.RADIUS, theme.QUIET)  # or the melds read as one long row
            self._draw_melds(canvas, cell.inflate(-1.5 * _PAD, -_PAD), answer.melds)

    def _draw_head(self, canvas: UiCanvas, head: FRect) -> None:
        key, head = cut_right(head, head.h, _GAP)
        icon_button(canvas, self.closing.control(key), "close")
        if (pages := ceil(len(self.answers) / _PER_PAGE)) > 1:
            key, head = cut_right(head, head.h, _GAP)
            turn = partial(setattr, self, "page", (self.page + 1) % pages)
            more = Control("forward", self.words("controls.forward"), key, turn, ("pagedown",))
            icon_button(canvas, more, "forward")
        head = head.inflate(-_PAD, 0)
        style = theme.STRONG if canvas.width_of(self.title, theme.STRONG) <= head.w else theme.SMALL_STRONG
        height = canvas.height_of(self.title, style, head.w)
        canvas.paragraph(self.title, centred(head.center, head.w, height), style)

    def _draw_melds(self, canvas: UiCanvas, area: FRect, melds: Sequence[Meld]) -> None:
        longest = _LONGEST if area.w < _ONE_ROW_FROM / 2 else 2 * _LONGEST
        spans = [span(min(len(meld.cards), longest)) for meld in melds]
        across = sum(spans) + _APART * (len(melds) - 1)
        named = NAME_HEIGHT * any(laid.card.is_joker for meld in melds for laid in meld.cards)
        width = int(min(_CARD, area.w / across, (area.h - named) / ASPECT))
        x, y = area.centerx - (across - 1) * width / 2, area.centery - named / 2 - 1
        for meld, length in zip(melds, spans, strict=True):
            centres = [(x + offset, y) for offset in card_offsets(meld, width, length * width)]
            for laid, centre in zip(meld.cards, centres, strict=True):
                ring = theme.GOLD if laid.card in self.view.hand else canvas.paint_of(theme.KEY_PRESSED)
                still_card(canvas, self.ui.deck, laid.card, centre, width, ring=ring)
            name_jokers(canvas, meld, centres, width)
            x += (length + _APART) * width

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
