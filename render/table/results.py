"""What the results of both games share: the title, the way on, and the celebration of a win."""

from __future__ import annotations

from pygame import FRect

from audio.cues import Cue
from game.coach.analyst import Analysis
from render.art.portraits import Mood
from render.base import theme
from render.base.geometry import centred, cut_bottom, ease_out
from render.table.flourish import Burst, draw_burst
from render.table.summary import luck_and_skill
from render.table.table import Table
from render.ui.canvas import UiCanvas
from render.ui.scene import Scene
from render.ui.widgets.buttons import Tone
from render.ui.widgets.sheet import Offer, button_row, progress_bar, sheet

_CONFETTI = 70
_SUMMARY = 56


class ResultsScene(Scene):
    is_overlay = True
    first_focus = "next"
    crowns_winner = True  # when the game is over; else another sheet follows to do that

    def __init__(self, table: Table, analysis: Analysis) -> None:
        super().__init__(table.ui)
        self.table, self.analysis, self._opened = table, analysis, table.ui.now
        self.match, self.me, self.roster = table.client.record, table.client.seat, table.board.roster
        self.ends_game = self.match.over and table.mode.is_kept and self.crowns_winner
        self._won = self.ends_game and self.match.places[self.me] == 1
        self.ui.speaker.play(Cue.WIN if self._won else Cue.LOSE if self.ends_game else Cue.ROUND_END)

    def body_size(self, canvas: UiCanvas) -> tuple[float, float]:
        raise NotImplementedError

    def draw_body(self, canvas: UiCanvas, body: FRect) -> None:
        raise NotImplementedError

    def round_title(self) -> str:
        return self.words("results.round", round=len(self.match.rounds))

    def counted_up(self, canvas: UiCanvas, start: int, end: int) -> int:
        """A total on its way from the old figure to the new."""
        progress = (self.ui.now - self._opened - theme.FADE) / theme.COUNT_UP if self.ui.animated else 1
        canvas.restless |= progress < 1
        return end if progress >= 1 else start + round((end - start) * ease_out(progress))

    def mood_of(self, seat: int) -> Mood:
        place = self.match.places[seat]
        if place == 1:
            return Mood.GRIN if self.ends_game else Mood.HAPPY
        return Mood.SAD if place == max(self.match.places) else Mood.CALM

    @property
    def goes_on(self) -> bool:
        return self.table.goes_on

    def back(self) -> None:
        if self.goes_on:
            self.table.routes.pause(self.table)
        else:
            self.table.leave()

    def draw(self, canvas: UiCanvas) -> None:
        width, height = self.body_size(canvas)
        body = sheet(
            canvas,
            self._title(),
            width,
            height + _SUMMARY + theme.BUTTON,
            Offer("menu", self.words("tools.menu"), self.back, icon="menu") if self.goes_on else self.closing,
        )
        foot, body = cut_bottom(body, theme.BUTTON)
        summary, body = cut_bottom(body, _SUMMARY)
        self._draw_summary(canvas, summary)
        self.draw_body(canvas, body)
        review = Offer("review", self.words("results.review"), self._review, icon="magnifier", keys=("r",))
        button_row(canvas, foot, [review, self.way_on()])
        if self._won and self.ui.animated:
            progress = (self.ui.now - self._opened) / (2 * theme.FLOURISH)
            draw_burst(canvas, Burst.CONFETTI, (body.centerx, body.top), progress, _CONFETTI)

    def _draw_summary(self, canvas: UiCanvas, area: FRect) -> None:
        text = luck_and_skill(self.words, self.table.game, self.analysis)
        height = canvas.height_of(text, theme.SMALL, area.w)
        canvas.paragraph(text, centred(area.center, area.w, height), theme.SMALL, theme.COACH, "centre")
        if not self.analysis.is_done:
            progress_bar(canvas, centred((area.centerx, area.centery + 16), 160, 4), self.analysis.progress)

    def _review(self) -> None:
        self.table.routes.review(self.match, len(self.match.rounds) - 1, self.me)

    def _title(self) -> str:
        if not self.ends_game:
            return self.table.heading or self.round_title()
        winners = [seat for seat, place in enumerate(self.match.places) if place == 1]
        if len(winners) > 1:
            return self.words("results.you_share" if self._won else "results.shared")
        return self.words(
            "results.you_win" if self._won else "results.wins", name=self.roster.names[winners[0]]
        )

    def way_on(self) -> Offer:
        words = self.words
        if not self.table.mode.is_kept or self.table.company.has_parted:
            return Offer("next", words("results.done"), self.back, Tone.NEXT, "check")
        if self.ends_game:
            return Offer("next", words("results.again"), self._again, Tone.NEXT, "play")
        return Offer("next", words("results.next"), self._next, Tone.NEXT, "play")

    def _next(self) -> None:
        self.ui.stack.pop()
        self.table.client.ready()

    def _again(self) -> None:
        self.table.routes.play_again(self.table)
