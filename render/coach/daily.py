"""The deal of the day: one round, with no help, scored against Master's result with the same cards."""

from __future__ import annotations

from collections.abc import Callable
from concurrent.futures import Future
from datetime import date
from functools import partial

from game.bots.workers import WorkerPool
from game.coach.daily import masters_result
from game.core.match import Match
from game.records.loading import Steps
from game.storage.store import Store
from game.text.language import Catalogue
from render.table.wording import Wording
from render.ui.context import Context
from render.ui.question import Question
from render.ui.widgets.buttons import Tone, nothing
from render.ui.widgets.sheet import Offer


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
        offers = [
            Offer("play", label, partial(play, day), Tone.NEXT, "play"),
            Offer("later", words("lesson.skip"), nothing),
        ]
        if replay := store.daily_replay(game.name, day):
            offers.insert(
                1, Offer("review", words("results.review"), partial(review, replay), icon="magnifier")
            )
        text = _outcome(words, game, *result) if result else words("daily.text")
        super().__init__(ui, words("daily.title", day=day.isoformat()), text, offers)
        self._game, self._store, self._day = game, store, day
        self._owed: tuple[int, Future[int]] | None = None
        if result and result[1] is None:
            self._owed = result[0], workers.deep(masters_result, game.spec, day)

    def update(self) -> bool:
        if self._owed is None or not self._owed[1].done():
            return False
        (mine, job), self._owed = self._owed, None
        self._store.note_daily(self._game.name, self._day, mine, job.result())
        self.text = _outcome(self.words, self._game, mine, job.result())
        return True

    def close(self) -> None:
        if self._owed:
            self._owed[1].cancel()


def _outcome(words: Catalogue, game: Wording, mine: int, masters: int | None) -> str:
    if masters is None:
        scores = words("daily.waiting", mine=game.amount(words, mine))
    else:
        lead = (mine - masters) * (-1 if game.spec.lowest_wins else 1)
        verdict = words("daily.ahead" if lead > 0 else "daily.behind" if lead < 0 else "daily.level")
        both = words("daily.scores", mine=game.amount(words, mine), masters=game.amount(words, masters))
        scores = f"{both} {verdict}"
    return f"{scores}\n{words('daily.first_stands')}"
