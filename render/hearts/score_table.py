"""The table of scores: a column for each seat, a line for each round, and the totals."""

from __future__ import annotations

from collections.abc import Iterator, Mapping, Sequence
from math import ceil
from typing import NamedTuple

from pygame import FRect

from game.core.match import RoundLog
from game.core.protocols import Scores
from game.hearts.position import Position
from game.hearts.rules import (
    CLEAN_BONUS,
    SEATS,
    HouseRules,
    Trick,
    clean_seats,
    moon_shooter,
    reset_seats,
    sun_shooter,
)
from game.hearts.words import points
from game.text.language import Catalogue
from render.art.portraits import Mood
from render.base import theme
from render.base.geometry import centred, columns, cut_bottom, cut_left, cut_top
from render.table.ledger import rule
from render.table.seats import BELOW_EYES
from render.table.table import Table
from render.ui.canvas import UiCanvas
from render.ui.widgets.people import bust
from render.ui.widgets.sheet import pager, progress_bar

_WIDTH = 560
_HEAD, _LINE, _TOTAL, _LABELS = 124, 30, 84, 64
_FACE, _NAME = 70, 28
_MOST_LINES, _LEGEND = 12, 22


class Line(NamedTuple):
    label: str
    scores: Mapping[int, int]  # by seat
    icons: Mapping[int, str]


class Totals(NamedTuple):
    """Each by seat."""

    figures: Sequence[int]
    places: Sequence[int]


def line_of(label: str, scores: Scores, tricks: Sequence[Trick], house: HouseRules) -> Line:
    icons = dict.fromkeys(clean_seats(tricks, house), "sparkle")
    if (shooter := moon_shooter(tricks)) is not None:
        icons[shooter] = "moon" if sun_shooter(tricks, house) is None else "sun"
    return Line(label, dict(enumerate(scores)), icons)


def lines_of(words: Catalogue, rounds: Sequence[RoundLog]) -> Iterator[Line]:
    """A total that is halved gets a line of its own, so that each column still adds up."""
    for end in (log.position_as(Position) for log in rounds):
        yield line_of(str(end.index + 1), end.scores, end.tricks, end.house)
        if halved := reset_seats(end.totals, end.scores, end.house):
            falls = {seat: end.totals_after[seat] - end.house.target for seat in halved}
            yield Line(words("hearts.halved"), falls, {})


def table_size(lines: int, house: HouseRules) -> tuple[float, float]:
    return _WIDTH, _HEAD + min(lines, _MOST_LINES) * _LINE + theme.GAP + _TOTAL + _LEGEND * house.clean_bonus


