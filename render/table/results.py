"""What the results of both games share: the title, the way on, and the celebration of a win."""

from __future__ import annotations

from functools import partial

from pygame import FRect

from audio.cues import Cue
from game.core.info import PLAYER
from render.art.portraits import Mood
from render.base import theme
from render.base.geometry import centred, cut_bottom, ease_out
from render.coach.review import ReviewScene
from render.graphics.canvas import Canvas
from render.scenes.pause import PauseScene
from render.table.flourish import Burst, draw_burst
from render.table.sitting import Sitting, start_game
from render.table.summary import luck_and_skill
from render.ui.scene import Scene
from render.ui.widgets.buttons import Tone
from render.ui.widgets.sheet import Offer, button_row, progress_bar, sheet

_CONFETTI = 70
_SUMMARY = 56


class ResultsScene(Scene):
    is_overlay = True
    first_focus = "next"
    crowns_winner = True  # when the game is over; else another sheet follows to do that

    def __init__(self, sitting: Sitting) -> None:
        super().__init__(sitting.app)
        self.sitting, self.match, self._opened = sitting, sitting.match, sitting.app.now
        self.ends_game = self.match.over and sitting.is_kept and self.crowns_winner
        self._won = self.ends_game and self.match.places[PLAYER] == 1
        index = len(self.match.rounds) - 1
        self.analysis = self.app.analyst.of(self.match, index)
        self.analysis.when_done = partial(sitting.analysed, round_index=index)
        if self.analysis.is_done:
            self.analysis.when_done(self.analysis)
        self.app.speaker.play(Cue.WIN if self._won else Cue.LOSE if self.ends_game else Cue.ROUND_END)

    def body_size(self, canvas: Canvas) -> tuple[float, float]:
        raise NotImplementedError

    def draw_body(self, canvas: Canvas, body: FRect) -> None:
        raise NotImplementedError

    def round_title(self) -> str:
        return self.words("results.round", round=len(self.match.rounds))

    def counted_up(self, canvas: Canvas, start: int, end: int) -> int:
        """A total on its way from the old figure to the new."""
        progress = (self.app.now - self._opened - theme.FADE) / theme.COUNT_UP if self.app.animated else 1
        canvas.restless |= progress < 1
        return end if progress >= 1 else start + round((end - start) * ease_out(progress))

    def mood_of(self, seat: int) -> Mood:
        place = self.match.places[seat]
        if place == 1:
            return Mood.GRIN if self.ends_game else Mood.HAPPY
        return Mood.SAD if place == max(self.match.places) else Mood.CALM

    @property
    def goes_on(self) -> bool:
        return self.sitting.is_kept and not self.match.over

    def back(self) -> None:
        if self.goes_on:
            self.app.stack.push(PauseScene(self.sitting))
        else:
            self.sitting.leave()

    def draw(self, canvas: Canvas) -> None:
        width, height = self.body_size(canvas)
        body = sheet(
            canvas,
            self._title(),
            width,
            height + _SUMMARY + theme.BUTTON,
            self.back,
            "pause" if self.goes_on else "close",
        )
        foot, body = cut_bottom(body, theme.BUTTON)
        summary, body = cut_bottom(body, _SUMMARY)
        self._draw_summary(canvas, summary)
        self.draw_body(canvas, body)
        review = Offer("review", self.words("results.review"), self._review, icon="magnifier", keys=("r",))
        button_row(canvas, foot, [review, self.way_on()])
        if self._won and self.app.animated:
            progress = (self.app.now - self._opened) / (2 * theme.FLOURISH)
            draw_burst(canvas, Burst.CONFETTI, (body.centerx, body.top), progress, _CONFETTI)

    def _draw_summary(self, canvas: Canvas, area: FRect) -> None:
        text = luck_and_skill(self.words, self.sitting.front, self.analysis)
        height = canvas.height_of(text, theme.SMALL, area.w)
        canvas.paragraph(text, centred(area.center, area.w, height), theme.SMALL, theme.COACH, "centre")
        if not self.analysis.is_done:
            progress_bar(canvas, centred((area.centerx, area.centery + 16), 160, 4), self.analysis.progress)

    def _review(self) -> None:
        self.app.stack.push(ReviewScene(self.app, self.sitting.front, self.match, len(self.match.rounds) - 1))

    def _title(self) -> str:
        if not self.ends_game:
            return self.sitting.heading() or self.round_title()
        winners = [seat for seat, place in enumerate(self.match.places) if place == 1]
        if len(winners) > 1:
            return self.words("results.you_share" if self._won else "results.shared")
        return self.words(
            "results.you_win" if self._won else "results.wins", name=self.app.name_of(winners[0])
        )

    def way_on(self) -> Offer:
        words = self.words
        if not self.sitting.is_kept:
            return Offer("next", words("results.done"), self.back, Tone.NEXT, "check")
        if self.ends_game:
            return Offer("next", words("results.again"), self._again, Tone.NEXT, "play")
        return Offer("next", words("results.next"), self._next, Tone.NEXT, "play")

    def _next(self) -> None:
        self.app.stack.pop()
        self.sitting.next_round()

    def _again(self) -> None:
        start_game(self.app, self.sitting.front, self.match.options)
