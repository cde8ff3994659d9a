"""From the play-outs to a move."""

from __future__ import annotations

from random import Random

import numpy as np

from game.hearts.master.masks import Array
from game.hearts.master.policy import shipped_weights
from game.hearts.master.search import candidates, generator_from, move_of, played_out
from game.hearts.master.stakes import concedes_a_moon, costs, end_in_sight, final_scores
from game.hearts.moves import Move
from game.hearts.view import View

WORK_TO_SIFT = 10_000
WORK_TO_DECIDE = 18_000
CARDS_SIFTED, PASSES_SIFTED, FINALISTS = 8, 5, 3
CLEARLY_WORSE = 1.5  # standard errors
# How the policy's opinion compares with long play-outs: the points that a move loses for each unit of log
# chance, and the spread about that.
POINTS_A_LOG, POLICY_ERROR = 0.07, 1.0
LONGEST_ODDS = 13.0  # in log chance: about one in a hundred of the moves beyond it beats the favourite


def best_move(view: View, rng: Random) -> Move:
    """A short look at many moves, and then a longer one at those that are still in doubt."""
    weights, generator = shipped_weights(), generator_from(rng)
    found = candidates(weights, view).first(PASSES_SIFTED if view.passing else CARDS_SIFTED)
    if not end_in_sight(view):  # the policy knows nothing of the totals
        found = found.first(int((found.log_chances[0] - found.log_chances < LONGEST_ODDS).sum()))
    if len(found.masks) == 1:
        return move_of(view, found.masks[0])

    def look(moves: Array, work: int) -> Array:
        ended = played_out(weights, view, moves, work, generator)
        return costs(weights, view, final_scores(view, ended), concedes_a_moon(view, ended)).reshape(
            len(moves), -1
        )

    prior = POINTS_A_LOG * np.minimum(-found.log_chances, LONGEST_ODDS)
    cost = look(found.masks, WORK_TO_SIFT)
    kept = _finalists(cost, prior)
    if len(kept) > 1:
        cost = np.concatenate([cost[kept], look(found.masks[kept], WORK_TO_DECIDE)], axis=1)
        kept = kept[[_blend(cost, prior[kept]).argmin()]]
    return move_of(view, found.masks[kept[0]])


def _blend(cost: Array, prior: Array) -> Array:
    """Each move's cost over the first's: the noisier the play-outs, the more the policy is believed."""
    extra = cost - cost[0]
    trust = POLICY_ERROR**2 / (POLICY_ERROR**2 + extra.var(axis=1) / extra.shape[1])
    blended: Array = trust * extra.mean(axis=1) + (1 - trust) * (prior - prior[0])
    return blended


def _finalists(cost: Array, prior: Array) -> Array:
    order = _blend(cost, prior).argsort(kind="stable")
    behind = cost[order] - cost[order[0]]
    in_doubt = behind.mean(axis=1) < CLEARLY_WORSE * behind.std(axis=1) / np.sqrt(behind.shape[1])
    in_doubt[0] = True
    return np.sort(order[in_doubt][:FINALISTS])
