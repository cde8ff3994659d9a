"""A round's results: the winner in a niche, and beside or beneath it a ledger that each game fills in."""

from __future__ import annotations

from collections.abc import Sequence
from typing import NamedTuple

from pygame import FRect

from audio.cues import Cue
from game.coach.analyst import Analysis
from render.art import inks
from render.art.portraits import Mood
from render.base import theme
from render.base.geometry import centred
from render.table.ceremony import arriving
from render.table.finale import Finale, finale_ahead
from render.table.honours import glory, ribbon, side_by_side
from render.table.results import ResultsScene
from render.table.round_sheet import Niche, ledger_width, sheet_for
from render.table.seats import BELOW_EYES
from render.table.summary import luck_and_skill
from render.table.table import Table
from render.ui.canvas import UiCanvas
from render.ui.widgets.people import bust
from render.ui.widgets.sheet import Offer

_SKIES: dict[str, theme.Colour] = {"moon": inks.NIGHT, "sun": inks.PLUM}
_READING = 8.0  # seconds after the ceremony, until a window with no seat goes on to the game's end


class Verdict(NamedTuple):
    round: str  # its name
    winners: Sequence[int]
    headline: str
    how: str
    sky: str = ""  # "moon" or "sun", if one stands behind the winner


class RoundResults(ResultsScene):
    is_overlay = True
    finale: type[Finale] = Finale

    def __init__(self, table: Table, analysis: Analysis | None) -> None:
        super().__init__(table, analysis)
        self._entrance = self.ceremony.then(0.3, wait=0.45)
        self.ui.speaker.play(Cue.ROUND_END)
        self._ends_game = table.mode.is_kept and self.match.over
        self._shown_until = self.ui.now + _READING
        if self._ends_game:
            self.ui.chores = finale_ahead(table)

    # Each game's own

    def verdict(self) -> Verdict:
        raise NotImplementedError

    def is_wide(self, canvas: UiCanvas) -> bool:
        """Whether the niche stands beside the ledger, and not above it."""
        return canvas.wide

    def ledger_height(self, canvas: UiCanvas, width: float) -> float:
        raise NotImplementedError

    def draw_winnings(self, canvas: UiCanvas, niche: Niche) -> None:
        """The niche's prize and showcase."""
        raise NotImplementedError

    def draw_ledger(self, canvas: UiCanvas, ledger: FRect, niche: Niche) -> None:
        raise NotImplementedError

    # Shared

    @property
    def awaits_player(self) -> bool:
        return super().awaits_player and not self._goes_on_alone

    @property
    def _goes_on_alone(self) -> bool:
        return self._ends_game and not self.roster.is_seated and self.ui.stack.top is self

    def update(self) -> bool:
        if not self.ceremony.is_over:
            self._shown_until = self.ui.now + _READING
        elif self._goes_on_alone and self.ui.now >= self._shown_until:
            self._show_finale()
            return True
        return super().update()

    def draw(self, canvas: UiCanvas) -> None:
        canvas.restless |= not self.ceremony.is_over
        wide = self.is_wide(canvas)
        sheet = sheet_for(canvas.size, self.ledger_height(canvas, ledger_width(canvas.size, wide)), wide)
        canvas.use_ground(paper=True)
        canvas.card_stock(sheet.whole, theme.SHEET_RADIUS)
        self._draw_niche(canvas, sheet.niche)
        text, area = self._summary(), sheet.summary
        height = canvas.height_of(text, theme.NOTE, area.w)
        canvas.paragraph(text, centred(area.center, area.w, height + 4), theme.NOTE, theme.COACH, "centre")
        self.draw_offers(canvas, sheet.buttons)
        self.draw_ledger(canvas, sheet.ledger, sheet.niche)

    def _summary(self) -> str:
        if self.analysis:
            return luck_and_skill(self.words, self.table.game, self.analysis)
        return (self.table.goes_on and self.table.company.prompt()) or ""

    def _draw_niche(self, canvas: UiCanvas, niche: Niche) -> None:
        verdict, band, wide = self.verdict(), niche.ribbon, self.is_wide(canvas)
        canvas.box(niche.whole, _SKIES.get(verdict.sky, theme.CHOSEN), theme.GAP, theme.METAL)
        stage = band.w - theme.MARGIN if wide else niche.prize.left - niche.showcase.right + theme.PAD
        across, face = side_by_side(len(verdict.winners), band.centerx, stage, niche.face)
        with canvas.ground(paper=False):
            reach = niche.face * (2.2 if wide else 1.7)
            glory(canvas, (band.centerx, band.top - reach * 0.36), reach, verdict.sky)
            for seat, x in zip(verdict.winners, across, strict=True):
                bust(
                    canvas,
                    self.roster.characters[seat],
                    (x, band.top + 4 - face * BELOW_EYES),
                    face,
                    mood=Mood.HAPPY,
                )
            ribbon(canvas, band, verdict.headline)
            canvas.label(self.table.heading or verdict.round, niche.round, theme.SMALL_STRONG, theme.QUIET)
            with arriving(canvas, self.ceremony.progress(self._entrance)):
                if wide:
                    canvas.paragraph(verdict.how, niche.how, theme.NOTE_TEXT, theme.TEXT, "centre")
                else:
                    canvas.label(verdict.how, niche.how, theme.SMALL)
            self.draw_winnings(canvas, niche)

    def way_on(self) -> Offer:
        if self._ends_game:
            return Offer("next", self.words("results.standings"), self._show_finale, icon="crown")
        if not self.table.goes_on:
            return self.done()
        if not self.roster.is_seated:
            return self.waiting()
        return Offer("next", self.words("results.next"), self._next, icon="play")

    def close(self) -> None:
        self.presence = 0  # it leaves as it came, without a fade

    def _show_finale(self) -> None:
        self.ui.stack.replace(self.finale(self.table, self.analysis))

    def _next(self) -> None:
        self.ui.stack.pop()
        self.table.client.ready()
