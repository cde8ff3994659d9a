"""What each of Hula's buttons would do now, for a view and the cards picked."""

from __future__ import annotations

from dataclasses import dataclass
from functools import lru_cache

from game.core.cards import Card, Hand
from game.hula import plans
from game.hula.moves import Discard, Draw, Plan, Stop
from game.hula.view import View


@dataclass(frozen=True)
class Chances:
    """Each action's distinct plans: none if it is not allowed, and several if the player must be asked."""

    draw: tuple[Plan, ...]
    thank: tuple[Plan, ...]
    stop: tuple[Plan, ...]
    meld: tuple[Plan, ...]
    attach_to: dict[int, tuple[Plan, ...]]
    discard: tuple[Plan, ...]
    way_out: Plan | None
    meldable: frozenset[Card]
    attachable: frozenset[Card]

    @property
    def attach(self) -> tuple[Plan, ...]:
        return tuple(plan for ways in self.attach_to.values() for plan in ways)


def chances(view: View, picked: Hand) -> Chances:
    way_out, meldable, attachable = _whatever_is_picked(view)
    draw, stop = (plans.way_to_begin(view, move) if view.to_act else None for move in (Draw(), Stop()))
    thanks = plans.ways_to_thank(view, picked) or plans.ways_to_thank(view)
    may_discard = len(picked) == 1 and not view.why_not(Discard(picked[0]))
    return Chances(
        draw=(draw,) if draw else (),
        thank=(way_out,) if view.room.hula_only and way_out and not view.begun else thanks,
        stop=(stop,) if stop else (),
        meld=plans.ways_to_meld(view, picked),
        attach_to={n: plans.ways_to_attach(view, picked, n) for n in plans.melds_that_take(view, picked)},
        discard=((Discard(picked[0]),),) if may_discard else (),
        way_out=way_out,
        meldable=meldable,
        attachable=attachable,
    )


@lru_cache(maxsize=2)
def _whatever_is_picked(view: View) -> tuple[Plan | None, frozenset[Card], frozenset[Card]]:
    return plans.way_out(view), plans.meldable(view), plans.attachable(view)
