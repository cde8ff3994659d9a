"""A sum on the page: figures in ink, and each multiplier as a stamp."""

from __future__ import annotations

from collections.abc import Sequence

from pygame import FRect

from render.base import theme
from render.hula.sums import STAMPED, Kind, Term
from render.table.ceremony import arriving, landing
from render.ui.canvas import UiCanvas

LINE = 44
_BETWEEN, _STAMP_PAD, _STAMP_HEIGHT = 6, 13, 39
_TILTS = (-3.0, 2.0, -1.5, 3.0)
_INKS = {Kind.WINNERS: theme.COACH, Kind.OWN: theme.LOSS, Kind.PENALTY: theme.LOSS, Kind.RELIEF: theme.GAIN}


def _style(term: Term) -> theme.Type:
    return {Kind.PAID: theme.HEADING, Kind.BRACKET: theme.Type(30)}.get(term.kind, theme.STRONG)


def set_out(canvas: UiCanvas, terms: Sequence[Term], width: float) -> list[FRect]:
    """Each term's place from the sum's top left, on as many lines as it takes. The last is at the right."""
    places, x, y = [], 0.0, 0.0
    for term in terms:
        size = max(canvas.width_of(term.figure, _style(term)), canvas.width_of(term.caption, theme.CAPTION))
        size += _STAMP_PAD if term.kind in STAMPED else 2
        if x and x + size > width:
            x, y = 0, y + LINE
        places.append(FRect(width - size if term.kind is Kind.PAID else x, y, size, LINE))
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
            canvas.text(term.figure, (place.right, place.centery - 8), _style(term), ink, "right")
            canvas.text(term.caption, (place.right, place.centery + 12), theme.CAPTION, theme.QUIET, "right")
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
    canvas.text(term.caption, (place.centerx, place.centery + 9), theme.CAPTION, caption_ink)
