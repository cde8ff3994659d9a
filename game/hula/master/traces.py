"""What befell the seat in each play-out, in the terms that the coach speaks in."""

from __future__ import annotations

from collections.abc import Sequence

import numpy as np

from game.bots.appraisal import Trace
from game.hula.master.bits import JOKERS, SEVENS, Array
from game.hula.master.laying import counts, totals
from game.hula.master.search import Choice, Outcomes
from game.hula.master.tables import CODES
from game.hula.master.turns import OUT, End
from game.hula.payments import ENDING_MULTIPLIERS
from game.hula.rules import Ending


def traces(played: Outcomes, choices: Sequence[Choice]) -> dict[str, Trace]:
    """Axes: choice, deal. Each multiplier has its part of a loss."""
    ended, won, wins = played.ended, played.stakes[0].ravel(), played.winner.ravel() == 0

    def by(*endings: Ending) -> Array:
        return np.isin(ended.ending, [CODES[each] for each in endings])

    def trace(amounts: Array, costs: Array, is_good: bool = False) -> Trace:
        return Trace(amounts.reshape(len(choices), -1), costs.reshape(len(choices), -1), is_good)

    room, hand = ended.room, ended.hands[0]
    hula, special = by(Ending.HULA), by(Ending.LOW, Ending.HIGH, Ending.SEVENS)
    lost_stop = by(Ending.STOP) & (ended.ender == 0) & ~wins
    pays_for_all = by(Ending.OUT, Ending.HULA) & (ended.thanked == 0)
    pays = (won < 0) & ~lost_stop & ~pays_for_all
    no_meld, doublers = (
        pays & ~ended.melded[0] & (not room.hula_only),
        counts(hand & (SEVENS | JOKERS)) * pays,
    )
    paid = -won * pays
    before_hula = paid / np.where(hula, ENDING_MULTIPLIERS[Ending.HULA], 1)
    before_no_meld = before_hula / np.where(no_meld, room.no_meld, 1)
    base = before_no_meld / 2.0**doublers
    thanked = ended.was_thanked
    # To end the round is no way to avoid being thanked, so that is blamed only among discards.
    all_discard = all(isinstance(choice, End) and choice != OUT for choice in choices)
    harm = won[~thanked].mean() - won[thanked].mean() if all_discard and 0 < thanked.sum() < len(won) else 0.0
    return {
        "win": trace(wins, -won * (wins & ~hula & ~special), is_good=True),
        "hula": trace(wins & hula, -won * (wins & hula), is_good=True),
        "special": trace(wins & special, -won * (wins & special), is_good=True),
        "thanked": trace(thanked, max(harm, 0.0) * thanked),
        "pays_for_all": trace(pays_for_all, -won * pays_for_all),
        "lost_stop": trace(lost_stop, -won * lost_stop),
        "rivals_hula": trace(hula & ~wins, paid - before_hula),
        "no_meld": trace(no_meld, before_hula - before_no_meld),
        "doubler": trace(doublers > 0, before_no_meld - base),
        "total": trace(totals(hand), base * (not room.hula_only)),
    }
