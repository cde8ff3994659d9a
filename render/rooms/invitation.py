"""A room's link, as text and as a QR code, with the ways to pass it on."""

from __future__ import annotations

from collections.abc import Sequence
from contextlib import suppress
from functools import partial

import pygame
import segno
from pygame import FRect, Surface

from game.net.links import RoomLink, with_port
from render.base import theme
from render.base.geometry import centred, columns, cut_bottom, cut_left, cut_top
from render.ui.canvas import UiCanvas
from render.ui.context import Context
from render.ui.question import Question
from render.ui.widgets.sheet import Offer, button_row

_QUIET_ZONE = 4  # modules of white on each side, which a scanner needs


def draw_qr(text: str, side: int) -> Surface:
    """Every module is a whole number of pixels, so that the edges are sharp."""
    matrix = segno.make(text, micro=False).matrix
    module = max(1, side // (len(matrix) + 2 * _QUIET_ZONE))
    image, start = Surface((side, side), pygame.SRCALPHA), (side - module * len(matrix)) // 2
    for y, row in enumerate(matrix):
        for x in (x for x, is_dark in enumerate(row) if is_dark):
            image.fill(theme.ON_LIGHT, (start + x * module, start + y * module, module, module))
    return image


class Invitation:
    def __init__(self, ui: Context, addresses: Sequence[str] | None) -> None:
        """`addresses` are this machine's, if the room listens on all of them."""
        self._ui, self._addresses, self._chosen = ui, addresses, 0
        self._copied = ""

    def shown(self, link: RoomLink) -> str:
        if not self._addresses:
            return str(link)
        return str(link._replace(address=with_port(self._addresses[self._chosen], link.port)))

    def draw(self, canvas: UiCanvas, area: FRect, link: RoomLink) -> None:
        words, text = self._ui.words, self.shown(link)
        buttons, area = cut_bottom(area, theme.TOUCH, theme.GAP)
        line, area = cut_bottom(area, 40, theme.GAP)
        code, about = cut_left(area, min(area.h, area.w * 0.46), theme.PAD)
        canvas.box(centred(code.center, code.w, code.w), theme.ON_DARK)
        canvas.picture(("qr", text), code.center, code.w, partial(draw_qr, text))
        caption, about = cut_top(about.move(0, (code.h - code.w) / 2), 22, 4)
        letters, about = cut_top(about, 46, theme.GAP + 2)
        canvas.label(words("friends.code"), caption, theme.SMALL_STRONG, theme.QUIET, "left")
        for letter, tile in zip(link.code, columns(letters, len(link.code), 4), strict=True):
            canvas.box(tile, theme.KEY, 8, theme.PLATE_EDGE)
            canvas.text(letter, tile.center, theme.TITLE)
        has_network = self._addresses is None or bool(self._addresses)
        canvas.paragraph(
            words("friends.invite" if has_network else "friends.no_network"), about, theme.SMALL, theme.QUIET
        )
        canvas.box(line, theme.ROW)
        canvas.label(text, line.inflate(-theme.PAD, 0), theme.STRONG)
        label, icon = ("friends.copied", "check") if self._copied == text else ("friends.copy", "copy")
        offers = [Offer("copy", words(label), partial(self._copy, text), icon=icon)]
        if self._addresses and len(self._addresses) > 1:
            offers.append(Offer("address", words("friends.other_address"), self._next_address))
        button_row(canvas, buttons, [*offers, Offer("trouble", words("friends.trouble"), self._explain)])

    def _copy(self, text: str) -> None:
        with suppress(pygame.error):
            pygame.scrap.put_text(text)
            self._copied = text

    def _next_address(self) -> None:
        self._chosen = (self._chosen + 1) % len(self._addresses or [""])

    def _explain(self) -> None:
        ui = self._ui
        ui.stack.push(Question(ui, ui.words("friends.trouble"), ui.words("friends.trouble_text")))
