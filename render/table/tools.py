"""The small buttons in the table's top corners."""

from __future__ import annotations

from collections.abc import Sequence
from typing import NamedTuple

from game.text.language import Catalogue
from render.base import theme
from render.table.frame import tool_places
from render.ui.canvas import UiCanvas
from render.ui.controls import Action, Control, Role
from render.ui.widgets.buttons import Tone, nothing, stacked_button


class Tool(NamedTuple):
    name: str  # its word is `tools.<name>` in the catalogues
    icon: str
    key: str
    action: Action
    lit: bool = True
    is_on: bool | None = None  # for a switch


def draw_tools(canvas: UiCanvas, words: Catalogue, left: Sequence[Tool], right: Sequence[Tool]) -> None:
    for tool, rect in zip((*left, *right), tool_places(canvas.size, len(left), len(right)), strict=True):
        action, role = (
            tool.action if tool.lit else nothing,
            Role.BUTTON if tool.is_on is None else Role.SWITCH,
        )
        label, is_on = words(f"tools.{tool.name}"), bool(tool.is_on)
        control = Control(tool.name, label, rect, action, (tool.key,), tool.lit, role=role, chosen=is_on)
        stacked_button(canvas, control, tool.icon, Tone.CHOSEN if is_on else Tone.ON_FELT, theme.CAPTION)
