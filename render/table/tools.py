"""The small buttons in the table's top corners."""

from __future__ import annotations

from collections.abc import Sequence
from typing import NamedTuple

from pygame import FRect

from render.base import theme
from render.ui.canvas import UiCanvas
from render.ui.controls import Action, Control
from render.ui.widgets.buttons import nothing, tool_button

_PITCH = theme.TOUCH + 4


class Tool(NamedTuple):
    icon: str
    key: str
    action: Action
    lit: bool = True
    chosen: bool = False


def left_tool_rect(index: int) -> FRect:
    return FRect(theme.EDGE + index * _PITCH, theme.EDGE, theme.TOUCH, theme.TOUCH)


def draw_tool(canvas: UiCanvas, tool: Tool, rect: FRect) -> None:
    control = Control(tool.icon, rect, tool.action if tool.lit else nothing, (tool.key,), tool.lit)
    tool_button(canvas, control, tool.icon, tool.chosen)


def draw_tools(canvas: UiCanvas, left: Sequence[Tool], right: Sequence[Tool]) -> None:
    across = canvas.size[0] - 2 * theme.EDGE - theme.TOUCH - (len(right) - 1) * _PITCH
    for shift, tools in ((0, left), (across, right)):
        for index, tool in enumerate(tools):
            draw_tool(canvas, tool, left_tool_rect(index).move(shift, 0))
