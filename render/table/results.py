"""What the results of a round and of a game share: a ceremony that can be hurried, and the ways on."""

from __future__ import annotations

from collections.abc import Sequence

from pygame import FRect

from game.coach.analyst import Analysis
from render.base import theme
from render.base.geometry import columns, cut_right
from render.base.gestures import Gesture, Key, Press
from render.table.ceremony import Ceremony
from render.table.table import Table
from render.ui.canvas import UiCanvas
from render.ui.scene import Scene
from render.ui.widgets.buttons import Tone, nothing
from render.ui.widgets.sheet import Offer, offer_button

_WAY_ON_SHARE = 0.44  # of the row of buttons


class ResultsScene(Scene):
    first_focus = "next"

    def __init__(self, table: Table, analysis: Analysis | None) -> None:
        """A window with no seat has no analysis."""
        super().__init__(table.ui)
        self.table, self.analysis, self.ceremony = table, analysis, Ceremony(table.ui)
        self.match, self.me, self.roster = table.client.record, table.board.me, table.board.roster
        self._readiness = table.company.readiness()
        self.presence = 1  # its parts arrive one by one, which costs far less than fading all of it

    def way_on(self) -> Offer:
        raise NotImplementedError

    @property
    def awaits_player(self) -> bool:
        return self.ceremony.is_over

    def update(self) -> bool:
        before, self._readiness = self._readiness, self.table.company.readiness()
        return self.ceremony.update() or before != self._readiness

    def handle(self, gesture: Gesture) -> None:
        if isinstance(gesture, Key | Press) and not self.ceremony.is_over:
            self.ceremony.hurry()
        else:
            super().handle(gesture)

    def back(self) -> None:
        if self.table.goes_on:
            self.table.routes.pause(self.table)
        else:
            self.table.leave()

    def offers(self) -> Sequence[Offer]:
        """The way on is last. It turns gold once a press would take it."""
        words = self.words
        menu = Offer("menu", words("tools.menu"), self.back, icon="menu")
        review = Offer("review", words("results.review"), self._review, icon="magnifier", keys=("r",))
        return (
            *[menu] * self.table.mode.is_kept,  # a practice round has only the one way out
            *[review] * self.roster.is_seated,
            self.way_on()._replace(tone=Tone.NEXT if self.ceremony.is_over else Tone.PLAIN),
        )

    def draw_offers(self, canvas: UiCanvas, row: FRect) -> None:
        offers = self.offers()
        last, rest = cut_right(row, row.w * _WAY_ON_SHARE, theme.PAD)
        for cell, offer in zip((*columns(rest, len(offers) - 1, theme.PAD), last), offers, strict=True):
            offer_button(canvas, cell, offer)

    def done(self) -> Offer:
        return Offer("next", self.words("results.done"), self.back, icon="check")

    def waiting(self) -> Offer:
        """The way on of a window with no seat, which follows the people."""
        return Offer("next", self._readiness, nothing, icon="people", lit=False)

    def _review(self) -> None:
        self.table.routes.review(self.match, len(self.match.rounds) - 1, self.me)
