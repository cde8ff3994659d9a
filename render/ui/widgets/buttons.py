"""Buttons."""

from __future__ import annotations

from enum import Enum
from functools import partial

from pygame import FRect

from render.art.seat_trim import draw_tip
from render.base import theme
from render.base.geometry import Point, centred
from render.base.theme import Colour
from render.ui.canvas import UiCanvas
from render.ui.controls import Control

_ICON = 22


class Tone(Enum):
    """Fills at rest, under the pointer and pressed; the ink; and whether it stands out from its ground."""

    PLAIN = (theme.KEY, theme.KEY_BRIGHT, theme.KEY_PRESSED, theme.TEXT, True)
    NEXT = (theme.GOLD, theme.GOLD_BRIGHT, theme.GOLD_PRESSED, theme.ON_LIGHT, True)
    CHOSEN = (theme.CHOSEN, theme.CHOSEN, theme.QUIET, theme.INVERSE, True)
    ON_FELT = (theme.PLATE, theme.KEY, theme.KEY_PRESSED, theme.TEXT, False)
    ROW = (theme.ROW, theme.KEY, theme.KEY_PRESSED, theme.TEXT, False)
    DANGER = (theme.DANGER, theme.DANGER_BRIGHT, theme.DANGER, theme.ON_DARK, True)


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
    look: tuple[Colour, Colour, Colour, Colour, bool] = tone.value
    rest, hovered, pressed, ink, is_raised = look
    is_pressed = controls.pressed == control.name
    fill = pressed if is_pressed else hovered if controls.hovered == control.name else rest
    if is_raised and not is_pressed:
        canvas.raised_box(rect, fill, radius, theme.PLATE_EDGE)
    else:
        canvas.box(rect, fill, radius, theme.PLATE_EDGE)
    if controls.has_focus(control.name):
        canvas.ring(rect.inflate(8, 8), theme.TEXT, radius + 4)
    return ink


def button(
    canvas: UiCanvas,
    control: Control,
    icon: str = "",
    tone: Tone = Tone.PLAIN,
    style: theme.Type = theme.STRONG,
) -> None:
    ink, rect = pressable(canvas, control, tone), control.rect
    lead = _ICON + theme.GAP if icon else 0
    room = rect.w - lead - theme.GAP * 1.5
    width = min(canvas.width_of(control.label, style), room)
    x, y = rect.centerx - (lead + width) / 2, rect.centery - 1
    if icon:
        canvas.icon(icon, (x + _ICON / 2, y), _ICON, ink)
    canvas.text(control.label, (x + lead + width / 2, y), style, ink, width=room)


def stacked_button(
    canvas: UiCanvas, control: Control, icon: str, tone: Tone, style: theme.Type = theme.SMALL_STRONG
) -> None:
    """The icon above the label, where there is no room for them side by side."""
    ink, rect = pressable(canvas, control, tone), control.rect
    canvas.icon(icon, (rect.centerx, rect.centery - style.size * 0.7), _ICON - 2, ink)
    canvas.text(control.label, (rect.centerx, rect.centery + 11), style, ink, width=rect.w - 6)


def icon_button(canvas: UiCanvas, control: Control, icon: str, tone: Tone = Tone.PLAIN) -> None:
    """For the few signs that everyone knows: close, plus, minus and the pager's arrows."""
    canvas.icon(icon, control.rect.center, _ICON, pressable(canvas, control, tone))


def key_cap(canvas: UiCanvas, key: str, centre: Point, ink: Colour) -> None:
    width = max(20, canvas.width_of(key, theme.CAPTION) + 10)
    canvas.box(centred(centre, width, 20), theme.CLEAR, 5, (*canvas.paint_of(ink)[:3], 130))
    canvas.text(key, centre, theme.CAPTION, ink)


def chip_width(canvas: UiCanvas, text: str, icon: str = "", style: theme.Type = theme.SMALL_STRONG) -> float:
    return canvas.width_of(text, style) + 17 * bool(icon) + style.size - 1 if text else theme.MARK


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
    rect = centred(centre, max(theme.MARK, chip_width(canvas, text, icon, style)), theme.MARK)
    canvas.box(rect, fill, rect.h, theme.PLATE_EDGE)
    if icon:
        canvas.icon(icon, (rect.x + 14 if text else rect.centerx, rect.centery), 15, ink)
    canvas.text(text, (centre[0] + 8.5 * bool(icon), centre[1]), style, ink)
    return rect


def pointing_chip(canvas: UiCanvas, text: str, centre: Point, towards: Point) -> None:
    """With a tip on one side, for a label that stands between two things and names one."""
    rect, (across, down) = chip(canvas, text, centre), towards
    red, green, blue, *_ = canvas.paint_of(theme.PANEL)
    tip = partial(draw_tip, towards, (red, green, blue))
    at = (rect.centerx + across * (rect.w / 2 + 2), rect.centery + down * (rect.h / 2 + 2))
    canvas.picture(("tip", *tip.args), at, 14, tip)


def nothing() -> None:
    pass
