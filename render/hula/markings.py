"""What is printed on Hula's felt, and the small plates beside the player's."""

from __future__ import annotations

from functools import partial
from itertools import pairwise

from pygame import FRect

from game.hula.view import View
from game.hula.words import sign_lines
from game.text.language import Catalogue
from render.art.medallion import DIVIDER_WIDTH, draw_divider, draw_frame, draw_medallion
from render.base import theme
from render.base.geometry import centred, cut_left, cut_top
from render.hula.layout import CAPTION, FACE_ROOM, FIRST_ROOM, HulaLayout
from render.hula.spread import row_room
from render.ui.canvas import UiCanvas
from render.ui.widgets.cards import portrait
from render.ui.widgets.listing import shortened

_FACE, _LOW_PLATE = 18, 60
_SQUEEZE = 1.2  # a line this much too long still fits, in smaller type


def _frame(canvas: UiCanvas, rect: FRect, opening: float = 0) -> None:
    shape = (round(rect.w), round(rect.h), round(opening))
    canvas.picture(("frame", shape), rect.center, shape[0], partial(draw_frame, *shape), shape[1] / shape[0])


def draw_places(canvas: UiCanvas, layout: HulaLayout) -> None:
    """Where the stock and the pile lie, and a line between neighbours' melds."""
    if layout.medallion:
        canvas.picture("medallion", layout.medallion.center, layout.medallion.w, draw_medallion)
    for spot in (layout.stock, layout.pile):
        canvas.box(spot, theme.INLAY, theme.GAP, theme.PLATE_EDGE)
    for left, right in pairwise(layout.melds):
        if 0 < right.left - left.right < theme.MARGIN:
            top, length = max(left.top, right.top), round(min(left.h, right.h) * 0.8)
            at, draw = ((left.right + right.left) / 2, top + length / 2), partial(draw_divider, length)
            canvas.picture(("divider", length), at, DIVIDER_WIDTH, draw, length / DIVIDER_WIDTH)


def draw_own_mat(canvas: UiCanvas, words: Catalogue, layout: HulaLayout, has_melded: bool) -> None:
    """The player's melds are not beside a plate, so a frame sets them apart, and with room it names them."""
    mat, legend = layout.melds[0].inflate(4, 4 if layout.medallion else 0), words("hula.own_melds")
    if layout.medallion and has_melded:
        _frame(canvas, mat, canvas.width_of(legend, theme.CAPTION) + theme.PAD)
        canvas.text(legend, (mat.centerx, mat.top - 3), theme.CAPTION, theme.QUIET)
    else:
        _frame(canvas, mat)


def draw_row(
    canvas: UiCanvas, words: Catalogue, view: View, layout: HulaLayout, seat: int, end: float | None
) -> None:
    """The frame for a seat's discards, named while the cards, which reach to `end`, leave room.

    The first seat's token lies at its end.
    """
    row = layout.discards[(seat - view.seat) % len(layout.seats)]
    _frame(canvas, row.inflate(4, 2))
    room, name = row_room(view, layout, seat), words("hula.discards")
    free = cut_left(room, end - room.left)[1] if end else room
    if not end or canvas.width_of(name, theme.NOTE) + theme.PAD <= free.w:
        canvas.label(name, free, theme.NOTE, theme.QUIET)
    if seat == view.first:
        token = centred((row.right - FIRST_ROOM / 2 - 2, row.centery), FIRST_ROOM - 4, FIRST_ROOM - 6)
        with canvas.ground(paper=True):
            canvas.box(token, theme.PANEL, token.h, theme.METAL, 2)
            canvas.label(words("hula.first"), token.inflate(-7, 0), theme.CAPTION)


def draw_own_face(canvas: UiCanvas, layout: HulaLayout, character: str) -> None:
    """The player's row is not beside the player's plate, so it says whose it is."""
    row = layout.discards[0]
    portrait(canvas, character, (row.x + FACE_ROOM / 2 + 2, row.centery), FACE_ROOM - 4)


