"""A sheet: the panel that opens over a scene, with its title, its row of buttons and its pager."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from functools import partial
from typing import NamedTuple

from pygame import FRect

from game.text.language import Catalogue
from render.art import filigree
from render.base import theme
from render.base.geometry import centred, columns, cut_top
from render.ui.canvas import UiCanvas
from render.ui.controls import Action, Control
from render.ui.widgets.buttons import Tone, button, icon_button, nothing

HEADER = theme.TOUCH + 12
_BAND_INSET = 10


class Offer(NamedTuple):
    name: str
    label: str
    action: Action
    tone: Tone = Tone.PLAIN
    icon: str = ""
    keys: tuple[str, ...] = ()
    lit: bool = True

    def control(self, rect: FRect) -> Control:
        return Control(self.name, self.label, rect, self.action if self.lit else nothing, self.keys, self.lit)


def padding(canvas: UiCanvas) -> float:
    return theme.MARGIN if canvas.size[0] > theme.LEAST_TALL[0] + 60 else theme.PAD


def inner_width(canvas: UiCanvas, width: float) -> float:
    return min(width, canvas.size[0] - 2 * (theme.EDGE + padding(canvas)))


def inner_height(canvas: UiCanvas, height: float) -> float:
    return min(height, canvas.size[1] - 2 * (theme.EDGE + padding(canvas)) - HEADER)


def sheet(canvas: UiCanvas, title: str, width: float, height: float, close: Offer | None) -> FRect:
    """Gives the room for a body of that size, or as much of it as the window has.

    It leaves the canvas on paper.
    """
    pad = padding(canvas)
    inner = centred(canvas.rect.center, inner_width(canvas, width), inner_height(canvas, height) + HEADER)
    whole = inner.inflate(2 * pad, 2 * pad)
    canvas.use_ground(paper=True)
    canvas.card_stock(whole, theme.SHEET_RADIUS)
    band = FRect(whole.x + _BAND_INSET, whole.y + _BAND_INSET, whole.w - 2 * _BAND_INSET, pad + HEADER - 22)
    canvas.box(band, theme.CHOSEN, theme.GAP, theme.METAL)
    with canvas.ground(paper=False):
        key = centred((band.right - 4 - theme.TOUCH / 2, band.centery), theme.TOUCH, theme.TOUCH)
        _draw_title(canvas, title, band, theme.TOUCH + theme.GAP if close else theme.GAP)
        if close:
            icon_button(canvas, close.control(key), close.icon, Tone.ON_FELT)
    return cut_top(inner, HEADER)[1]


def _draw_title(canvas: UiCanvas, title: str, band: FRect, end: float) -> None:
    """`end` is kept free at the band's right. A title that leaves no room for the filigree goes without."""
    spare = (band.w - canvas.width_of(title, theme.TITLE)) / 2 - end
    line = band if spare >= 0 else FRect(band.x + theme.GAP, band.y, band.w - theme.GAP - end, band.h)
    reach = canvas.label(title, line, theme.TITLE) / 2 + theme.PAD
    if width := next(
        (each for each in (filigree.WHOLE, filigree.SUITS_ONLY) if each <= spare - theme.PAD), 0
    ):
        red, green, blue = canvas.paint_of(theme.METAL)[:3]
        for side in (-1, 1):
            draw = partial(filigree.draw_filigree, side, (red, green, blue), width)
            at = (band.centerx + side * (reach + width / 2), band.centery)
            canvas.picture(("filigree", *draw.args), at, width, draw, filigree.HEIGHT / width)


def closing(words: Catalogue, action: Action) -> Offer:
    """The usual way out of a sheet."""
    return Offer("close", words("controls.close"), action, icon="close", keys=("esc",))


def offer_button(canvas: UiCanvas, rect: FRect, offer: Offer) -> None:
    button(canvas, offer.control(rect), offer.icon, offer.tone)


def button_row(canvas: UiCanvas, rect: FRect, offers: Sequence[Offer]) -> None:
    for offer, cell in zip(offers, columns(rect, len(offers), theme.GAP + 2), strict=True):
        offer_button(canvas, cell, offer)


def pager(
    canvas: UiCanvas,
    words: Catalogue,
    rect: FRect,
    page: int,
    count: int,
    turn: Callable[[int], object],
    arrows: bool,
) -> None:
    """With `arrows`, the left and right keys turn the page too."""
    for name, to, keys, x in (
        ("back", page - 1, ("pageup", "wheelup", "left"), rect.x + theme.TOUCH / 2),
        ("forward", page + 1, ("pagedown", "wheeldown", "right"), rect.right - theme.TOUCH / 2),
    ):
        bound = keys if arrows else keys[:2]
        offer = Offer(name, words(f"controls.{name}"), partial(turn, to), keys=bound, lit=0 <= to < count)
        icon_button(canvas, offer.control(centred((x, rect.centery), theme.TOUCH, theme.TOUCH)), name)
    canvas.text(f"{page + 1} / {count}", rect.center, theme.SMALL_STRONG, theme.QUIET)


def progress_bar(canvas: UiCanvas, rect: FRect, share: float, colour: theme.Colour = theme.COACH) -> None:
    canvas.box(rect, theme.KEY_PRESSED, rect.h)
    if share > 0:
        canvas.box(FRect(rect.x, rect.y, max(rect.h, rect.w * min(share, 1)), rect.h), colour, rect.h)
