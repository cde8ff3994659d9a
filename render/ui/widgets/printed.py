"""What is printed straight onto card stock, with no box round it: rules, lines of a list, and tabs."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from functools import partial
from typing import TypeVar

from pygame import FRect

from render.base import theme
from render.base.geometry import columns
from render.ui.canvas import UiCanvas
from render.ui.controls import Control, Role

T = TypeVar("T")
_SHORTEST_RULE = 28


def rule(canvas: UiCanvas, left: float, right: float, y: float, ink: theme.Colour = theme.INLAY_EDGE) -> None:
    canvas.box(FRect(left, y - 0.5, right - left, 1), ink, 0)


def ruled_heading(canvas: UiCanvas, rect: FRect, text: str, aside: str = "") -> None:
    """A rule runs from the heading to the aside."""
    right = rect.right - canvas.label(aside, rect, theme.NOTE, theme.QUIET, "right") - theme.GAP * bool(aside)
    left = rect.x + canvas.text(text, rect.midleft, theme.SMALL_STRONG, theme.TEXT, "left", right - rect.x)
    if right - left > _SHORTEST_RULE:
        rule(canvas, left + theme.GAP, right, rect.centery + 1, theme.METAL)


def list_line(
    canvas: UiCanvas,
    control: Control,
    chosen: theme.Colour = theme.ROW_BEST,
    edge: theme.Colour = theme.METAL,
) -> None:
    """The ground of a control that is bare until it is chosen or pointed at."""
    controls, rect = canvas.controls, control.rect.inflate(0, -2)
    controls.add(control)
    if control.chosen and chosen != theme.CLEAR:
        canvas.box(rect, chosen, theme.GAP, edge)
    elif control.name in (controls.hovered, controls.pressed):
        canvas.box(rect, theme.ROW, theme.GAP)
    if controls.has_focus(control.name):
        canvas.ring(rect.inflate(2, 2), theme.TEXT)


def printed_tabs(
    canvas: UiCanvas,
    rect: FRect,
    name: str,
    choices: Sequence[tuple[T, str]],
    value: T,
    change: Callable[[T], object],
) -> None:
    """Words on one rule, with a bar under the one that is chosen."""
    rule(canvas, rect.x, rect.right, rect.bottom - 1, theme.METAL)
    for (each, label), cell in zip(choices, columns(rect, len(choices), 0), strict=True):
        control = Control(
            f"{name}:{each}", label, cell, partial(change, each), role=Role.TAB, chosen=each == value
        )
        list_line(canvas, control, theme.ROW, theme.CLEAR)
        if control.chosen:
            canvas.box(FRect(cell.x, cell.bottom - 4, cell.w, 4), theme.CHOSEN, 2)
        ink = theme.TEXT if control.chosen else theme.QUIET
        canvas.label(label, cell.inflate(-theme.GAP, 0), theme.SMALL_STRONG, ink)
