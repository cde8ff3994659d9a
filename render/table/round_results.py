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
from render.base.geometry import Point, centred, clamp, cut_bottom, cut_left, cut_top
from render.graphics.canvas import is_wide
from render.table.ceremony import arriving
from render.table.finale import Finale
from render.table.honours import glory, ribbon, side_by_side
from render.table.results import ResultsScene
from render.table.seats import ABOVE_EYES, BELOW_EYES
from render.table.summary import luck_and_skill
from render.table.table import Table
from render.ui.canvas import UiCanvas
from render.ui.widgets.people import bust
from render.ui.widgets.sheet import Offer

_WIDE, _TALL, _LEAST_HEIGHT = 1080, 600, 560
_INSET, _NICHE_WIDTH = 10, 310
_LOWEST_NICHE, _HIGHEST_NICHE = 136, 290  # in a tall window
_SUMMARY = 42


class Verdict(NamedTuple):
    round: str  # its name
    winners: Sequence[int]
    headline: str
    how: str
    is_moon: bool = False


class Niche(NamedTuple):
    whole: FRect
    round: FRect
    ribbon: FRect
    face: float
    how: FRect
    prize: FRect
    showcase: FRect


class Sheet(NamedTuple):
    whole: FRect
    niche: Niche
    ledger: FRect
    summary: FRect
    buttons: FRect


def ledger_width(window: Point) -> float:
    if is_wide(window):
        return min(_WIDE, window[0] - 2 * theme.EDGE) - _INSET - _NICHE_WIDTH - 2 * theme.MARGIN
    return min(_TALL, window[0] - 2 * theme.EDGE) - 2 * theme.PAD


def sheet_for(window: Point, ledger_height: float) -> Sheet:
    """The ledger gets the height that it asks for, if the window has it."""
    middle, most = (window[0] / 2, window[1] / 2), window[1] - 2 * theme.EDGE
    width, height = ledger_width(window), ledger_height + _SUMMARY + theme.BUTTON + theme.PAD
    if is_wide(window):
        width += _INSET + _NICHE_WIDTH + 2 * theme.MARGIN
        whole = centred(middle, width, clamp(height + theme.PAD, _LEAST_HEIGHT, most))
        niche = _upright_niche(cut_left(whole.inflate(-2 * _INSET, -2 * _INSET), _NICHE_WIDTH)[0])
        page = cut_left(whole, _INSET + _NICHE_WIDTH)[1].inflate(-2 * theme.MARGIN, -2 * theme.PAD)
    else:
        top = clamp(most - height - _INSET - 4, _LOWEST_NICHE, _HIGHEST_NICHE)
        whole = centred(middle, width + 2 * theme.PAD, min(most, _INSET + top + 4 + height))
        niche = _level_niche(cut_top(whole.inflate(-2 * _INSET, -2 * _INSET), top)[0])
        page = cut_top(whole.inflate(-2 * theme.PAD, -2 * theme.PAD), top - 2)[1]
    buttons, page = cut_bottom(page, theme.BUTTON)
    summary, ledger = cut_bottom(page, _SUMMARY)
    return Sheet(whole, niche, ledger, summary, buttons)


def _upright_niche(whole: FRect) -> Niche:
    name, rest = cut_top(whole.inflate(-theme.PAD, -theme.PAD), 30)
    band, rest = cut_top(cut_top(rest, 222)[1], 54, 14)
    how, rest = cut_top(rest, 42)
    showcase, prize = cut_top(rest, rest.h * 0.42)
    return Niche(whole, name, band, 136, how, prize, showcase)


def _level_niche(whole: FRect) -> Niche:
    inner = whole.inflate(-theme.PAD, -theme.GAP)
    how, rest = cut_bottom(inner, 22, 5)
    band, stage = cut_bottom(rest, clamp(whole.h * 0.2, 42, 50))
    face = min((stage.h - 6) / (ABOVE_EYES + BELOW_EYES) * 0.9, whole.w * 0.23)
    side = stage.w / 2 - face * 0.8
    name, showcase = cut_top(cut_left(stage, side)[0], 22)
    return Niche(whole, name, band, face, how, FRect(stage.right - side, stage.y, side, stage.h), showcase)


class RoundResults(ResultsScene):
    is_overlay = True
    finale: type[Finale] = Finale

    def __init__(self, table: Table, analysis: Analysis) -> None:
        super().__init__(table, analysis)
        self._entrance = self.ceremony.then(0.3, wait=0.45)
        self.ui.speaker.play(Cue.ROUND_END)

    # Each game's own

    def verdict(self) -> Verdict:
        raise NotImplementedError

    def ledger_height(self, canvas: UiCanvas, width: float) -> float:
        raise NotImplementedError

    def draw_winnings(self, canvas: UiCanvas, niche: Niche) -> None:
        """The niche's prize and showcase."""
        raise NotImplementedError

    def draw_ledger(self, canvas: UiCanvas, ledger: FRect, niche: Niche) -> None:
        raise NotImplementedError

    # Shared

    def draw(self, canvas: UiCanvas) -> None:
        sheet = sheet_for(canvas.size, self.ledger_height(canvas, ledger_width(canvas.size)))
        canvas.use_ground(paper=True)
        canvas.card_stock(sheet.whole, theme.SHEET_RADIUS)
        self._draw_niche(canvas, sheet.niche)
        text, area = luck_and_skill(self.words, self.table.game, self.analysis), sheet.summary
        height = canvas.height_of(text, theme.NOTE, area.w)
        canvas.paragraph(text, centred(area.center, area.w, height + 4), theme.NOTE, theme.COACH, "centre")
        self.draw_offers(canvas, sheet.buttons)
        self.draw_ledger(canvas, sheet.ledger, sheet.niche)

    def _draw_niche(self, canvas: UiCanvas, niche: Niche) -> None:
        verdict, band = self.verdict(), niche.ribbon
        canvas.box(niche.whole, inks.NIGHT if verdict.is_moon else theme.CHOSEN, theme.GAP, theme.METAL)
        stage = band.w - theme.MARGIN if canvas.wide else niche.prize.left - niche.showcase.right + theme.PAD
        across, face = side_by_side(len(verdict.winners), band.centerx, stage, niche.face)
        with canvas.ground(paper=False):
            reach = niche.face * (2.2 if canvas.wide else 1.7)
            glory(canvas, (band.centerx, band.top - reach * 0.36), reach, verdict.is_moon)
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
                style = theme.NOTE_TEXT if canvas.wide else theme.SMALL
                canvas.paragraph(verdict.how, niche.how, style, theme.TEXT, "centre")
            self.draw_winnings(canvas, niche)

    def way_on(self) -> Offer:
        if self.table.mode.is_kept and self.match.over:
            return Offer("next", self.words("results.standings"), self._show_finale, icon="crown")
        if not self.table.goes_on:
            return self.done()
        return Offer("next", self.words("results.next"), self._next, icon="play")

    def close(self) -> None:
        self.presence = 0  # it leaves as it came, without a fade

    def _show_finale(self) -> None:
        self.ui.stack.replace(self.finale(self.table, self.analysis))

    def _next(self) -> None:
        self.ui.stack.pop()
        self.table.client.ready()
