"""The big moments of a game, and how each is staged."""

from __future__ import annotations

from collections.abc import Callable, Iterator
from enum import Enum, auto
from typing import NamedTuple

from audio.cues import Cue
from render.art.portraits import Mood
from render.base import theme
from render.table.flourish import Burst, Flourish
from render.table.layout import Layout
from render.table.people import People
from render.table.roster import Roster
from render.ui.canvas import UiCanvas
from render.ui.context import Context


class Moment(Enum):
    HEARTS_BROKEN = auto()
    QUEEN = auto()
    QUEEN_FOR_A_MOON = auto()  # taken by a seat that is glad of her
    MOON = auto()
    THANK = auto()
    STOP = auto()
    HULA = auto()  # or another hand that wins whole
    WENT_OUT = auto()  # any other end of a Hula round, but a stop
    DOUBLE_STAGE = auto()


class _Staging(NamedTuple):
    cue: Cue
    icon: str
    burst: Burst
    pause: float
    moods: tuple[Mood, Mood] | None = None  # of the seat, and of the others
    grand: bool = False


_STAGINGS = {
    Moment.HEARTS_BROKEN: _Staging(Cue.HEARTS_BROKEN, "broken_heart", Burst.HEARTS, theme.FLIGHT),
    Moment.QUEEN: _Staging(Cue.QUEEN, "warning", Burst.SPADES, theme.FLIGHT, (Mood.WINCE, Mood.HAPPY)),
    Moment.QUEEN_FOR_A_MOON: _Staging(
        Cue.QUEEN, "moon", Burst.SPADES, theme.FLIGHT, (Mood.GRIN, Mood.SURPRISED)
    ),
    Moment.MOON: _Staging(Cue.MOON, "moon", Burst.STARS, theme.FLOURISH * 1.4, (Mood.GRIN, Mood.SAD), True),
    Moment.THANK: _Staging(Cue.THANK, "thank", Burst.HEARTS, theme.FLIGHT, (Mood.GRIN, Mood.CALM)),
    Moment.STOP: _Staging(
        Cue.STOP, "stop", Burst.NONE, theme.FLOURISH * 0.7, (Mood.HAPPY, Mood.SURPRISED), True
    ),
    Moment.HULA: _Staging(Cue.HULA, "sparkle", Burst.COINS, theme.FLOURISH / 2, (Mood.GRIN, Mood.SAD), True),
    Moment.WENT_OUT: _Staging(Cue.COINS, "coin", Burst.COINS, 0, (Mood.GRIN, Mood.SAD)),
    Moment.DOUBLE_STAGE: _Staging(Cue.HINT, "sparkle", Burst.STARS, 0),
}


class Moments:
    def __init__(
        self, ui: Context, roster: Roster, me: int, people: People, sound: Callable[[Cue, int | None], None]
    ) -> None:
        self._ui, self._roster, self._me, self._people, self._sound = ui, roster, me, people, sound
        self._flourish: Flourish | None = None

    @property
    def hides_prompt(self) -> bool:
        shown = self._flourish
        return shown is not None and not shown.grand and self._ui.now < shown.since + shown.duration

    def stage(self, moment: Moment, text: str, seat: int | None = None, victim: int | None = None) -> float:
        """Begins it. Gives the seconds, at the normal pace, for which the game should wait."""
        ui, staging = self._ui, _STAGINGS[moment]
        self._sound(staging.cue, seat)
        if staging.moods and seat is not None:
            self._people.react_all(seat, *staging.moods)
        if victim is not None:
            self._people.react(victim, Mood.WINCE)
        if ui.pace:
            duration = theme.FLOURISH * (1.4 if staging.grand else 1) * max(ui.pace, 0.75)
            self._flourish = Flourish(text, staging.icon, staging.burst, ui.now, duration, staging.grand)
        return staging.pause

    def stop(self) -> None:
        self._flourish = None

    def chores(self, layout: Layout) -> Iterator[object]:
        """Pictures to draw ahead of need."""
        return iter(())

    def draw_behind(self, canvas: UiCanvas, layout: Layout) -> None:
        """On the wall and the felt, beneath the people and the cards."""

    def draw(self, canvas: UiCanvas, layout: Layout) -> None:
        """Above the table, beneath the player's hand."""
        if self._flourish:
            at = layout.centre if self._flourish.grand else layout.prompt.center
            self._flourish.draw(canvas, at, self._ui.now, self._ui.animated)