class ScoreTable:
    def __init__(self, table: Table, house: HouseRules) -> None:
        self._ui, self._board, self._house = table.ui, table.board, house
        self._target = house.target if table.mode.is_kept else None  # a single round is played to no total
        self._pages_back = 0

    def draw(self, canvas: UiCanvas, body: FRect, lines: Sequence[Line], totals: Totals) -> None:
        head, body = cut_top(body, _HEAD)
        if self._house.clean_bonus:
            legend, body = cut_bottom(body, _LEGEND)
            self._draw_legend(canvas, legend)
        foot, body = cut_bottom(body, _TOTAL, theme.GAP)
        self._draw_heads(canvas, head, totals)
        self._draw_totals(canvas, foot, totals)
        shown = range(len(lines))
        if len(lines) * _LINE > body.h + 1:
            turning, body = cut_bottom(body, theme.TOUCH, 4)
            shown = self._draw_pager(canvas, turning, len(lines), max(1, int(body.h // _LINE)))
        for _, cell in self._cells(body):
            canvas.box(FRect(cell.x, body.y, 1, len(shown) * _LINE), theme.INLAY_EDGE, 1)
        for row, index in enumerate(shown):
            area, is_latest = FRect(body.x, body.y + row * _LINE, body.w, _LINE), index == len(lines) - 1
            rule(canvas, area.left, area.right, area.bottom)
            self._draw_line(canvas, area, lines[index], is_latest)

    def _draw_pager(self, canvas: UiCanvas, area: FRect, lines: int, per_page: int) -> range:
        """Gives the lines of the page that is open. The last page is the full one."""
        count = ceil(lines / per_page)
        back = min(self._pages_back, count - 1)

        def turn(page: int) -> None:
            self._pages_back = count - 1 - page

        pager(canvas, self._ui.words, centred(area.center, 200, area.h), count - 1 - back, count, turn, False)
        return range(max(0, lines - (back + 1) * per_page), lines - back * per_page)

    def _draw_heads(self, canvas: UiCanvas, head: FRect, totals: Totals) -> None:
        """The four lean on a band that bears their names."""
        roster, band = self._board.roster, cut_bottom(head, _NAME)[0]
        for seat, cell in self._cells(band):
            place, last = totals.places[seat], max(totals.places)
            mood = Mood.CALM if last == 1 or 1 < place < last else Mood.HAPPY if place == 1 else Mood.SAD
            bust(
                canvas,
                roster.characters[seat],
                (cell.centerx, band.top - _FACE * BELOW_EYES),
                _FACE,
                mood=mood,
            )
        canvas.box(band, theme.CHOSEN, 4)
        canvas.label(self._ui.words("results.axis"), cut_left(band, _LABELS)[0], theme.CAPTION, theme.INVERSE)
        for seat, cell in self._cells(band):
            canvas.label(roster.names[seat], cell.inflate(-4, 0), theme.SMALL_STRONG, theme.INVERSE)

    def _draw_line(self, canvas: UiCanvas, area: FRect, line: Line, is_latest: bool) -> None:
        canvas.label(line.label, cut_left(area, _LABELS)[0], theme.SMALL, theme.QUIET)
        style, ink = (theme.STRONG, theme.TEXT) if is_latest else (theme.BODY, theme.QUIET)
        for seat, cell in self._cells(area):
            if seat in line.scores:
                width = canvas.label(points(self._ui.words, line.scores[seat]), cell, style, ink)
                if icon := line.icons.get(seat):
                    canvas.icon(icon, (cell.centerx + width / 2 + 13, cell.centery), 17, theme.COACH)

    def _draw_legend(self, canvas: UiCanvas, area: FRect) -> None:
        words = self._ui.words
        text = words("hearts.clean_legend", points=points(words, CLEAN_BONUS))
        width = canvas.label(text, area.move(10, 0), theme.NOTE, theme.QUIET)
        canvas.icon("sparkle", (area.centerx - width / 2 - 2, area.centery), 15, theme.COACH)

    def _draw_totals(self, canvas: UiCanvas, area: FRect, totals: Totals) -> None:
        words, target = self._ui.words, self._target
        rise, fall = (16, 26) if target else (10, 20)
        for down in (0, 3):  # ruled off twice, as a sum is
            canvas.box(FRect(area.x, area.y + down - 5, area.w, 1), theme.TEXT, 1)
        label = cut_left(area, _LABELS)[0]
        canvas.label(words("results.total"), label.move(0, -rise), theme.SMALL_STRONG, theme.QUIET)
        if target:
            canvas.label(words("hearts.to", target=target), label.move(0, 8), theme.NOTE, theme.QUIET)
        for seat, cell in self._cells(area):
            total, place = totals.figures[seat], totals.places[seat]
            ink = theme.GAIN if place == 1 else theme.LOSS if target and total >= target else theme.TEXT
            canvas.label(points(words, total), cell.move(0, -rise), theme.TITLE, ink)
            if target:
                bar = centred((cell.centerx, cell.centery + 8), cell.w - theme.MARGIN, 5)
                progress_bar(canvas, bar, total / target, ink)
            canvas.label(words(f"place.{place}"), cell.move(0, fall), theme.NOTE, theme.QUIET)

    def _cells(self, line: FRect) -> Iterator[tuple[int, FRect]]:
        """Each seat's column, the viewer's first."""
        return zip(self._board.around, columns(cut_left(line, _LABELS)[1], SEATS, 0), strict=True)
