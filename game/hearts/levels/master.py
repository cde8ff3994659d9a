"""Master: a network's instinct, checked by playing its best few moves out on deals that fit the view."""

from __future__ import annotations

from collections.abc import Sequence
from random import Random

from game.bots.appraisal import Appraisal, Holdings
from game.hearts.moves import Move
from game.hearts.view import View


def choose(view: View, rng: Random) -> Move:
    if len(view.legal) == 1 or view.is_settled:
        return view.legal[0]
    from game.hearts.master.verdict import best_move  # numpy loads only once Master has to think

    return best_move(view, rng)


def appraise(
    view: View, rng: Random, *, also: Sequence[Move] = (), among: Sequence[Move] = (), effort: float = 1.0
) -> tuple[Appraisal[Move], ...]:
    """`expected` is the seat's own score for the round, and `loss` is in points against the table.

    The two agree except over moons. For `loss` a moon is -13 to its shooter and 13 to the others, since
    a shooter's 0 is far better than an ordinary 0. The game's totals play no part.
    """
    from game.hearts.master.appraising import appraisals

    return appraisals(view, rng, also, among, effort) if view.legal else ()


def who_holds_what(view: View, rng: Random) -> Holdings:
    from game.hearts.master.appraising import holdings

    return holdings(view, rng)
