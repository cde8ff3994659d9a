"""The deal of the day: one round, with no help, scored against Master's result with the same cards."""

from __future__ import annotations

from collections.abc import Callable
from concurrent.futures import Future
from datetime import date
from functools import partial

from pygame import FRect

from game.bots.workers import WorkerPool
from game.coach.daily import masters_result, streaks
from game.core.cards import card
from game.core.match import Match
from game.records.loading import Steps
from game.storage.store import Store
from render.art.portraits import Mood
from render.base import theme
from render.base.geometry import centred, columns, cut_bottom, cut_top
from render.coach.calendar import CalendarScene, lead_over_master
from render.table.honours import glory, ribbon
from render.table.ledger import figure_with_caption
from render.table.wording import Wording
from render.ui.canvas import UiCanvas
from render.ui.context import Context
from render.ui.question import Question
from render.ui.widgets.buttons import Tone
from render.ui.widgets.cards import portrait, still_card
from render.ui.widgets.sheet import Offer, button_row, inner_width, sheet

_WIDTH, _DUEL, _FACE = 500, 280, 96
_MASTER = card("KS")  # a level has no character, so a court card stands for it


class DailyScene(Question):
    """Offers the deal. After a first attempt it gives the result, and waits for Master's if that is owed."""

    def __init__(
        self,
        ui: Context,
        game: Wording,
        store: Store,
        workers: WorkerPool,
        play: Callable[[date], object],
        review: Callable[[Callable[[], Steps[Match]]], object],
    ) -> None:
        words, day = ui.words, store.today()
        result = store.daily_result(game.name, day)
        label = words("results.again" if result else "new_game.start")

        def open_calendar() -> None:
            ui.stack.push(CalendarScene(ui, game, store, review))

        offers = [
            Offer("play", label, partial(play, day), Tone.NEXT, "play"),
            Offer("calendar", words("daily.calendar"), open_calendar, icon="calendar"),
        ]
        if replay := store.daily_replay(game.name, day):
            offers.insert(
                1, Offer("review", words("results.review"), partial(review, replay), icon="magnifier")
            )
        text = words("daily.first_stands" if result else "daily.text")
        if streak := streaks(store.daily_days(game.name), day)[0]:
            text += " " + words("daily.streak_grew" if result else "daily.streak_waits", count=streak)
        month = words(f"daily.month.{day.month}")
        title = words("daily.title", game=words(f"{game.name}.name"), month=month, day=day.day)
        super().__init__(ui, title, text, offers)
        self._game, self._store, self._day, self.result = game, store, day, result
        seating = ui.settings.seating(game.name, game.spec.options())
        self._character = seating.character(seating.me)
        self._owed: tuple[int, Future[int]] | None = None
        if result and result[1] is None:
            self._owed = result[0], workers.deep(masters_result, game.spec, day)

    def update(self) -> bool:
        if self._owed is None or not self._owed[1].done():
            return False
        (mine, job), self._owed = self._owed, None
        self._store.note_daily(self._game.name, self._day, mine, job.result())
        self.result = mine, job.result()
        return True

    def close(self) -> None:
        if self._owed:
            self._owed[1].cancel()

    def draw(self, canvas: UiCanvas) -> None:
        height = canvas.height_of(self.text, theme.BODY, inner_width(canvas, _WIDTH))
        body = sheet(canvas, self.title, _WIDTH, _DUEL + height + 2 * theme.PAD + theme.BUTTON, self.closing)
        duel, body = cut_top(body, _DUEL, theme.PAD)
        canvas.box(duel, theme.CHOSEN, theme.GAP, theme.METAL)
        with canvas.ground(paper=False):
            self._draw_duel(canvas, duel.inflate(-theme.PAD, -theme.PAD))
        canvas.paragraph(self.text, body, theme.BODY, theme.QUIET, "centre")
        button_row(canvas, cut_bottom(body, theme.BUTTON)[0], self.note.offers)

    def _draw_duel(self, canvas: UiCanvas, area: FRect) -> None:
        """The player and Master, each over a score. Whoever did better has the wreath."""
        words, (mine, masters) = self.words, self.result or (None, None)
        if (lead := lead_over_master(self._game, self.result)) is None:
            lead, verdict = 0, "daily.playing" if self.result else "daily.challenge"
        else:
            verdict = "daily.ahead" if lead > 0 else "daily.behind" if lead < 0 else "daily.level"
        band, area = cut_bottom(area.inflate(0, -theme.PAD), 48, theme.GAP)
        ribbon(canvas, band, words(verdict))
        left, right = columns(area, 2, 0)
        own, rivals = ((side.centerx, side.y + 70) for side in (left, right))
        if lead:
            glory(canvas, own if lead > 0 else rivals, _FACE * 1.7)
        canvas.box(centred(own, _FACE + 6, _FACE + 6), theme.PANEL, _FACE, theme.METAL, 3)
        portrait(canvas, self._character, own, _FACE, Mood.HAPPY if lead > 0 else Mood.CALM)
        still_card(canvas, self.ui.deck, _MASTER, rivals, _FACE * 0.76)
        canvas.text(words("daily.against"), (area.centerx, own[1]), theme.HEADING, theme.QUIET)
        for side, name, score in ((left, "daily.you", mine), (right, "level.master", masters)):
            figure = "?" if score is None else self._game.outcome(words, score)
            figure_with_caption(canvas, cut_bottom(side, 56)[0], figure, words(name), theme.TEXT)
