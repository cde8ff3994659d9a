"""The card that invites friends: a room's link, as text and as a QR code, and ways to pass it on."""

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
from render.ui.controls import Action, Control
from render.ui.question import Question
from render.ui.widgets.buttons import pressable
from render.ui.widgets.sheet import Offer, button_row

_QUIET_ZONE = 4  # modules of white on each side, which a scanner needs
_BESIDE, _BESIDE_FROM = 372, 660  # the room for all else beside a large code, on paper at least this wide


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

    def draw(self, canvas: UiCanvas, card: FRect, link: RoomLink, call: str | None = None) -> None:
        """With a `call` to scan it, the QR code is as large as the card allows."""
        with canvas.ground(paper=True):
            canvas.shadow(card, theme.SHEET_RADIUS, theme.GAP)
            canvas.card_stock(card, theme.SHEET_RADIUS)
        self.draw_on(canvas, card.inflate(-2 * theme.PAD, -2 * theme.PAD), link, call)

    def draw_on(self, canvas: UiCanvas, paper: FRect, link: RoomLink, call: str | None) -> None:
        is_beside = call is not None and paper.w >= _BESIDE_FROM
        square, area = cut_left(paper, min(paper.h, paper.w - _BESIDE), theme.GAP)
        buttons, area = cut_bottom(area if is_beside else paper, theme.LEAST_TOUCH, 4)
        line, about = cut_bottom(area, 32)
        if not is_beside:
            square, about = cut_left(about, min(about.h, about.w * (0.55 if call else 0.42)), theme.GAP)
        text = self.shown(link)
        with canvas.ground(paper=True):
            canvas.picture(("qr", text), square.center, square.w, partial(draw_qr, text))
            self._draw_code(canvas, about.inflate(-theme.GAP, 0), link.code, call)
            canvas.label(text, line.move(0, -3), theme.STRONG, theme.COACH)
            self._draw_buttons(canvas, buttons, text)

    def draw_small(self, canvas: UiCanvas, card: FRect, link: RoomLink, enlarge: Action) -> None:
        """At the table. The sign that nothing is being saved stands here, since no plate is the player's."""
        words, text, sign = self._ui.words, self.shown(link), self._ui.notices.sign
        with canvas.ground(paper=True):
            pressable(canvas, Control("invitation", words("screen.come_back"), card, enlarge))
            square, rest = cut_left(card.move(0, -1), card.h)
            rest = centred((rest.centerx - 3, rest.centery), rest.w - theme.GAP, 52)
            caption, code = cut_top(rest, 20)
            canvas.picture(("qr", text), square.center, square.w - 4, partial(draw_qr, text))
            ink = theme.LOSS if sign else theme.QUIET
            canvas.label(sign or words("friends.code"), caption, theme.SMALL_STRONG, ink)
            canvas.label(link.code, code, theme.TITLE)

    def _draw_code(self, canvas: UiCanvas, area: FRect, code: str, call: str | None) -> None:
        """Each letter on a small card of its own."""
        words = self._ui.words
        has_network = self._addresses is None or bool(self._addresses)
        about = (call or words("friends.invite")) if has_network else words("friends.no_network")
        style = theme.BODY if call and area.w > _BESIDE / 2 and has_network else theme.SMALL
        tall = min(area.w / len(code) * 1.3, 62)
        area = centred(area.center, area.w, 26 + tall + 10 + canvas.height_of(about, style, area.w))
        caption, area = cut_top(area, 22, 4)
        letters, area = cut_top(area, tall, 10)
        canvas.label(words("friends.code"), caption, theme.SMALL_STRONG, theme.QUIET)
        for index, tile in enumerate(columns(letters, len(code), 4 if tall > 40 else 2)):
            canvas.raised_box(tile, theme.KEY_BRIGHT, 6, theme.PLATE_EDGE, 2)
            canvas.text(code[index], tile.center, theme.TITLE, theme.LOSS if index % 2 else theme.TEXT)
        canvas.paragraph(about, area, style, theme.QUIET, "centre")

    def _draw_buttons(self, canvas: UiCanvas, row: FRect, text: str) -> None:
        words = self._ui.words
        label, icon = ("friends.copied", "check") if self._copied == text else ("friends.copy", "copy")
        offers = [Offer("copy", words(label), partial(self._copy, text), icon=icon)]
        if self._addresses and len(self._addresses) > 1:
            offers.append(Offer("address", words("friends.other_address"), self._next_address))
        button_row(canvas, row, [*offers, Offer("trouble", words("friends.trouble"), self._explain)])

    def _copy(self, text: str) -> None:
        with suppress(pygame.error):
            pygame.scrap.put_text(text)
            self._copied = text

    def _next_address(self) -> None:
        self._chosen = (self._chosen + 1) % len(self._addresses or [""])

    def _explain(self) -> None:
        ui = self._ui
        ui.stack.push(Question(ui, ui.words("friends.trouble"), ui.words("friends.trouble_text")))
