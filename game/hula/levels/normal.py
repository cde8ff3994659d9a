"""Normal: lays down all it can, keeps its near-melds, sheds high cards, and stops with a low total."""

from __future__ import annotations

from random import Random

from game.core.cards import Card
from game.hula.levels import tactics
from game.hula.levels.tactics import fullest_layout, is_near_meld, spare
from game.hula.moves import Discard, Move, Stop
from game.hula.rules import STOP_LIMITS, value_of
from game.hula.view import View

LOW_SHARE_OF_LIMIT = 0.6


def stop_with_a_low_total(view: View) -> Move | None:
    """A room that allows a higher stop does not make one safer, so this goes by the usual limit."""
    is_low = view.total <= STOP_LIMITS[view.room.players] * LOW_SHARE_OF_LIMIT
    return Stop() if is_low and Stop() in view.legal else None


def shed_a_high_loose_card(view: View) -> Move:
    loose = fullest_layout(view).left

    def looseness(held: Card) -> tuple[int, int]:
        return -sum(is_near_meld(held, other, view.room.wrap) for other in loose), value_of(held, view.room)

    return Discard(max(spare(loose), key=looseness))


TACTICS = (
    tactics.go_out,
    stop_with_a_low_total,
    tactics.thank,
    tactics.draw,
    tactics.lay_down,
    shed_a_high_loose_card,
)


def choose(view: View, rng: Random) -> Move:
    return tactics.first_that_applies(TACTICS, view)
