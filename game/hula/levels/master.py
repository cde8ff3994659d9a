"""Master: a network's value for each end of the turn, checked by playing the close ones out."""

from __future__ import annotations

from collections.abc import Sequence
from random import Random

from game.bots.appraisal import Appraisal, Holdings
from game.hula.moves import Move
from game.hula.view import View


def choose(view: View, rng: Random) -> Move:
    if len(view.legal) == 1:
        return view.legal[0]
    from game.hula.master.verdict import best_move  # numpy loads only once Master has to think

    return best_move(view, rng)


def appraise(
    view: View, rng: Random, *, also: Sequence[Move] = (), among: Sequence[Move] = (), effort: float = 1.0
) -> tuple[Appraisal[Move], ...]:
    """In this round's money. The standings and the next round play no part."""
    from game.hula.master.appraising import appraisals

    return appraisals(view, rng, also, among, effort) if view.legal else ()


def who_holds_what(view: View, rng: Random) -> Holdings:
    from game.hula.master.appraising import holdings

    return holdings(view, rng)
