"""Names a control's key, while the pointer or the keyboard rests on it."""

from __future__ import annotations

from game.text.language import Catalogue
from render.base import theme
from render.base.geometry import centred
from render.ui.canvas import UiCanvas
from render.ui.controls import Controls

_KEY_NAMES = {
    "esc": "Esc",
    "enter": "Enter",
    "left": "←",
    "right": "→",
    "up": "↑",
    "down": "↓",
    "pageup": "PgUp",
    "pagedown": "PgDn",
}
_HEIGHT = 20


def draw_tooltip(canvas: UiCanvas, controls: Controls, words: Catalogue) -> None:
    """Across the control's top edge, where it hides next to nothing."""
    control = controls.named(controls.tip)
    if control is None or not control.keys:
        return
    text = words("controls.key", name=_KEY_NAMES.get(control.keys[0], control.keys[0].upper()))
    width = canvas.width_of(text, theme.CAPTION) + 12
    tag = centred((control.rect.centerx, control.rect.top - 2), width, _HEIGHT).clamp(canvas.rect)
    canvas.box(tag, theme.ON_LIGHT, 6, theme.ON_DARK)
    canvas.text(text, tag.center, theme.CAPTION, theme.ON_DARK)
