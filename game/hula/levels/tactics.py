"""The tactics that the levels share. Each names a move, or None when it does not apply."""

from __future__ import annotations

from collections.abc import Callable, Iterable

from game.core.cards import Card, Hand
from game.hula.layouts import Layout
from game.hula.melds import thirds
from game.hula.moves import Decline, Draw, Move
from game.hula.plans import way_out
from game.hula.rules import SEVEN, total_of
from game.hula.view import View

Tactic = Callable[[View], Move | None]


def first_that_applies(tactics: Iterable[Tactic], view: View) -> Move:
    if len(view.legal) == 1:
        return view.legal[0]
    return next(move for tactic in tactics if (move := tactic(view)) is not None)


def fullest_layout(view: View) -> Layout:
    return min(
        view.layouts,
        key=lambda layout: (len(layout.left), total_of(layout.left, view.room), len(layout.plan)),
    )


def is_precious(held: Card) -> bool:
    return held.is_joker or held.rank == SEVEN


def spare(cards: Hand) -> Hand:
    """Without the 7s and jokers, unless nothing else is left."""
    return tuple(held for held in cards if not is_precious(held)) or cards


def is_near_meld(one: Card, other: Card, wrap: bool) -> bool:
    return not (one == other or one.is_joker or other.is_joker) and bool(thirds(one, other, wrap))


def go_out(view: View) -> Move | None:
    plan = way_out(view)
    return plan[0] if plan else None


def thank(view: View) -> Move | None:
    if view.begun or view.room.hula_only or not view.layouts:
        return None
    return fullest_layout(view).plan[0]


def draw(view: View) -> Move | None:
    if view.begun:
        return None
    return Decline() if view.asked else Draw()


def lay_down(view: View) -> Move | None:
    plan = fullest_layout(view).plan if view.may_lay else ()
    return plan[0] if plan else None
