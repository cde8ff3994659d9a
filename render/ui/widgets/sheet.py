"""A sheet: the panel that opens over a scene, with its title, its row of buttons and its pager."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from typing import NamedTuple

from pygame import FRect

from render.base import theme
from render.base.geometry import centred, columns, cut_top
from render.ui.canvas import UiCanvas
from render.ui.controls import Action, Control
from render.ui.widgets.buttons import Tone, button, icon_button, nothing

HEADER = theme.TOUCH + 12


class Offer(NamedTuple):
    name: str
    label: str
    action: Action
    tone: Tone = Tone.PLAIN
    icon: str = ""
    keys: tuple[str, ...] = ()
    lit: bool = True


def padding(canvas: UiCanvas) -> float:
    return theme.MARGIN if canvas.size[0] > theme.LEAST_TALL[0] + 60 else theme.PAD


def inner_width(canvas: UiCanvas, width: float) -> float:
    return min(width, canvas.size[0] - 2 * (theme.EDGE + padding(canvas)))


def inner_height(canvas: UiCanvas, height: float) -> float:
    return min(height, canvas.size[1] - 2 * (theme.EDGE + padding(canvas)) - HEADER)


def sheet(
    canvas: UiCanvas, title: str, width: float, height: float, close: Action | None, icon: str = "close"
) -> FRect:
    """Gives the room for a body of that size, or as much of it as the window has."""
    pad = padding(canvas)
    inner = centred(canvas.rect.center, inner_width(canvas, width), inner_height(canvas, height) + HEADER)
    canvas.box(inner.inflate(2 * pad, 2 * pad), theme.PANEL, theme.SHEET_RADIUS, theme.PANEL_EDGE)
    header, body = cut_top(inner, theme.TOUCH, HEADER - theme.TOUCH)
    room = header.w - (theme.TOUCH + theme.GAP if close else 0)
    canvas.text(title, header.midleft, theme.TITLE, align="left", width=room)
    if close:
        icon_button(canvas, icon, (header.right - theme.TOUCH / 2, header.centery), close)
    return body


def offer_button(canvas: UiCanvas, rect: FRect, offer: Offer) -> None:
    control = Control(offer.name, rect, offer.action if offer.lit else nothing, offer.keys, offer.lit)
    button(canvas, control, offer.label, offer.icon, offer.tone)


def button_row(canvas: UiCanvas, rect: FRect, offers: Sequence[Offer]) -> None:
    for offer, cell in zip(offers, columns(rect, len(offers), theme.GAP + 2), strict=True):
        offer_button(canvas, cell, offer)


def pager(
    canvas: UiCanvas, rect: FRect, page: int, count: int, turn: Callable[[int], object], arrows: bool
) -> None:
    """With `arrows`, the left and right keys turn the page too."""
    earlier, later = ("pageup", "wheelup", "left"), ("pagedown", "wheeldown", "right")
    keys, half = slice(None if arrows else 2), theme.TOUCH / 2
    left, right = (rect.x + half, rect.centery), (rect.right - half, rect.centery)
    icon_button(canvas, "back", left, lambda: turn(page - 1), *earlier[keys], lit=page > 0)
    icon_button(canvas, "forward", right, lambda: turn(page + 1), *later[keys], lit=page < count - 1)
    canvas.text(f"{page + 1} / {count}", rect.center, theme.SMALL_STRONG, theme.QUIET)


def progress_bar(canvas: UiCanvas, rect: FRect, share: float, colour: theme.Colour = theme.COACH) -> None:
    canvas.box(rect, theme.KEY, rect.h)
    if share > 0:
        canvas.box(FRect(rect.x, rect.y, max(rect.h, rect.w * min(share, 1)), rect.h), colour, rect.h)
