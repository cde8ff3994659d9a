"""The big moments, and what each is made of."""

from __future__ import annotations

from collections.abc import Callable
from enum import Enum, auto
from functools import partial
from typing import NamedTuple

from audio.cues import IMPACT, Cue
from render.art.moments.ribbon import RED, RUSSET, VIOLET
from render.art.portraits import Mood
from render.table.flourish import Burst
from render.table.staging import grand, moon, small, sun
from render.table.staging.captions import halo
from render.table.staging.stage import Stage


class Moment(Enum):
    HEARTS_BROKEN = auto()
    QUEEN = auto()
    QUEEN_FOR_A_MOON = auto()  # taken by a seat that is glad of her
    MOON = auto()
    SUN = auto()
    THANK = auto()
    STOP = auto()
    HULA = auto()  # or another hand that wins whole
    WENT_OUT = auto()  # any other end of a Hula round, but a stop
    DOUBLE_STAGE = auto()

    @property
    def key(self) -> str:
        """In the catalogues."""
        return self.name.lower()


_OF_HEARTS = (Moment.HEARTS_BROKEN, Moment.QUEEN, Moment.QUEEN_FOR_A_MOON, Moment.MOON, Moment.SUN)


def of_the_same_game(moment: Moment) -> list[Moment]:
    return [each for each in Moment if (each in _OF_HEARTS) == (moment in _OF_HEARTS)]


class Plan(NamedTuple):
    cue: Cue
    pause: float  # for which the game waits, at the normal pace
    length: float  # for which it is shown; it may run on into the pauses that follow
    front: Callable[[Stage], None]
    behind: Callable[[Stage], None] | None
    moods: tuple[Mood, Mood] | None  # of the seat, and of the others
    is_grand: bool = False
    exit: float = 0.2


PLANS = {
    Moment.HEARTS_BROKEN: Plan(
        Cue.HEARTS_BROKEN,
        pause=0.95,
        length=1.5,
        front=small.hearts_broken,
        behind=partial(small.scatter, RED, Burst.HEARTS, IMPACT[Cue.HEARTS_BROKEN]),
        moods=None,
    ),
    Moment.QUEEN: Plan(
        Cue.QUEEN,
        pause=0.4,
        length=1.65,
        front=partial(small.queen, False),
        behind=partial(small.scatter, VIOLET, Burst.SPADES, IMPACT[Cue.QUEEN]),
        moods=(Mood.WINCE, Mood.HAPPY),
    ),
    Moment.QUEEN_FOR_A_MOON: Plan(
        Cue.QUEEN_FOR_A_MOON,
        pause=0.6,
        length=1.85,
        front=partial(small.queen, True),
        behind=moon.peep,
        moods=(Mood.GRIN, Mood.SURPRISED),
    ),
    Moment.MOON: Plan(
        Cue.MOON,
        pause=3,
        length=2.9,
        front=moon.all_the_points,
        behind=moon.nightfall,
        moods=(Mood.GRIN, Mood.SAD),
        is_grand=True,
        exit=0.6,
    ),
    Moment.SUN: Plan(
        Cue.MOON,
        pause=3.4,
        length=3.3,
        front=sun.all_the_tricks,
        behind=sun.daybreak,
        moods=(Mood.GRIN, Mood.SURPRISED),
        is_grand=True,
        exit=0.6,
    ),
    Moment.THANK: Plan(
        Cue.THANK,
        pause=0.75,
        length=1.4,
        front=small.thank,
        behind=partial(small.scatter, RUSSET, Burst.STARS, IMPACT[Cue.THANK]),
        moods=(Mood.GRIN, Mood.CALM),
    ),
    Moment.STOP: Plan(
        Cue.STOP,
        pause=1.5,
        length=1.65,
        front=grand.stop,
        behind=partial(halo, silk=RED, since=IMPACT[Cue.STOP]),
        moods=(Mood.HAPPY, Mood.SURPRISED),
        is_grand=True,
    ),
    Moment.HULA: Plan(
        Cue.HULA,
        pause=1.5,
        length=2,
        front=grand.hula,
        behind=partial(halo, silk=RED, since=IMPACT[Cue.HULA]),
        moods=(Mood.GRIN, Mood.SAD),
        is_grand=True,
        exit=0.25,
    ),
    Moment.WENT_OUT: Plan(
        Cue.COINS,
        pause=0.25,
        length=1.6,
        front=small.went_out,
        behind=partial(small.scatter, RUSSET, Burst.COINS, 0.1),
        moods=(Mood.GRIN, Mood.SAD),
    ),
    Moment.DOUBLE_STAGE: Plan(
        Cue.DOUBLE_STAGE,
        pause=1.6,
        length=1.6,
        front=grand.double_stage,
        behind=None,
        moods=None,
        is_grand=True,
    ),
}
