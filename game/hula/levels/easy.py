"""Easy: melds what it sees, one move at a time, and discards loosely."""

from __future__ import annotations

from random import Random

from game.hula.levels.tactics import spare
from game.hula.moves import Attach, Decline, Discard, Draw, Hula, LayMeld, Move, Stop, Thank
from game.hula.plans import meldable
from game.hula.rules import without
from game.hula.view import View

STOPS_ON_A_WHIM = 0.5


def meld_what_it_sees(view: View, rng: Random) -> Move | None:
    seen = [move for move in view.legal if isinstance(move, Hula | Thank | LayMeld | Attach)]
    return rng.choice(seen) if seen else None


def draw_or_stop_on_a_whim(view: View, rng: Random) -> Move | None:
    if view.begun:
        return None
    if Stop() in view.legal and rng.random() < STOPS_ON_A_WHIM:
        return Stop()
    return Decline() if view.asked else Draw()


def discard_loosely(view: View, rng: Random) -> Move:
    return Discard(rng.choice(spare(without(view.hand, meldable(view)) or view.hand)))


def choose(view: View, rng: Random) -> Move:
    return meld_what_it_sees(view, rng) or draw_or_stop_on_a_whim(view, rng) or discard_loosely(view, rng)
