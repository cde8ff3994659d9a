"""The review's panel of card stock, which holds all its controls."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from functools import partial
from typing import NamedTuple

from pygame import FRect

from game.coach.analyst import Analysis
from render.base import theme
from render.base.geometry import centred, columns, cut_left, cut_right, cut_top
from render.base.gestures import Drag, Gesture, Press
from render.coach.chapter_list import ChapterList
from render.coach.commentary import Comment, draw_comment
from render.coach.graph import draw_graph
from render.coach.review_layout import LIST_HEADING, ReviewLayout, review_layout
from render.coach.timeline import Timeline
from render.table.game_ui import GameUI
from render.ui.canvas import UiCanvas
from render.ui.context import Context
from render.ui.controls import Action, Control, Controls, Role
from render.ui.widgets.buttons import button, nothing, stacked_button
from render.ui.widgets.charts import Plot
from render.ui.widgets.forms import switch_track
from render.ui.widgets.note import note_height
from render.ui.widgets.printed import list_line, printed_tabs, ruled_heading
from render.ui.widgets.sheet import Offer, progress_bar

TABS = ("verdict", "list", "graph", "table")
_ROOM_FOR_A_LINE = 120  # a narrower button has its icon above its word


class Reading(NamedTuple):
    """Where the review stands."""

    at: int  # the still
    analysis: Analysis
    comment: Comment
    round_index: int
    rounds: int
    why: Offer | None


class Toggle(NamedTuple):
    name: str
    label: str
    flip: Action
    key: str
    is_on: bool

    def control(self, rect: FRect) -> Control:
        return Control(
            self.name, self.label, rect, self.flip, (self.key,), role=Role.SWITCH, chosen=self.is_on
        )


class ReviewPanel:
    def __init__(
        self, ui: Context, game: GameUI, go_to: Callable[[int], object], go_to_entry: Callable[[int], object]
    ) -> None:
        self._ui, self._game, self._go_to, self._go_to_entry = ui, game, go_to, go_to_entry
        self.tab = TABS[0]
        self.plot: Plot | None = None
        self._scrubbing = False

    def open(self, timeline: Timeline) -> None:
        self._timeline, self._list = timeline, ChapterList(timeline, self._go_to_entry)

    def follow_pointer(self, gesture: Gesture, controls: Controls) -> None:
        pressed = controls.at(gesture.at) if isinstance(gesture, Press) else None
        if isinstance(gesture, Press):
            self._scrubbing = pressed is not None and pressed.role is Role.SLIDER
        if isinstance(gesture, Press | Drag) and self._scrubbing and self.plot:
            self._go_to(round(self.plot.value_across(gesture.at[0])))
        if self._list.follow_pointer(gesture, pressed):
            controls.pressed = None

    def draw(
        self,
        canvas: UiCanvas,
        reading: Reading,
        close: Offer,
        rounds: tuple[Offer, Offer],
        toggles: Sequence[Toggle],
        steps: Sequence[Offer],
    ) -> None:
        layout = review_layout(canvas.size)
        shown = self._make_room(canvas, layout)
        with canvas.ground(paper=True):
            canvas.card_stock(layout.panel, theme.RADIUS + 4)
            if layout.tabs:
                choices = [(tab, self._say(tab) if tab == "list" else self._tab_name(tab)) for tab in TABS]
                printed_tabs(canvas, layout.tabs, "tab", choices, self.tab, partial(setattr, self, "tab"))
            if layout.band:
                canvas.box(layout.band, theme.CHOSEN, theme.GAP, theme.METAL)
            with canvas.ground(paper=not layout.band):
                if "table" in shown:
                    self._draw_rounds(canvas, layout.rounds, reading, *rounds)
                _draw_offer(canvas, layout.close, close)
            if "table" in shown:
                for toggle, cell in zip(toggles, columns(layout.switches, len(toggles), 5), strict=True):
                    _draw_toggle(canvas, cell, toggle)
            if "verdict" in shown:
                self._draw_verdict(canvas, layout.verdict, reading)
            if "graph" in shown:
                self._draw_graph(canvas, layout.graph, reading)
            if "list" in shown:
                self._draw_list(canvas, layout.chapters, reading)
            for offer, cell in zip(steps, layout.buttons, strict=True):
                _draw_offer(canvas, cell, offer)

    def _say(self, key: str) -> str:
        """In the game's own terms."""
        return self._ui.words(f"review.{self._game.name}.{key}")

    def _tab_name(self, tab: str) -> str:
        return self._ui.words(f"review.tab.{tab}")

    def _make_room(self, canvas: UiCanvas, layout: ReviewLayout) -> set[str]:
        """Gives the parts to draw. A notice takes the verdict's place, and the graph's too if it must."""
        place, note = layout.verdict, self._ui.notices.note
        hidden = {"verdict"} if note else set()
        if note and note_height(canvas, note, place.w, place.h) > place.h:
            place, hidden = place.union(layout.graph), {"verdict", "graph"}
        canvas.note_place = place
        if layout.tabs:
            return set() if note else {self.tab}
        return set(TABS) - hidden

    def _draw_rounds(
        self, canvas: UiCanvas, rect: FRect, reading: Reading, earlier: Offer, later: Offer
    ) -> None:
        width, words = max(58, rect.w * 0.28 - 10), self._ui.words
        left, rest = cut_left(rect, width, 4)
        right, middle = cut_right(rest, width, 4)
        _draw_offer(canvas, left, earlier)
        canvas.label(words("results.round", round=reading.round_index + 1), middle.move(0, -8), theme.STRONG)
        count = words("review.of_rounds", count=reading.rounds)
        canvas.label(count, middle.move(0, 12), theme.NOTE, theme.QUIET)
        _draw_offer(canvas, right, later)

    def _draw_verdict(self, canvas: UiCanvas, rect: FRect, reading: Reading) -> None:
        draw_comment(canvas, rect, reading.comment, reading.why)
        if not reading.analysis.is_done:
            bar = FRect(rect.x + 10, rect.bottom - 6, rect.w - 20, 3)
            progress_bar(canvas, bar, reading.analysis.progress)

    def _draw_graph(self, canvas: UiCanvas, rect: FRect, reading: Reading) -> None:
        words, game, analysis = self._ui.words, self._game, reading.analysis
        canvas.controls.add(Control("graph", words("review.slider"), rect, nothing, role=Role.SLIDER))
        if canvas.controls.has_focus("graph"):
            canvas.ring(rect.inflate(8, 6), theme.TEXT)
        head, body = cut_top(rect, LIST_HEADING, 2)
        move = self._timeline.stills[reading.at].shown
        verdict = None if move is None else analysis.verdicts.get(move)
        here = words("review.here", amount=game.amount(words, float(verdict.expected))) if verdict else ""
        ruled_heading(canvas, head, self._say("graph"), here)
        show = partial(game.amount, words)
        self.plot = draw_graph(canvas, body, self._timeline, reading.at, analysis, show, self._say("counts"))

    def _draw_list(self, canvas: UiCanvas, rect: FRect, reading: Reading) -> None:
        if canvas.wide:
            head, rect = cut_top(rect, LIST_HEADING)
            ruled_heading(canvas, head, self._say("list"), self._say("cards"))
        self._list.draw(canvas, rect, reading.at, reading.analysis.mistakes)


def _draw_offer(canvas: UiCanvas, rect: FRect, offer: Offer) -> None:
    if rect.w >= _ROOM_FOR_A_LINE:
        button(canvas, offer.control(rect), offer.icon, offer.tone)
    else:
        stacked_button(canvas, offer.control(rect), offer.icon, offer.tone, theme.CAPTION)


def _draw_toggle(canvas: UiCanvas, rect: FRect, toggle: Toggle) -> None:
    list_line(canvas, toggle.control(rect), theme.CLEAR, theme.CLEAR)
    place, words = cut_left(rect.inflate(-theme.PAD, 0), 40, theme.GAP)
    switch_track(canvas, centred(place.center, place.w, 22), toggle.is_on)
    canvas.label(toggle.label, words, theme.SMALL_STRONG, align="left")
