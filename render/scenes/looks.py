"""Choosing the felt and the cards' back from the things themselves."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from functools import partial

from pygame import FRect

from game.core.cards import cards
from game.storage.settings import BACKS, FELTS
from render.art.backs import draw_back
from render.art.cards import ASPECT
from render.base import theme
from render.base.geometry import centred, clamp, columns, cut_bottom, cut_left, cut_top
from render.ui.canvas import UiCanvas
from render.ui.context import Context
from render.ui.controls import Control, Role
from render.ui.widgets.buttons import chip
from render.ui.widgets.cards import COMPACT_BELOW, card_fan
from render.ui.widgets.mat import felt_mat

_SAMPLE = cards("TC JD QS KH")
_NAME, _WIDEST_BACK, _SAMPLE_WIDTH = 34, 68, 72


def draw_looks(canvas: UiCanvas, ui: Context, area: FRect) -> None:
    """A strip of each felt, over a table that shows the backs beside the faces as they now are."""
    felts, table = cut_top(area, theme.BUTTON, theme.GAP)
    with canvas.ground(paper=False):
        for felt, control in _options(ui, "felt", FELTS, columns(felts, len(FELTS), theme.GAP)):
            felt_mat(canvas, control.rect, felt)
            _draw_name(canvas, control, control.rect)
        felt_mat(canvas, table)
        backs, faces = cut_left(table.inflate(-theme.MARGIN, -theme.MARGIN), table.w * 0.54)
        for back, control in _options(ui, "back", BACKS, columns(backs, len(BACKS), 0)):
            name, card = cut_bottom(control.rect, _NAME)
            width = min(_WIDEST_BACK, card.w - theme.PAD)
            canvas.picture(("back", back), card.center, width, partial(draw_back, back), ASPECT)
            _draw_name(canvas, control, name)
        card_fan(canvas, ui.deck, _SAMPLE, faces.center, clamp(faces.w // 2.7, COMPACT_BELOW, _SAMPLE_WIDTH))


def _options(
    ui: Context, setting: str, values: Sequence[str], cells: Sequence[FRect]
) -> Iterator[tuple[str, Control]]:
    for value, cell in zip(values, cells, strict=True):
        label, choose = ui.words(f"settings.choice.{value}"), partial(ui.change_settings, **{setting: value})
        chosen = getattr(ui.settings, setting) == value
        yield value, Control(f"{setting}:{value}", label, cell, choose, role=Role.OPTION, chosen=chosen)


def _draw_name(canvas: UiCanvas, control: Control, rect: FRect) -> None:
    controls = canvas.controls
    controls.add(control)
    if control.chosen:
        chip(canvas, control.label, rect.center, theme.CHOSEN, theme.INVERSE)
    elif control.name in (controls.hovered, controls.pressed):
        chip(canvas, control.label, rect.center)
    else:
        canvas.label(control.label, rect, theme.SMALL_STRONG)
    if controls.has_focus(control.name):
        canvas.ring(centred(rect.center, control.rect.w - 12, _NAME), theme.TEXT)