def _beneath(card: FRect) -> FRect:
    return centred((card.centerx, card.bottom + CAPTION / 2 + 2), max(card.w + 12, 64), CAPTION)


def draw_stock_count(canvas: UiCanvas, words: Catalogue, layout: HulaLayout, count: int) -> None:
    canvas.label(words("hula.stock", count=count), _beneath(layout.stock), theme.SMALL_STRONG)


def name_upcard(canvas: UiCanvas, words: Catalogue, layout: HulaLayout) -> None:
    canvas.label(words("hula.upcard"), _beneath(layout.pile), theme.SMALL_STRONG)


def draw_thrower(canvas: UiCanvas, layout: HulaLayout, character: str, name: str) -> None:
    """Beneath the pile: the face of whoever threw its card, and the name if there is room."""
    area = _beneath(layout.pile)
    width = canvas.width_of(name, theme.SMALL_STRONG) + 4
    width *= _FACE + width <= area.w + 2
    left = area.centerx - (_FACE + width) / 2
    portrait(canvas, character, (left + _FACE / 2, area.centery + 1), _FACE)
    if width:
        canvas.text(name, (left + _FACE + 4, area.centery), theme.SMALL_STRONG, align="left")


def print_on_felt(canvas: UiCanvas, text: str, area: FRect, style: theme.Type = theme.SMALL) -> None:
    height = canvas.height_of(text, style, area.w)
    canvas.paragraph(text, centred(area.center, area.w, height), style, theme.QUIET, "centre")


def draw_rules(canvas: UiCanvas, words: Catalogue, view: View, area: FRect) -> None:
    """One line, or with room a block between two rules, as a casino prints its odds."""
    (rules, pay), inner = sign_lines(words, view.room), area.inflate(-theme.PAD, 0)
    if area.h < 2 * CAPTION:
        line = shortened(canvas, rules, theme.NOTE, area.w * _SQUEEZE, 1, [pay])
        canvas.label(line, area, theme.NOTE, theme.QUIET)
        return
    lines = int(area.h // CAPTION) - len(canvas.lines_of(pay, theme.SMALL, inner.w))
    text = f"{shortened(canvas, rules, theme.SMALL, inner.w, max(2, lines))}\n{pay}"
    print_on_felt(canvas, text, inner)
    reach = canvas.height_of(text, theme.SMALL, inner.w) / 2 + theme.GAP
    for y in (area.centery - reach, area.centery + reach):
        canvas.box(centred((area.centerx, y), inner.w * 0.7, 1), theme.PLATE_EDGE, 0)


def draw_heading(canvas: UiCanvas, words: Catalogue, area: FRect, heading: str, is_double: bool) -> None:
    canvas.box(area, theme.DANGER if is_double else theme.PLATE, theme.GAP, theme.PLATE_EDGE)
    inner, strong = area.inflate(-theme.GAP, -6), theme.HEADING if area.h > _LOW_PLATE else theme.SMALL_STRONG
    if is_double:
        upper, lower = cut_top(inner, inner.h / 2)
        canvas.label(heading, upper, theme.SMALL, theme.ON_DARK)
        canvas.label(words("hula.double_stage"), lower, strong, theme.ON_DARK)
    else:
        print_on_felt(canvas, heading, inner, strong)


def draw_total(canvas: UiCanvas, area: FRect, total: str, may_stop: bool, purse: str) -> None:
    with canvas.ground(paper=True):
        canvas.box(area, theme.PANEL, theme.GAP, theme.PANEL_EDGE)
        inner = area.inflate(-theme.GAP, -6)
        upper, lower = cut_top(inner, inner.h * (0.58 if purse else 1))
        canvas.label(total, upper, theme.HEADING, theme.GAIN if may_stop else theme.TEXT)
        canvas.label(purse, lower, theme.NOTE, theme.QUIET)
