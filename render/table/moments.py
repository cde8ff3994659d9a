"""The boards' way to a big moment: its picture, its sound, the faces, and what is said."""

from __future__ import annotations

from collections.abc import Callable, Hashable, Iterator
from dataclasses import dataclass, field
from functools import partial
from itertools import chain
from math import inf
from random import Random

from audio.cues import IMPACT, Cue
from render.art.moments.cel import Cel
from render.art.portraits import Mood
from render.base import theme
from render.graphics.canvas import Canvas
from render.table.layout import Layout
from render.table.people import People
from render.table.roster import Roster
from render.table.staging.plans import PLANS, Moment, Plan, of_the_same_game
from render.table.staging.stage import SETTLED, Offcuts, Stage
from render.table.staging.timing import between
from render.table.talk import Talk
from render.ui.context import Context

__all__ = ["Moment", "Moments"]

QUICK_EXIT = 0.12  # seconds, once the game has moved on
_BEAT = 0.1  # from the blow to what is said of it
_LEAST_PACE = 0.7  # any shorter, and the words could not be read
_REHEARSED = (*(step / 30 for step in range(1, 15)), 0.6, 0.8, 1, SETTLED)  # ages at which every cel is seen


@dataclass
class _Show:
    moment: Moment
    side: int | None  # of its seat, in the layout's order
    headline: str
    byline: str
    since: float
    until: float
    react: Callable[[], None]
    speaker: int | None = None  # a side
    unsaid: tuple[int, str] | None = None
    dismissed: float = inf
    offcuts: dict[Hashable, Offcuts] = field(default_factory=dict)  # by layer

    @property
    def plan(self) -> Plan:
        return PLANS[self.moment]


