"""A month of deals of the day: which were played, how they went against Master, and the streak."""

from __future__ import annotations

from calendar import SUNDAY, Calendar
from collections.abc import Callable
from datetime import date, timedelta
from functools import partial

from pygame import FRect

from game.coach.daily import streaks
from game.core.match import Match
from game.records.loading import Steps
from game.storage.store import Store
from render.base import theme
from render.base.geometry import centred, columns, cut_bottom, cut_left, cut_top, rows
from render.table.ledger import figure_with_caption
from render.table.wording import Wording
from render.ui.canvas import UiCanvas
from render.ui.context import Context
from render.ui.controls import Control, Role
from render.ui.scene import Scene
from render.ui.widgets.buttons import Tone, icon_button, nothing, pressable
from render.ui.widgets.mat import felt_mat
from render.ui.widgets.sheet import Offer, sheet

_WEEKS, _DAYS = 6, 7


def lead_over_master(game: Wording, result: tuple[int, int | None] | None) -> int | None:
    """None until both have played."""
    if result is None or result[1] is None:
        return None
    return (result[0] - result[1]) * (-1 if game.spec.lowest_wins else 1)


class CalendarScene(Scene):
    is_overlay = True
    first_focus = "close"

    def __init__(
        self, ui: Context, game: Wording, store: Store, review: Callable[[Callable[[], Steps[Match]]], object]
    ) -> None:
        super().__init__(ui)
        self._game, self._store, self._review = game, store, review
        self._today, self._played = store.today(), set(store.daily_days(game.name))
        self.month = self._today.replace(day=1)

    def draw(self, canvas: UiCanvas) -> None:
        words = self.words
        body = sheet(canvas, words("menu.daily"), 448, 500, self.closing)
        plaque, body = cut_top(body, 76, theme.GAP)
        self._draw_figures(canvas, plaque)
        head, body = cut_top(body, theme.TOUCH, 4)
        self._draw_month(canvas, head)
        names, body = cut_top(body, 20)
        for number, cell in enumerate(columns(names, _DAYS, 0)):
            canvas.label(words(f"daily.weekday.{number}"), cell, theme.CAPTION, theme.QUIET)
        foot, body = cut_bottom(body, 22, 4)
        mark, foot = cut_left(foot, 18, 4)
        canvas.icon("crown", mark.center, 16, theme.TEXT)
        canvas.label(words("daily.legend"), foot, theme.NOTE, theme.QUIET, "left")
        cells = [cell for week in rows(body, _WEEKS, 0) for cell in columns(week, _DAYS, 0)]
        for number, cell in zip(
            Calendar(SUNDAY).itermonthdays(self.month.year, self.month.month), cells, strict=False
        ):
            if number:
                self._draw_day(canvas, cell, self.month.replace(day=number))

    def _has_beaten_master(self, day: date) -> bool:
        return (lead_over_master(self._game, self._store.daily_result(self._game.name, day)) or 0) > 0

    def _draw_figures(self, canvas: UiCanvas, rect: FRect) -> None:
        felt_mat(canvas, rect)
        counts = (*streaks(self._played, self._today), sum(map(self._has_beaten_master, self._played)))
        cells = columns(rect.inflate(-theme.PAD, -20), len(counts), 0)
        with canvas.ground(paper=False):
            for name, count, cell in zip(("streak", "best_streak", "beaten"), counts, cells, strict=True):
                figure = self.words("daily.days", count=count)
                figure_with_caption(canvas, cell, figure, self.words(f"daily.{name}"), theme.TEXT)

    def _draw_month(self, canvas: UiCanvas, rect: FRect) -> None:
        words, month = self.words, self.month
        name = words("daily.month_of_year", month=words(f"daily.month.{month.month}"), year=month.year)
        canvas.label(name, rect, theme.HEADING)
        has_earlier, has_later = any(day < month for day in self._played), month < self._today.replace(day=1)
        for way, days, is_lit, key, x in (
            ("back", -1, has_earlier, "pageup", rect.x + theme.TOUCH / 2),
            ("forward", 31, has_later, "pagedown", rect.right - theme.TOUCH / 2),
        ):
            offer = Offer(way, words(f"controls.{way}"), partial(self._turn, days), keys=(key,), lit=is_lit)
            icon_button(canvas, offer.control(centred((x, rect.centery), theme.TOUCH, theme.TOUCH)), way)

    def _turn(self, days: int) -> None:
        self.month = (self.month + timedelta(days)).replace(day=1)

    def _draw_day(self, canvas: UiCanvas, cell: FRect, day: date) -> None:
        if day == self._today:
            canvas.ring(cell, theme.COACH)
        if day not in self._played:
            canvas.label(str(day.day), cell, theme.NOTE_TEXT, theme.QUIET)
            return
        replay = self._store.daily_replay(self._game.name, day)
        action = partial(self._review, replay) if replay else nothing
        ink = pressable(
            canvas, Control(f"day:{day.day}", str(day), cell, action, role=Role.ITEM), Tone.CHOSEN, seam=8
        )
        canvas.label(str(day.day), cell.move(0, -9), theme.SMALL_STRONG, ink)
        has_won = self._has_beaten_master(day)
        canvas.icon(
            "crown" if has_won else "check",
            (cell.centerx, cell.centery + 9),
            16,
            theme.GOLD if has_won else ink,
        )
