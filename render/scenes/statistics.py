"""The player's figures for each game and level, with charts."""

from __future__ import annotations

from collections.abc import Sequence
from functools import partial
from math import ceil

from pygame import FRect

from game.core.seats import FRIENDS, LEVELS, MIXED
from game.registry import GAMES
from game.storage.progress import progress_in
from game.storage.statistics import Summary, summarise
from game.storage.store import Store
from render.base import theme
from render.base.geometry import columns, cut_left, cut_top, rows
from render.registry import EMBLEMS, ui_of
from render.ui.canvas import UiCanvas
from render.ui.context import Context
from render.ui.scene import Scene
from render.ui.widgets.cards import card_fan
from render.ui.widgets.charts import bar_chart, line_chart
from render.ui.widgets.mat import felt_mat
from render.ui.widgets.printed import printed_tabs, rule, ruled_heading
from render.ui.widgets.sheet import sheet

_LEDGER_WIDTH, _LEDGER_LINE = 264, 23
_PLAQUE_WIDE, _PLAQUE_TALL = 198, 80
_PURSE = "statistics.purse_chart"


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
        size = (1060, 620) if canvas.wide else (560, 840)
        body = self._draw_filters(canvas, sheet(canvas, self.words("menu.statistics"), *size, self.closing))
        figures = self._figures()
        if canvas.wide:
            side, body = cut_left(body, _LEDGER_WIDTH, theme.MARGIN + theme.GAP)
            plaque, ledger = cut_top(side, _PLAQUE_WIDE, theme.GAP)
        else:
            plaque, body = cut_top(body, _PLAQUE_TALL, 6)
            ledger, body = cut_top(body, ceil(len(figures) / 2) * _LEDGER_LINE, theme.GAP + 2)
        self._draw_plaque(canvas, plaque)
        _draw_ledger(canvas, ledger, figures)
        self._draw_charts(canvas, body)

    def _choose(self, name: str, value: object) -> None:
        setattr(self, name, value)
        self._recount()

    def _recount(self) -> None:
        self._revision = self._store.history_revision
        self._rating = progress_in(self._store, self.game).rating
        self.summary: Summary = summarise(self._store, self.game, self.level, self.assisted, with_saved=True)

    def _draw_filters(self, canvas: UiCanvas, body: FRect) -> FRect:
        words = self.words
        row, body = cut_top(body, theme.LEAST_TOUCH, theme.PAD if canvas.wide else 4)
        if canvas.wide:
            games, row = cut_left(row, _LEDGER_WIDTH, theme.MARGIN + theme.GAP)
            levels, kinds = cut_left(row, row.w * 0.68, theme.MARGIN)
        else:
            levels, body = cut_top(body, theme.LEAST_TOUCH, theme.GAP + 2)
            games, kinds = cut_left(row, row.w * 0.46, theme.MARGIN)
        opponents = [(level, words(f"level.{level}")) for level in (*LEVELS, MIXED, FRIENDS)]
        filters: list[tuple[str, FRect, Sequence[tuple[object, str]]]] = [
            ("game", games, [(name, words(f"{name}.name")) for name in GAMES]),
            ("level", levels, [(None, words("friends.alone")), *opponents]),
            ("assisted", kinds, [(False, words("statistics.unassisted")), (True, words("assisted"))]),
        ]
        for name, rect, choices in filters:
            printed_tabs(canvas, rect, name, choices, getattr(self, name), partial(self._choose, name))
        return body

    def _draw_plaque(self, canvas: UiCanvas, rect: FRect) -> None:
        """The share of games won, on the game's felt."""
        words, summary, cards = self.words, self.summary, EMBLEMS[self.game]
        felt_mat(canvas, rect)
        share = f"{summary.wins / summary.games:.0%}" if summary.games else "–"
        count = words("statistics.won_of", wins=summary.wins, games=summary.games)
        if canvas.wide:
            card_fan(canvas, self.ui.deck, cards, (rect.centerx, rect.y + 68), 68)
            line = FRect(rect.x + theme.PAD, rect.bottom - 66, rect.w - 2 * theme.PAD, 60)
        else:
            card_fan(canvas, self.ui.deck, cards, (rect.x + 76, rect.centery - 3), 36)
            line = cut_left(rect.inflate(-2 * theme.PAD, 0), 130)[1]
        with canvas.ground(paper=False):
            taken = canvas.width_of(share, theme.BANNER) + 12
            words_width = min(canvas.width_of(count, theme.SMALL), line.w - taken)
            line = line.inflate(taken + words_width + 2 - line.w, 0)
            canvas.label(share, line, theme.BANNER, align="left")
            rest = cut_left(line, taken)[1]
            canvas.label(words("statistics.win_share"), rest.move(0, -10), theme.STRONG, align="left")
            canvas.label(count, rest.move(0, 11), theme.SMALL, theme.QUIET, "left")

    def _figures(self) -> list[tuple[str, str]]:
        words, summary, game_ui = self.words, self.summary, ui_of(self.game)
        names = ("wins", "losses", "streak", "best_streak", "rounds")
        mean = game_ui.amount(words, summary.mean_score) if summary.rounds else "–"
        rating = self._rating
        return [
            (words("hub.rating"), f"{rating.value:.0f} ± {rating.margin:.0f}" if rating else "–"),
            *((words(f"statistics.{name}"), f"{getattr(summary, name):,}") for name in names),
            (words(f"{self.game}.mean"), mean),
            *(
                (words(f"{self.game}.tally.{name}"), f"{summary.tallies.get(name, 0):,}")
                for name in game_ui.tallies
            ),
        ]

    def _draw_charts(self, canvas: UiCanvas, body: FRect) -> None:
        words, summary, game_ui = self.words, self.summary, ui_of(self.game)
        lines = [(f"{self.game}.score_chart", "game", summary.score_series)]
        if game_ui.spec.purse:
            lines.append((_PURSE, "game", tuple(money for _, money in summary.purse_series)))
        lines.append((f"{self.game}.loss_chart", "round", summary.loss_series))
        gap = theme.MARGIN if canvas.wide else 12
        upper, lower = rows(body, 2, gap * 0.7)
        first, second = cut_left(upper, max(176, upper.w * 0.34), gap)

        def plot_in(cell: FRect, title: str, unit: str) -> FRect:
            head, rest = cut_top(cell, 20)
            unit_line, plot = cut_top(rest, 18, 2)
            ruled_heading(canvas, head, words(title))
            canvas.label(words(f"statistics.unit.{unit}"), unit_line, theme.CAPTION, theme.QUIET, "left")
            return plot

        usual = game_ui.spec.options().seats  # a later place has a bar only once it has been come in
        counted = enumerate(summary.places, 1)
        places = [(words(f"place.{place}"), count) for place, count in counted if count or place <= usual]
        plot = plot_in(first, "statistics.places", "games")
        if any(summary.places):
            bar_chart(canvas, plot, places, words("statistics.axis.place"))
        else:
            self._draw_no_chart(canvas, plot)
        for (title, counts, series), cell in zip(
            lines, (second, *columns(lower, len(lines) - 1, gap)), strict=True
        ):
            plot = plot_in(cell, title, self.game)
            if series:
                show = partial(game_ui.amount, words)
                line_chart(canvas, plot, series, show, words(f"statistics.axis.{counts}"), title != _PURSE)
            else:
                self._draw_no_chart(canvas, plot)

    def _draw_no_chart(self, canvas: UiCanvas, plot: FRect) -> None:
        canvas.box(plot, theme.INLAY)
        canvas.label(self.words("statistics.empty"), plot, theme.SMALL, theme.QUIET)


def _draw_ledger(canvas: UiCanvas, area: FRect, figures: Sequence[tuple[str, str]]) -> None:
    lanes = columns(area, 1 if canvas.wide else 2, theme.MARGIN)
    lines = [line for lane in lanes for line in rows(lane, ceil(len(figures) / len(lanes)), 0)]
    name, number = (theme.NOTE_TEXT, theme.STRONG) if canvas.wide else (theme.SMALL, theme.SMALL_STRONG)
    for (label, figure), line in zip(figures, lines, strict=False):
        right = line.right - canvas.label(figure, line, number, align="right") - 6
        left = line.x + canvas.text(label, line.midleft, name, theme.TEXT, "left", right - line.x) + 6
        if left < right:
            rule(canvas, left, right, line.centery + 5)
