"""The slip above the hand that says what to do, or why a move cannot be made."""

from __future__ import annotations

from pygame import FRect

from render.base import theme
from render.base.geometry import centred
from render.ui.canvas import UiCanvas

_PAD = 18
_STYLES = (theme.TITLE, theme.HEADING, theme.STRONG)


def draw_prompt(canvas: UiCanvas, area: FRect, text: str, ink: theme.Colour = theme.TEXT) -> None:
    if not text:
        return
    room = area.w - 2 * _PAD
    styles = (each for each in _STYLES if each.size <= area.h / 2 and canvas.width_of(text, each) <= room)
    style = next(styles, theme.SMALL_STRONG)
    width = min(room, canvas.width_of(text, style) + 2)
    inner = centred(area.center, width, canvas.height_of(text, style, width))
    with canvas.ground(paper=True):
        slip = centred(area.center, width + 2 * _PAD, max(area.h, inner.h + 6))
        canvas.card_stock(slip, rule=theme.METAL if ink == theme.TEXT else ink)
        canvas.paragraph(text, inner, style, ink, "centre")
