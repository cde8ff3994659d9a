"""The deal of the day: one round, with no help, scored against Master's result with the same cards."""

from __future__ import annotations

from datetime import date

from game.coach.analyst import Analysis
from game.coach.daily import daily_match
from game.notes import PLAYER
from render.app import App
from render.front import Front
from render.scenes.question import Question
from render.table.sitting import Practice
from render.widgets.buttons import Tone, nothing
from render.widgets.sheet import Offer


class DailySitting(Practice):
    allows_help = False

    def __init__(self, app: App, front: Front, day: date) -> None:
        self.day = day
        super().__init__(app, front, daily_match(front.rules, day), deals=True)

    def analysed(self, analysis: Analysis, round_index: int) -> None:
        if analysis.masters_score is not None:
            mine = self.match.position.scores[PLAYER]
            self.app.store.note_daily(self.front.name, self.day, mine, analysis.masters_score)

    def heading(self) -> str | None:
        return self.app.words("menu.daily")


def open_daily(app: App, front: Front) -> None:
    words, today = app.words, date.today()
    text, play = words("daily.text"), words("new_game.start")
    if result := app.store.daily_result(front.name, today):
        mine, masters = result
        lead = (mine - masters) * (-1 if front.rules.lowest_wins else 1)
        verdict = words("daily.ahead" if lead > 0 else "daily.behind" if lead < 0 else "daily.level")
        scores = words("daily.scores", mine=front.amount(words, mine), masters=front.amount(words, masters))
        text, play = f"{scores} {verdict}\n{words('daily.first_stands')}", words("results.again")
    offers = [
        Offer("play", play, lambda: DailySitting(app, front, today).open(), Tone.NEXT, "play"),
        Offer("later", words("lesson.skip"), nothing),
    ]
    app.stack.push(Question(app, words("daily.title", day=today.isoformat()), text, offers))
