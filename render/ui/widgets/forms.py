"""Rows of labelled choices."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from functools import partial
from math import ceil
from typing import Generic, TypeVar

from pygame import FRect

from render.base import theme
from render.base.geometry import centred, columns, cut_left, cut_right
from render.ui.canvas import UiCanvas
from render.ui.controls import Control, Role
from render.ui.widgets.buttons import Tone, icon_button, nothing, pressable
from render.ui.widgets.printed import list_line, rule

_CONTROL_SHARE = 0.66


T = TypeVar("T")
Ordered = TypeVar("Ordered", int, tuple[int, int])


@dataclass(frozen=True)
class Row:
    name: str
    label: str

    def draw(self, canvas: UiCanvas, rect: FRect) -> None:
        control, label = cut_right(rect, rect.w * _CONTROL_SHARE, theme.GAP)
        height = canvas.height_of(self.label, theme.SMALL_STRONG, label.w)
        canvas.paragraph(self.label, centred(label.center, label.w, height), theme.SMALL_STRONG)
        self.draw_control(canvas, control)

    def draw_control(self, canvas: UiCanvas, rect: FRect) -> None:
        raise NotImplementedError


@dataclass(frozen=True)
class Choice(Row, Generic[T]):
    value: T
    change: Callable[[T], object]
    choices: Sequence[tuple[T, str]]

    def draw_control(self, canvas: UiCanvas, rect: FRect) -> None:
        for (value, label), cell in zip(self.choices, columns(rect, len(self.choices), 4), strict=True):
            control = self.option(value, label, cell)
            ink = pressable(canvas, control, Tone.CHOSEN if control.chosen else Tone.ROW)
            canvas.label(label, cell.inflate(-theme.GAP, 0), theme.SMALL_STRONG, ink)

    def option(self, value: T, label: str, rect: FRect) -> Control:
        action, role = partial(self.change, value), Role.OPTION if self.label else Role.TAB
        return Control(f"{self.name}:{value}", label, rect, action, role=role, chosen=value == self.value)


@dataclass(frozen=True)
class Stepper(Row, Generic[Ordered]):
    value: Ordered
    change: Callable[[Ordered], object]
    steps: Sequence[Ordered]  # in rising order
    shown: str

    def draw_control(self, canvas: UiCanvas, rect: FRect) -> None:
        less, rest = cut_left(rect, theme.BUTTON)
        more, middle = cut_right(rest, theme.BUTTON)
        below = [step for step in self.steps if step < self.value][-1:]
        above = [step for step in self.steps if step > self.value][:1]
        for icon, sign, cell, step in (("minus", "−", less, below), ("plus", "+", more, above)):
            action = partial(self.change, step[0]) if step else nothing
            control = Control(f"{self.name}:{icon}", f"{self.label} {sign}", cell, action, lit=bool(step))
            icon_button(canvas, control, icon)
        canvas.label(self.shown, middle, theme.STRONG)


@dataclass(frozen=True)
class Switch(Row):
    value: bool
    change: Callable[[bool], object]
    note: str = ""

    def draw(self, canvas: UiCanvas, rect: FRect) -> None:
        flip = partial(self.change, not self.value)
        control = Control(self.name, self.label, rect, flip, role=Role.SWITCH, chosen=self.value)
        list_line(canvas, control, theme.CLEAR, theme.CLEAR)
        rule(canvas, rect.x, rect.right, rect.bottom + 2)
        track = centred((rect.right - 28, rect.centery), 48, 28)
        x, width = rect.x, track.x - rect.x - theme.GAP
        canvas.text(
            self.label,
            (x, rect.centery - (9 if self.note else 0)),
            theme.SMALL_STRONG,
            theme.TEXT,
            "left",
            width,
        )
        canvas.text(self.note, (x, rect.centery + 10), theme.NOTE, theme.QUIET, "left", width)
        switch_track(canvas, track, self.value)


def switch_track(canvas: UiCanvas, track: FRect, is_on: bool) -> None:
    canvas.box(track, theme.CHOSEN if is_on else theme.KEY_PRESSED, track.h, theme.PLATE_EDGE)
    travel, size = (track.w - track.h) / 2, track.h - 4
    knob = centred((track.centerx + (travel if is_on else -travel), track.centery), size, size)
    canvas.box(knob, theme.KEY_BRIGHT, knob.h, theme.PLATE_EDGE)
    if is_on:
        canvas.icon("check", knob.center, size * 0.6, theme.CHOSEN)


def form_height(count: int, column_count: int = 1) -> float:
    return ceil(count / column_count) * theme.FORM_ROW - (theme.FORM_ROW - theme.TOUCH)


def draw_form(canvas: UiCanvas, area: FRect, form: Sequence[Row], column_count: int = 1) -> None:
    depth, lanes = ceil(len(form) / column_count), columns(area, column_count, theme.MARGIN)
    for index, row in enumerate(form):
        lane = lanes[index // depth]
        row.draw(canvas, FRect(lane.x, area.y + index % depth * theme.FORM_ROW, lane.w, theme.TOUCH))


def tabs(
    canvas: UiCanvas,
    rect: FRect,
    name: str,
    choices: Sequence[tuple[T, str]],
    value: T,
    change: Callable[[T], object],
) -> None:
    Choice(name, "", value, change, choices).draw_control(canvas, rect)
