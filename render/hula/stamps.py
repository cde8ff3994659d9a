"""A sum on the page: figures in ink, and each multiplier as a stamp."""

from __future__ import annotations

from collections.abc import Sequence

from pygame import FRect

from game.hula.sums import STAMPED, Kind, Term
from render.base import theme
from render.table.ceremony import arriving, landing
from render.ui.canvas import UiCanvas

LINE, _LAST_LINE = 44, 24  # the second for an amount that has a line to itself
_WIDEST_CAPTION = 124
_BETWEEN, _STAMP_PAD, _STAMP_HEIGHT = 6, 13, 39
_TILTS = (-2.5, 2.0, -1.5, 2.5)
_INKS = {Kind.WINNERS: theme.COACH, Kind.OWN: theme.LOSS, Kind.PENALTY: theme.LOSS, Kind.RELIEF: theme.GAIN}


def _style(term: Term) -> theme.Type:
    return {Kind.PAID: theme.HEADING, Kind.BRACKET: theme.Type(30)}.get(term.kind, theme.STRONG)


def set_out(canvas: UiCanvas, terms: Sequence[Term], width: float) -> list[FRect]:
    """Each term's place from the sum's top left, on as many lines as it takes. The last is at the right."""
    places, x, y = [], 0.0, 0.0
    for term in terms:
        caption = min(canvas.width_of(term.caption, theme.CAPTION), _WIDEST_CAPTION)
        size, height = max(canvas.width_of(term.figure, _style(term)), caption), LINE
        size += _STAMP_PAD if term.kind in STAMPED else 2
        if x and x + size > width:
            x, y, height = 0, y + LINE, _LAST_LINE if term.kind is Kind.PAID else LINE
        places.append(FRect(width - size if term.kind is Kind.PAID else x, y, size, height))
        x += size + _BETWEEN
    return places


def draw_term(
    canvas: UiCanvas, term: Term, place: FRect, progress: float, number: int, is_owed: bool
) -> None:
    """`number` chooses a stamp's tilt."""
    if term.kind is Kind.BRACKET:
        canvas.text(term.figure, (place.centerx, place.centery - 2), _style(term), theme.QUIET)
    elif term.kind is Kind.PAID:
        with arriving(canvas, progress, 6):
            ink = theme.LOSS if is_owed else theme.TEXT
            is_stacked = place.h == LINE
            canvas.text(
                term.figure, (place.right, place.centery - 8 * is_stacked), _style(term), ink, "right"
            )
            at = (place.right, place.centery + 12) if is_stacked else (place.left - theme.GAP, place.centery)
            canvas.text(term.caption, at, theme.CAPTION, theme.QUIET, "right")
    elif term.kind is Kind.PLAIN:
        _write(canvas, term, place, theme.TEXT, theme.QUIET)
    else:
        ink, is_solid = _INKS[term.kind], term.kind is Kind.PENALTY
        with landing(canvas, place.center, progress, _TILTS[number % len(_TILTS)]):
            wash = (*canvas.paint_of(ink)[:3], 255 if is_solid else 14)
            canvas.box(place.inflate(0, _STAMP_HEIGHT - LINE), wash, 5, ink, 2)
            _write(canvas, term, place, *[theme.INVERSE if is_solid else ink] * 2)


def _write(canvas: UiCanvas, term: Term, place: FRect, ink: theme.Colour, caption_ink: theme.Colour) -> None:
    canvas.text(term.figure, (place.centerx, place.centery - 7.5), _style(term), ink)
    canvas.text(
        term.caption, (place.centerx, place.centery + 9), theme.CAPTION, caption_ink, width=_WIDEST_CAPTION
    )


def draw_leader(canvas: UiCanvas, last: FRect, paid: FRect) -> None:
    """Leads the eye from a sum's last term to its amount."""
    if last.y == paid.y and paid.left - last.right > 3 * theme.PAD:
        line = FRect(last.right + theme.PAD, paid.centery - 7, paid.left - last.right - 2 * theme.PAD, 1)
        canvas.box(line, theme.PLATE_EDGE, 1)
