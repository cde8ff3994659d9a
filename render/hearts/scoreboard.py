"""The scoreboard, which can be opened during a round."""

from __future__ import annotations

from game.hearts.rules import round_scores
from render.base.gestures import Key
from render.hearts.board import HeartsBoard
from render.hearts.score_table import Line, ScoreTable, Totals, line_of, lines_of, table_size
from render.table.table import Table
from render.ui.canvas import UiCanvas
from render.ui.scene import Scene
from render.ui.widgets.sheet import sheet

SCOREBOARD_KEY = "s"


class ScoresSoFar(Scene):
    """The finished rounds, and the tricks of this one that the board has shown to be taken."""

    is_overlay = True
    first_focus = "close"

    def __init__(self, table: Table, board: HeartsBoard) -> None:
        super().__init__(table.ui)
        self._client, self._board = table.client, board
        self._scores = ScoreTable(table, board.view.house)
        self._finished: list[Line] = []
        self._finished_rounds = 0

    def handle_key(self, key: Key) -> None:
        super().handle_key(Key("esc") if key.name == SCOREBOARD_KEY else key)

    def draw(self, canvas: UiCanvas) -> None:
        view, tricks = self._board.view, self._board.tricks
        if self._finished_rounds != view.round_index:  # the record may be a round ahead of the board
            rounds = self._client.record.rounds[: view.round_index]
            self._finished, self._finished_rounds = list(lines_of(self.words, rounds)), len(rounds)
        taken = round_scores(tricks, view.house, view.totals)
        lines = [*self._finished, line_of(self.words("hearts.so_far"), taken, tricks, view.house)]
        figures = [total + score for total, score in zip(view.totals, taken, strict=True)]
        places = [1 + sum(other < own for other in figures) for own in figures]
        body = sheet(
            canvas, self.words("hearts.scoreboard"), *table_size(len(lines), view.house), self.closing
        )
        self._scores.draw(canvas, body, lines, Totals(figures, places))
