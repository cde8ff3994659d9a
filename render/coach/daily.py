"""The deal of the day: one round, with no help, scored against Master's result with the same cards."""

from __future__ import annotations

from concurrent.futures import Future
from datetime import date

from game.coach.analyst import Analysis
from game.coach.daily import daily_match, masters_result
from game.core.info import PLAYER
from game.text.language import Catalogue
from render.app.app import App
from render.table.game_ui import GameUI
from render.table.sitting import Practice
from render.ui.question import Question
from render.ui.widgets.buttons import Tone, nothing
from render.ui.widgets.sheet import Offer


class DailySitting(Practice):
    allows_help = False

    def __init__(self, app: App, front: GameUI, day: date) -> None:
        self.day = day
        super().__init__(app, front, daily_match(front.spec, day), deals=True)

    def analysed(self, analysis: Analysis, round_index: int) -> None:
        self._note(analysis.masters_score)

    def heading(self) -> str | None:
        return self.app.words("menu.daily")

    def _save(self) -> None:
        if self.match.turn is None:
            self._note(None)  # the player may quit before Master's result is in

    def _note(self, masters: int | None) -> None:
        self.app.store.note_daily(self.front.name, self.day, self.match.position.scores[PLAYER], masters)


class DailyScene(Question):
    """Offers the deal. After a first attempt it gives the result, and waits for Master's if that is owed."""

    def __init__(self, app: App, front: GameUI, day: date) -> None:
        words, result = app.words, app.store.daily_result(front.name, day)
        play = words("results.again" if result else "new_game.start")
        offers = [
            Offer("play", play, lambda: DailySitting(app, front, day).open(), Tone.NEXT, "play"),
            Offer("later", words("lesson.skip"), nothing),
        ]
        text = _outcome(words, front, *result) if result else words("daily.text")
        super().__init__(app, words("daily.title", day=day.isoformat()), text, offers)
        self._front, self._day = front, day
        self._owed: tuple[int, Future[int]] | None = None
        if result and result[1] is None:
            self._owed = result[0], app.workers.deep(masters_result, front.spec, day)

    def update(self, step: float) -> bool:
        if self._owed is None or not self._owed[1].done():
            return False
        (mine, job), self._owed = self._owed, None
        self.app.store.note_daily(self._front.name, self._day, mine, job.result())
        self.text = _outcome(self.words, self._front, mine, job.result())
        return True

    def close(self) -> None:
        if self._owed:
            self._owed[1].cancel()


def _outcome(words: Catalogue, front: GameUI, mine: int, masters: int | None) -> str:
    if masters is None:
        scores = words("daily.waiting", mine=front.amount(words, mine))
    else:
        lead = (mine - masters) * (-1 if front.spec.lowest_wins else 1)
        verdict = words("daily.ahead" if lead > 0 else "daily.behind" if lead < 0 else "daily.level")
        both = words("daily.scores", mine=front.amount(words, mine), masters=front.amount(words, masters))
        scores = f"{both} {verdict}"
    return f"{scores}\n{words('daily.first_stands')}"
