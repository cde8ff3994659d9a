"""The scoreboard: each round's points, and the totals."""

from __future__ import annotations

from collections.abc import Iterator
from math import ceil

from pygame import FRect

from game.core.match import RoundLog
from game.hearts.position import Position
from game.hearts.rules import SEATS, moon_shooter
from render.base import theme
from render.base.geometry import centred, columns, cut_bottom, cut_left, cut_top
from render.hearts.words import points
from render.table.results import ResultsScene
from render.ui.canvas import UiCanvas
from render.ui.widgets.buttons import chip
from render.ui.widgets.cards import portrait
from render.ui.widgets.sheet import pager, progress_bar

_HEAD, _LINE, _TOTAL, _LABELS = 100, 30, 84, 64
_FACE = 62
_MOST_LINES = 12


class Scoreboard(ResultsScene):
    pages_back = 0

    def body_size(self, canvas: UiCanvas) -> tuple[float, float]:
        lines = min(len(self.match.rounds), _MOST_LINES)
        return 560, _HEAD + lines * _LINE + theme.GAP + _TOTAL

    def draw_body(self, canvas: UiCanvas, body: FRect) -> None:
        head, body = cut_top(body, _HEAD)
        total, body = cut_bottom(body, _TOTAL, theme.GAP)
        self._draw_heads(canvas, head)
        self._draw_totals(canvas, total)
        rounds = list(enumerate(self.match.rounds, 1))
        if len(rounds) * _LINE > body.h + 1:
            turning, body = cut_bottom(body, theme.TOUCH, 4)
            per_page = max(1, int(body.h // _LINE))
            count = ceil(len(rounds) / per_page)
            back = min(self.pages_back, count - 1)
            rounds = rounds[max(0, len(rounds) - (back + 1) * per_page) : len(rounds) - back * per_page]
            turning = centred(turning.center, 200, turning.h)
            pager(
                canvas,
                turning,
                count - 1 - back,
                count,
                lambda to: setattr(self, "pages_back", count - 1 - to),
                False,
            )
        for index, (number, log) in enumerate(rounds):
            self._draw_round(canvas, FRect(body.x, body.y + index * _LINE, body.w, _LINE), number, log)

    def _draw_heads(self, canvas: UiCanvas, head: FRect) -> None:
        for seat, cell in self._cells(head):
            centre = (cell.centerx, cell.y + _FACE / 2 + 4)
            portrait(canvas, self.roster.characters[seat], centre, _FACE, self.mood_of(seat))
            canvas.text(
                self.roster.names[seat], (cell.centerx, cell.bottom - 17), theme.STRONG, width=cell.w - 4
            )
            if self.match.places[seat] == 1:
                chip(
                    canvas,
                    "",
                    (centre[0] + _FACE * 0.42, centre[1] - _FACE * 0.36),
                    theme.MOONLIGHT,
                    theme.ON_LIGHT,
                    "crown",
                )

    def _draw_round(self, canvas: UiCanvas, line: FRect, number: int, log: RoundLog) -> None:
        position, latest = log.position_as(Position), number == len(self.match.rounds)
        if latest or number % 2:
            canvas.box(line, theme.KEY if latest else theme.ROW, theme.GAP)
        canvas.label(str(number), cut_left(line, _LABELS)[0], theme.SMALL, theme.QUIET)
        shooter = moon_shooter(position.tricks)
        for seat, cell in self._cells(line):
            style, ink = (theme.STRONG, theme.TEXT) if latest else (theme.BODY, theme.QUIET)
            width = canvas.label(points(self.words, position.scores[seat]), cell, style, ink)
            if seat == shooter:
                canvas.icon("moon", (cell.centerx + width / 2 + 13, cell.centery), 17, theme.MOONLIGHT)

    def _draw_totals(self, canvas: UiCanvas, area: FRect) -> None:
        words, position = self.words, self.match.rounds[-1].position_as(Position)
        canvas.box(area, theme.ROW)
        label = cut_left(area, _LABELS)[0]
        canvas.label(words("results.total"), label.move(0, -16), theme.SMALL_STRONG, theme.QUIET)
        canvas.label(f"/ {position.house.target}", label.move(0, 8), theme.NOTE, theme.QUIET)
        for seat, cell in self._cells(area):
            total, place = (
                self.counted_up(canvas, position.totals[seat], self.match.scores[seat]),
                self.match.places[seat],
            )
            ink = theme.GAIN if place == 1 else theme.LOSS if total >= position.house.target else theme.TEXT
            canvas.label(points(words, total), cell.move(0, -16), theme.TITLE, ink)
            bar = centred((cell.centerx, cell.centery + 8), cell.w - theme.MARGIN, 5)
            progress_bar(canvas, bar, total / position.house.target, ink)
            canvas.label(words(f"place.{place}"), cell.move(0, 26), theme.NOTE, theme.QUIET)

    def _cells(self, line: FRect) -> Iterator[tuple[int, FRect]]:
        """Each seat's column, the viewer's first."""
        return zip(self.table.board.around, columns(cut_left(line, _LABELS)[1], SEATS, 0), strict=True)
