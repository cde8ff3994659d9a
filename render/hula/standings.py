"""The end of a game of Hula: who has won the most over all its rounds."""

from __future__ import annotations

from pygame import FRect

from render.base import theme
from render.base.geometry import cut_left, cut_right, rows
from render.hula.words import money
from render.table.results import ResultsScene
from render.ui.canvas import UiCanvas
from render.ui.widgets.buttons import chip
from render.ui.widgets.cards import portrait

_ROW, _FACE, _BETWEEN = 78, 60, 6


class Standings(ResultsScene):
    def body_size(self, canvas: UiCanvas) -> tuple[float, float]:
        return 520, len(self.match.scores) * (_ROW + _BETWEEN) - _BETWEEN

    def draw_body(self, canvas: UiCanvas, body: FRect) -> None:
        words, match = self.words, self.match
        order = sorted(range(len(match.scores)), key=lambda seat: (match.places[seat], seat != self.me))
        for seat, row in zip(order, rows(body, len(order), _BETWEEN), strict=True):
            place, score = match.places[seat], match.scores[seat]
            canvas.box(row, theme.ROW_BEST if place == 1 else theme.ROW)
            rank, rest = cut_left(row.inflate(-theme.MARGIN, 0), 40, theme.GAP)
            face, rest = cut_left(rest, _FACE, theme.PAD)
            amount, name = cut_right(rest, rest.w * 0.58, theme.GAP)
            canvas.label(words(f"place.{place}"), rank, theme.STRONG, theme.QUIET)
            portrait(canvas, self.roster.characters[seat], face.center, _FACE, self.mood_of(seat))
            if place == 1:
                chip(
                    canvas, "", (face.right - 4, face.centery - 22), theme.MOONLIGHT, theme.ON_LIGHT, "crown"
                )
            won = sum(match.spec.tally(log.position, seat)["rounds_won"] for log in match.rounds)
            canvas.label(self.roster.names[seat], name.move(0, -11), theme.STRONG, align="left")
            canvas.label(
                words("hula.rounds_won", count=won), name.move(0, 12), theme.NOTE, theme.QUIET, "left"
            )
            figure = money(words, self.counted_up(canvas, 0, score), signed=True)
            canvas.label(figure, amount, theme.HEADING, theme.sign_ink(score), "right")
