"""A note: a hint, a lesson, a notice or a question, in the place that a table keeps for it."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import dataclass
from math import ceil
from typing import NamedTuple

from pygame import FRect

from render.base import theme
from render.base.geometry import centred, columns, cut_bottom, cut_left, cut_right, cut_top
from render.ui.canvas import UiCanvas
from render.ui.controls import Action, Control, Role
from render.ui.widgets.buttons import Tone, pressable
from render.ui.widgets.sheet import Offer, button_row

_PAD_ACROSS, _PAD_DOWN = 14, 10
_TITLE, _LINE = 26, 21
_SEAM = 20
_MOST_COLUMNS = 3
_STYLES = (theme.BODY, theme.NOTE_TEXT, theme.SMALL)  # the largest that fits is used


@dataclass(frozen=True)
class Note:
    text: str
    title: str = ""
    icon: str = ""
    rows: Sequence[tuple[str, str]] = ()  # a name and a figure; the last are left out if there is no room
    legend: str = ""  # what the figures are, here or on the cards
    offers: Sequence[Offer] = ()
    dismiss: Action | None = None  # on a tap
    ink: theme.Colour = theme.COACH
    more: str = ""  # follows the text, if there is room
    aside: Offer | None = None  # a small button beside the title


class _Fit(NamedTuple):
    text: str
    style: theme.Type
    across: int  # columns of rows
    down: int
    row_width: float
    has_legend: bool
    height: float


def _fit(canvas: UiCanvas, note: Note, width: float, most: float) -> _Fit:
    width -= 2 * _PAD_ACROSS
    frame = (
        2 * _PAD_DOWN
        + _TITLE * bool(note.title)
        + _LINE * bool(note.legend)
        + (theme.TOUCH + theme.GAP) * bool(note.offers)
    )
    # The rows and their legend give way to the fuller text.
    tries = [
        (f"{note.text} {note.more}", style, -bool(note.rows and note.legend))
        for style in _STYLES[1:]
        if note.more
    ]
    for text, style, rows in [*tries, *((note.text, style, bool(note.rows)) for style in _STYLES)]:
        height = frame + (canvas.height_of(text, style, width) if text else 0)
        if height + _LINE * rows <= most:
            break
    widest = max((canvas.width_of(f"{a}  {b}", theme.SMALL_STRONG) for a, b in note.rows), default=width)
    across = max(1, min(_MOST_COLUMNS, int((width + theme.PAD) // (widest + theme.PAD))))
    down = max(0, min(ceil(len(note.rows) / across), int((most - height + 0.01) // _LINE)))
    is_orphaned = bool(note.legend and note.rows and not down)  # none of the legend's figures fits
    has_legend = bool(note.legend) and not is_orphaned
    # Among columns, a figure keeps nearer to its own name than to the next.
    return _Fit(
        text,
        style,
        across,
        down,
        widest if across > 1 else width,
        has_legend,
        height + (down - is_orphaned) * _LINE,
    )


def note_height(canvas: UiCanvas, note: Note, width: float, most: float) -> float:
    """More than `most` only if its words need that in the smallest type."""
    return _fit(canvas, note, width, most).height


def draw_note(canvas: UiCanvas, rect: FRect, note: Note) -> None:
    fit = _fit(canvas, note, rect.w, rect.h + 0.01)
    if note.dismiss:
        label = note.title or note.text
        canvas.controls.add(Control("note", label, rect, note.dismiss, lit=False, role=Role.NOTE))
    with canvas.ground(paper=True):
        canvas.card_stock(rect, theme.RADIUS + 2, note.ink)
        inner = rect.inflate(-2 * _PAD_ACROSS, -2 * _PAD_DOWN)
        if note.title:
            head, inner = cut_top(inner, _TITLE)
            if note.aside:
                head = draw_aside(canvas, head, note.aside)
            if note.icon:
                mark, head = cut_left(head, 20, theme.GAP)
                canvas.icon(note.icon, mark.center, 20, note.ink)
            canvas.label(note.title, head, theme.STRONG, note.ink, "left")
        if note.offers:
            button_row(canvas, cut_bottom(inner, theme.TOUCH)[0], note.offers)
        if note.text:
            inner = cut_top(inner, canvas.paragraph(fit.text, inner, fit.style))[1]
        if fit.has_legend:
            line, inner = cut_top(inner, _LINE)
            canvas.label(note.legend, line, theme.NOTE, note.ink, "left")
        lanes = columns(inner, fit.across, theme.PAD)
        for index, (name, figure) in enumerate(note.rows[: fit.across * fit.down]):
            lane = lanes[index // fit.down]
            y = lane.y + (index % fit.down + 0.5) * _LINE
            if index and index % fit.down == 0:
                canvas.box(FRect(lane.x - theme.PAD / 2, lane.y + 2, 1, fit.down * _LINE - 4), theme.METAL, 0)
            taken = canvas.text(figure, (lane.x + fit.row_width, y), theme.SMALL_STRONG, theme.QUIET, "right")
            canvas.text(name, (lane.x, y), theme.SMALL, theme.TEXT, "left", lane.w - taken - 6)


def draw_aside(canvas: UiCanvas, head: FRect, offer: Offer) -> FRect:
    """It is larger to the touch than it is drawn. Gives the rest of the line."""
    place, rest = cut_right(head, canvas.width_of(offer.label, theme.CAPTION) + theme.PAD, theme.GAP)
    reach = centred((place.centerx + 4, place.centery - 2), place.w + _SEAM, theme.LEAST_TOUCH + 0.5)
    ink = pressable(canvas, offer.control(reach), Tone.CHOSEN, theme.GAP, _SEAM)
    canvas.text(offer.label, (reach.centerx, reach.centery - 1), theme.CAPTION, ink)
    return rest
