"""What each of Hula's buttons would do now, for a view and the cards picked."""

from __future__ import annotations

from dataclasses import dataclass
from functools import lru_cache

from game.core.cards import Card, Hand
from game.hula import plans
from game.hula.moves import Discard, Draw, Plan, Stop
from game.hula.view import View
from render.hula.groups import Group, groups_in


@dataclass(frozen=True)
class Chances:
    """An action's distinct plans are none if it is not allowed, and several if the player must be asked."""

    draw: tuple[Plan, ...]
    thank: tuple[Plan, ...]
    stop: tuple[Plan, ...]
    meld: bool  # the picked cards can all be laid, some of them as a new meld
    attach: tuple[int, ...]  # the melds that can take some of them as they are all laid
    discard: tuple[Plan, ...]
    way_out: Plan | None
    meldable: frozenset[Card]
    attachable: frozenset[Card]
    at_hand: dict[str, Group]  # by action: the marked group that its button lays, when nothing is selected

    def allows(self, action: str) -> bool:
        return bool(getattr(self, action)) or action in self.at_hand


def chances(view: View, picked: Hand, is_selection: bool) -> Chances:
    """Unless they are a selection, the cards picked are at most the one under the keyboard's cursor."""
    groups = groups_in(view) if view.may_lay and not is_selection else ()
    under_cursor = [group for group in groups if set(picked) & set(group.cards)]
    way_out, meldable, attachable = _whatever_is_picked(view)
    draw, stop = (plans.way_to_begin(view, move) if view.to_act else None for move in (Draw(), Stop()))
    thanks = plans.ways_to_thank(view, picked) or plans.ways_to_thank(view)
    may_discard = len(picked) == 1 and not view.why_not(Discard(picked[0]))
    return Chances(
        draw=(draw,) if draw else (),
        thank=(way_out,) if view.room.hula_only and way_out and not view.begun else thanks,
        stop=(stop,) if stop else (),
        meld=plans.makes_a_meld(view, picked),
        attach=plans.melds_that_take(view, picked),
        discard=((Discard(picked[0]),),) if may_discard else (),
        way_out=way_out,
        meldable=meldable,
        attachable=attachable,
        at_hand={group.action: group for group in (*reversed(groups), *under_cursor)},
    )


@lru_cache(maxsize=2)
def _whatever_is_picked(view: View) -> tuple[Plan | None, frozenset[Card], frozenset[Card]]:
    return plans.way_out(view), plans.meldable(view), plans.attachable(view)