class Moments:
    def __init__(
        self, ui: Context, roster: Roster, me: int, people: People, sound: Callable[[Cue, int | None], None]
    ) -> None:
        self._ui, self._roster, self._me, self._people, self._sound = ui, roster, me, people, sound
        self._talk = Talk(roster, Random())
        self._show: _Show | None = None
        self._expected = list(Moment)  # until the first shows which game this is
        self.ruled_out = {Moment.SUN}  # by the game's options, and so not rehearsed
        self._prepared_for: object = None
        self._to_prepare: Layout | None = None

    @property
    def shown(self) -> Moment | None:
        show = self._current()
        return show.moment if show else None

    @property
    def hides_prompt(self) -> bool:
        return self._current() is not None

    @property
    def takes_the_middle(self) -> bool:
        show = self._current()
        return show is not None and show.plan.is_grand

    def stage(self, moment: Moment, text: str, seat: int | None = None, victim: int | None = None) -> float:
        """Begins it. Gives the seconds, at the normal pace, for which the game should wait."""
        ui, plan = self._ui, PLANS[moment]
        self._expected = of_the_same_game(moment)
        self._sound(plan.cue, seat)
        react = partial(self._react, plan, seat, victim)
        react()
        if ui.pace:
            byline = self._byline(moment, victim if moment is Moment.THANK else seat)
            until = ui.now + plan.length * max(ui.pace, _LEAST_PACE)
            self._show = _Show(
                moment,
                None if seat is None else self._roster.side_of(seat),
                text,
                byline,
                ui.now,
                until,
                react,
            )
            if ui.settings.table_talk and (said := self._talk.remark(ui.words, moment, seat, victim)):
                self._show.speaker, self._show.unsaid = self._roster.side_of(said[0]), said
        return plan.pause

    def stop(self) -> None:
        self._show = None

    def chores(self, layout: Layout) -> Iterator[object]:
        """Pictures to draw ahead of need. Each staging is rehearsed off the screen, to find its own."""
        ui, images = self._ui, self._ui.images
        if not ui.pace:
            return
        screen = (images, ui.window.surface.size, ui.window.unit, ui.settings.felt, ui.deck.style, None)
        for plan in (PLANS[moment] for moment in self._expected if moment not in self.ruled_out):
            wanted: dict[Hashable, tuple[Cel, float]] = {}
            for index, age in enumerate(_REHEARSED):
                stage = Stage(Canvas(*screen), layout, age, seat=layout.seats[index % 2], wanted=wanted)
                for layer in filter(None, (plan.behind, plan.front)):
                    layer(stage)
                if index % 2 == 0:
                    yield None
            for key, (cel, scale) in wanted.items():
                if key in images:
                    images.get(key, partial(cel.painted, scale))  # so that it is not the next to be dropped
                    continue
                for picture in cel.painting(scale):
                    yield picture
                images.get(key, picture.copy)

    def draw_behind(self, canvas: Canvas, layout: Layout) -> None:
        """On the wall and the felt, beneath the people and the cards."""
        if (show := self._current()) and show.plan.behind:
            self._play(show, show.plan.behind, canvas, layout)

    def draw(self, canvas: Canvas, layout: Layout) -> None:
        """Above the table, beneath the player's hand."""
        if show := self._current():
            canvas.restless, self._prepared_for = True, None
            if self._ui.now < show.until - theme.REACTION:  # the faces last as long as the moment
                show.react()
            if show.unsaid and self._ui.now > show.since + IMPACT.get(show.plan.cue, 0) + _BEAT:
                self._people.say(*show.unsaid)
                show.unsaid = None
            is_taken = layout.note.h > layout.prompt.h and layout.note.colliderect(layout.prompt)  # by a note
            if show.plan.is_grand or not is_taken:
                self._play(show, show.plan.front, canvas, layout)
        elif self._prepared_for != (wanted := (canvas.pixels, canvas.unit, self._ui.pace)):
            # A new size needs new pictures, and in a long game the cache may have dropped some.
            if self._to_prepare is None:
                self._ui.chores = chain(self._ui.chores, self._prepare_again())
            self._prepared_for, self._to_prepare = wanted, layout

    def _prepare_again(self) -> Iterator[object]:
        layout, self._to_prepare = self._to_prepare, None
        if layout:
            yield from self.chores(layout)

    def _react(self, plan: Plan, seat: int | None, victim: int | None) -> None:
        if plan.moods and seat is not None:
            self._people.react_all(seat, *plan.moods)
        if victim is not None:
            self._people.react(victim, Mood.WINCE)

    def _byline(self, moment: Moment, seat: int | None) -> str:
        if moment is Moment.THANK and seat is None:
            return self._ui.words("moment.upcard")
        name = "" if seat is None else self._roster.names[seat]
        return self._ui.words(f"moment.{'you' if seat == self._me else 'by'}.{moment.key}", name=name)

    def _current(self) -> _Show | None:
        """It makes way as soon as the player is to move or a sheet opens, however the game was hurried."""
        show, ui = self._show, self._ui
        if show:
            if ui.stack.top.is_overlay or ui.stack.top.awaits_player:
                show.dismissed = min(show.dismissed, ui.now)
            if ui.now >= min(show.until, show.dismissed + QUICK_EXIT * ui.animated):
                self._show = None
        return self._show

    def _play(self, show: _Show, layer: Callable[[Stage], None], canvas: Canvas, layout: Layout) -> None:
        now, age, leaving = self._ui.now, SETTLED, 0.0
        if self._ui.animated:
            age = now - show.since  # the pace changes only how long it stays, so that it keeps to its sound
            leaving = max(
                between(now, show.until - show.plan.exit, show.until), (now - show.dismissed) / QUICK_EXIT
            )
        seat, speaker = (None if side is None else layout.seats[side] for side in (show.side, show.speaker))
        kept = show.offcuts.get(layer, {})
        stage = Stage(canvas, layout, age, leaving, seat, speaker, show.headline, show.byline, kept)
        layer(stage)
        show.offcuts[layer] = stage.offcuts
