"""The player's figures for each game and level, with charts."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from functools import partial
from math import ceil

from pygame import FRect

from game.core.seats import FRIENDS, LEVELS, MIXED
from game.registry import GAMES
from game.storage.statistics import Summary, summarise
from game.storage.store import Store
from render.base import theme
from render.base.geometry import columns, cut_left, cut_top, rows
from render.registry import ui_of
from render.ui.canvas import UiCanvas
from render.ui.context import Context
from render.ui.scene import Scene
from render.ui.widgets.charts import bar_chart, chart_frame, line_chart
from render.ui.widgets.forms import tabs
from render.ui.widgets.sheet import sheet

_TILE = 58


class StatisticsScene(Scene):
    is_overlay = True

    def __init__(self, ui: Context, store: Store) -> None:
        self._store = store
        self.game = next(iter(GAMES))
        self.first_focus = f"game:{self.game}"
        super().__init__(ui)
        self.level: str | None = None
        self.assisted = False
        self._recount()

    def update(self) -> bool:
        """While the history is still being read, the figures follow it a hundred games at a time."""
        if self._revision == self._store.history_revision:
            return False
        self._recount()
        return True

    def draw(self, canvas: UiCanvas) -> None:
        size = (980, 640) if canvas.wide else (560, 840)
        body = self._draw_filters(canvas, sheet(canvas, self.words("menu.statistics"), *size, self.closing))
        figures = self._figures()
        across = ceil(len(figures) / 2) if canvas.wide else 4
        depth = ceil(len(figures) / across)
        tiles, body = cut_top(body, depth * (_TILE + 6) - 6, theme.GAP)
        cells = [cell for row in rows(tiles, depth, 6) for cell in columns(row, across, 6)]
        for (label, figure), cell in zip(figures, cells, strict=False):
            canvas.box(cell, theme.ROW)
            canvas.text(figure, (cell.centerx, cell.centery - 10), theme.HEADING, width=cell.w - theme.GAP)
            canvas.text(label, (cell.centerx, cell.centery + 15), theme.NOTE, theme.QUIET, width=cell.w - 6)
        self._draw_charts(canvas, body)

    def _choose(self, name: str, value: object) -> None:
        setattr(self, name, value)
        self._recount()

    def _recount(self) -> None:
        self._revision = self._store.history_revision
        self.summary: Summary = summarise(self._store, self.game, self.level, self.assisted)

    def _draw_filters(self, canvas: UiCanvas, body: FRect) -> FRect:
        words = self.words
        row, body = cut_top(body, theme.TOUCH, theme.GAP if not canvas.wide else theme.PAD)
        if canvas.wide:
            row, levels = cut_left(row, row.w * 0.44, theme.MARGIN)
        else:
            levels, body = cut_top(body, theme.TOUCH, theme.PAD)
        games, kinds = cut_left(row, row.w * 0.42, theme.PAD)
        filters: list[tuple[str, FRect, Sequence[tuple[object, str]]]] = [
            ("game", games, [(name, words(f"{name}.name")) for name in GAMES]),
            ("assisted", kinds, [(False, words("statistics.unassisted")), (True, words("assisted"))]),
            (
                "level",
                levels,
                [
                    (None, words("friends.alone")),
                    *((n, words(f"level.{n}")) for n in (*LEVELS, MIXED, FRIENDS)),
                ],
            ),
        ]
        for name, rect, choices in filters:
            tabs(canvas, rect, name, choices, getattr(self, name), partial(self._choose, name))
        return body

    def _figures(self) -> list[tuple[str, str]]:
        words, summary, game_ui = self.words, self.summary, ui_of(self.game)
        share = f"{summary.wins / summary.games:.0%}" if summary.games else "–"
        counts = {"wins": summary.wins, "losses": summary.losses}
        streaks = {"streak": summary.streak, "best_streak": summary.best_streak}
        return [
            *((words(f"statistics.{name}"), f"{count:,}") for name, count in counts.items()),
            (words("statistics.win_share"), share),
            (words("statistics.rounds"), f"{summary.rounds:,}"),
            *((words(f"statistics.{name}"), f"{count:,}") for name, count in streaks.items()),
            (
                words(f"{self.game}.mean"),
                game_ui.amount(words, summary.mean_score) if summary.rounds else "–",
            ),
            *(
                (words(f"{self.game}.tally.{name}"), f"{summary.tallies.get(name, 0):,}")
                for name in game_ui.tallies
            ),
        ]

    def _draw_charts(self, canvas: UiCanvas, body: FRect) -> None:
        words, summary, game_ui = self.words, self.summary, ui_of(self.game)
        show: Callable[[float], str] = partial(game_ui.amount, words)
        lines = [(words(f"{self.game}.score_chart"), summary.score_series)]
        if game_ui.spec.purse:
            lines.append(
                (words("statistics.purse_chart"), tuple(amount for _, amount in summary.purse_series))
            )
        lines.append((words(f"{self.game}.loss_chart"), summary.loss_series))
        upper, lower = rows(body, 2, theme.GAP)
        cells = [
            *cut_left(upper, max(190, upper.w * 0.3), theme.GAP),
            *columns(lower, len(lines) - 1, theme.GAP),
        ]
        places = [(words(f"place.{place}"), count) for place, count in enumerate(summary.places, 1)]
        bar_chart(canvas, chart_frame(canvas, cells[0], words("statistics.places")), places)
        for (title, series), cell in zip(lines, cells[1:], strict=True):
            plot = chart_frame(canvas, cell, title)
            if series:
                line_chart(canvas, plot, series, show)
            else:
                canvas.label(words("statistics.empty"), plot, theme.SMALL, theme.UNLIT)
