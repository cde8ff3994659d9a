"""A button for the lesser ways on: an icon over a word, with no body until it is pointed at."""

from __future__ import annotations

from render.base import theme
from render.ui.canvas import UiCanvas
from render.ui.controls import Control
from render.ui.widgets.buttons import Tone, pressable

_ICON, _LABEL = 20, theme.Type(13, True)


def bare_button(canvas: UiCanvas, control: Control, icon: str) -> None:
    controls, rect = canvas.controls, control.rect
    if control.name in (controls.hovered, controls.pressed) or controls.has_focus(control.name):
        pressable(canvas, control, Tone.ON_FELT)
    else:
        controls.add(control)
    canvas.icon(icon, (rect.centerx, rect.centery - 9), _ICON, theme.METAL)
    canvas.text(control.label, (rect.centerx, rect.centery + 12), _LABEL, theme.QUIET, width=rect.w - 6)
