"""Every option of a game, in tabs, each with a line that explains it."""

from __future__ import annotations

from collections.abc import Callable
from functools import partial

from pygame import FRect

from game.core.options import Options
from game.core.rule_sets import Offered, RuleSets
from game.text.language import Catalogue
from render.base import theme
from render.base.geometry import cut_top
from render.ui.canvas import UiCanvas
from render.ui.widgets.forms import Choice, Row, Stepper, Switch
from render.ui.widgets.printed import printed_tabs, rule

_MOST_SIDE_BY_SIDE = 4
_NOTE, _SWITCH_ROW = 26, 56
_CHOICE_ROW = theme.TOUCH + _NOTE + theme.GAP


class OptionForm:
    def __init__(self, sets: RuleSets, choose: Callable[[Options], object]) -> None:
        self._sets, self._choose = sets, choose
        self._group = next(iter(sets.groups))
        tallest = max(sum(map(_height_of, group)) for group in sets.groups.values())
        self.height = theme.TOUCH + theme.GAP + tallest - theme.GAP

    def draw(self, canvas: UiCanvas, words: Catalogue, area: FRect, options: Options) -> None:
        head, area = cut_top(area, theme.TOUCH, theme.GAP)
        groups = [(group, words(f"option_group.{group}")) for group in self._sets.groups]
        printed_tabs(canvas, head, "group", groups, self._group, partial(setattr, self, "_group"))
        for option in self._sets.groups[self._group]:
            place, area = cut_top(area, _height_of(option))
            line, below = cut_top(place, theme.TOUCH)
            self._row(words, option, options).draw(canvas, line)
            if option.values:
                note = cut_top(below, _NOTE)[0]
                text = self._sets.note(words, option, getattr(options, option.name))
                canvas.label(text, note, theme.NOTE, theme.QUIET, "left")
                rule(canvas, note.left, note.right, note.bottom + 2)

    def _row(self, words: Catalogue, option: Offered, options: Options) -> Row:
        def change(value: object) -> None:
            self._choose(options.changed(**option.changes(value)))

        sets, value = self._sets, getattr(options, option.name)
        head = (option.name, sets.label(words, option), value, change)
        if not option.values:
            return Switch(*head, sets.note(words, option))
        if len(option.values) > _MOST_SIDE_BY_SIDE:
            return Stepper(*head, list(map(int, option.values)), sets.value_label(words, option, value))
        return Choice(*head, [(each, sets.value_label(words, option, each)) for each in option.values])


def _height_of(option: Offered) -> float:
    return _CHOICE_ROW if option.values else _SWITCH_ROW
