"""Buttons."""

from __future__ import annotations

from enum import Enum

from pygame import FRect

from render.base import theme
from render.base.geometry import Point, centred
from render.base.theme import Colour
from render.ui.canvas import UiCanvas
from render.ui.controls import Action, Control

_ICON = 22
_KEY_LABELS = {
    "esc": "Esc",
    "enter": "Enter",
    "left": "←",
    "right": "→",
    "up": "↑",
    "down": "↓",
    "pageup": "PgUp",
    "pagedown": "PgDn",
}


class Tone(Enum):
    """Fills at rest, under the pointer and pressed; then the ink."""

    PLAIN = (theme.KEY, theme.KEY_BRIGHT, theme.KEY_PRESSED, theme.TEXT)
    NEXT = (theme.GOLD, theme.GOLD_BRIGHT, theme.GOLD_PRESSED, theme.ON_LIGHT)
    CHOSEN = (theme.TEXT, theme.TEXT, theme.QUIET, theme.ON_LIGHT)
    ON_FELT = (theme.PLATE, theme.KEY, theme.KEY_PRESSED, theme.TEXT)
    ROW = (theme.ROW, theme.KEY, theme.KEY_PRESSED, theme.TEXT)
    DANGER = (theme.DANGER, theme.DANGER_BRIGHT, theme.DANGER, theme.TEXT)


def pressable(
    canvas: UiCanvas, control: Control, tone: Tone = Tone.PLAIN, radius: float = theme.RADIUS, seam: float = 0
) -> Colour:
    """A button's body with nothing on it. Gives the ink to write on it with.

    It is drawn smaller by `seam` than it is to the touch.
    """
    controls, rect = canvas.controls, control.rect.inflate(-seam, -seam) if seam else control.rect
    controls.add(control)
    if not control.lit:
        canvas.box(rect, theme.KEY_UNLIT, radius, theme.INLAY_EDGE)
        return theme.UNLIT
    rest, hovered, pressed, ink = tone.value
    fill = (
        pressed if controls.pressed == control.name else hovered if controls.hovered == control.name else rest
    )
    canvas.box(rect, fill, radius, theme.PLATE_EDGE)
    if controls.has_focus(control.name):
        canvas.ring(rect.inflate(8, 8), theme.TEXT, radius + 4)
    return ink


def button(
    canvas: UiCanvas,
    control: Control,
    label: str = "",
    icon: str = "",
    tone: Tone = Tone.PLAIN,
    cap: bool = False,
    style: theme.Type = theme.STRONG,
) -> None:
    """With `cap`, the button shows its key."""
    ink, rect = pressable(canvas, control, tone), control.rect
    key = _key_label(control) if cap else ""
    lead = (_ICON + (theme.GAP if label else 0)) if icon else 0
    tail = _cap_width(canvas, key) + theme.GAP if key else 0
    room = rect.w - lead - tail - theme.GAP * 1.5
    width = min(canvas.width_of(label, style), room) if label else 0
    x = rect.centerx - (lead + width + tail) / 2
    if icon:
        canvas.icon(icon, (x + _ICON / 2, rect.centery), _ICON, ink)
    canvas.text(label, (x + lead + width / 2, rect.centery), style, ink, width=room)
    if key:
        key_cap(canvas, key, (x + lead + width + theme.GAP + _cap_width(canvas, key) / 2, rect.centery), ink)


def stacked_button(
    canvas: UiCanvas, control: Control, label: str, icon: str, tone: Tone, cap: bool = True
) -> None:
    """The icon and key above the label, where there is no room for them side by side."""
    ink, rect = pressable(canvas, control, tone), control.rect
    top = rect.centery - 11
    canvas.icon(icon, (rect.centerx - (13 if cap else 0), top), _ICON - 2, ink)
    if cap:
        key_cap(canvas, _key_label(control), (rect.centerx + 13, top), ink)
    canvas.text(label, (rect.centerx, rect.centery + 14), theme.SMALL_STRONG, ink, width=rect.w - theme.GAP)


def tool_button(canvas: UiCanvas, control: Control, icon: str, chosen: bool = False) -> None:
    """A square button on the felt, with its key beneath the icon."""
    ink, rect = pressable(canvas, control, Tone.CHOSEN if chosen else Tone.ON_FELT), control.rect
    canvas.icon(icon, (rect.centerx, rect.centery - 7), _ICON, ink)
    key_ink = theme.QUIET if ink == theme.TEXT else ink
    canvas.text(_key_label(control), (rect.centerx, rect.centery + 14), theme.CAPTION, key_ink)


def icon_button(
    canvas: UiCanvas, icon: str, centre: Point, action: Action, *keys: str, lit: bool = True
) -> None:
    control = Control(icon, centred(centre, theme.TOUCH, theme.TOUCH), action if lit else nothing, keys, lit)
    button(canvas, control, icon=icon)


def key_cap(canvas: UiCanvas, key: str, centre: Point, ink: Colour) -> None:
    canvas.box(centred(centre, _cap_width(canvas, key), 20), theme.CLEAR, 5, (*ink[:3], 130))
    canvas.text(key, centre, theme.CAPTION, ink)


def chip(
    canvas: UiCanvas,
    text: str,
    centre: Point,
    fill: Colour = theme.PANEL,
    ink: Colour = theme.TEXT,
    icon: str = "",
    style: theme.Type = theme.SMALL_STRONG,
) -> FRect:
    """A small label on a pill."""
    lead = 17 if icon else 0
    width = canvas.width_of(text, style) + lead if text else lead - 7
    rect = centred(centre, max(24, width + style.size - 1), 24)
    canvas.box(rect, fill, rect.h, theme.PLATE_EDGE)
    if icon:
        canvas.icon(icon, (rect.x + 14 if text else rect.centerx, rect.centery), 15, ink)
    canvas.text(text, (centre[0] + lead / 2, centre[1]), style, ink)
    return rect


def nothing() -> None:
    pass


def _key_label(control: Control) -> str:
    return _KEY_LABELS.get(control.keys[0], control.keys[0].upper())


def _cap_width(canvas: UiCanvas, key: str) -> float:
    return max(20, canvas.width_of(key, theme.CAPTION) + 10)
