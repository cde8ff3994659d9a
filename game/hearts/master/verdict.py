"""From the play-outs to a move, or to a figure for each move."""

from __future__ import annotations

from collections.abc import Sequence
from random import Random

import numpy as np

from game.bots.appraisal import Appraisal
from game.hearts.master.masks import Array, cards_in, mask_of
from game.hearts.master.policy import shipped_weights
from game.hearts.master.search import candidates, outcomes
from game.hearts.master.stakes import costs, points_against_table
from game.hearts.moves import Move, Pass, Play
from game.hearts.view import View

WORK_TO_SIFT = 16_000
WORK_TO_DECIDE = 22_000
WORK_TO_APPRAISE = 56_000
CARDS_SIFTED, PASSES_SIFTED, FINALISTS = 8, 5, 3
PASSES_APPRAISED = 6
CLEARLY_WORSE = 2.0  # standard errors
# How the policy's opinion compares with long play-outs: the points that a move loses for each unit of log
# chance, and the spread about that.
POINTS_A_LOG, POLICY_ERROR = 0.1, 0.7
LONGEST_ODDS = 12.0


def best_move(view: View, rng: Random) -> Move:
    """A short look at many moves, and then a longer one at those that are still in doubt."""
    weights, generator = shipped_weights(), _generator(rng)
    found = candidates(weights, view).first(PASSES_SIFTED if view.passing else CARDS_SIFTED)
    if len(found.masks) == 1:
        return _move(view, found.masks[0])

    def look(moves: Array, work: int) -> Array:
        scores = outcomes(weights, view, moves, work, generator)
        return costs(weights, view, scores.reshape(len(scores), -1)).reshape(scores.shape[1:])

    prior = POINTS_A_LOG * np.minimum(-found.log_chances, LONGEST_ODDS)
    cost = look(found.masks, WORK_TO_SIFT)
    kept = _finalists(cost, prior)
    if len(kept) > 1:
        cost = np.concatenate([cost[kept], look(found.masks[kept], WORK_TO_DECIDE)], axis=1)
        kept = kept[[_blend(cost, prior[kept]).argmin()]]
    return _move(view, found.masks[kept[0]])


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


def appraisals(view: View, rng: Random, also: Sequence[Move], effort: float) -> tuple[Appraisal[Move], ...]:
    if not view.legal:
        return ()
    weights = shipped_weights()
    masks = candidates(weights, view).masks.tolist()
    if view.passing:
        asked = [mask_of(move.cards) for move in also if isinstance(move, Pass) and move in view.legal]
        masks = list(dict.fromkeys([*masks[:PASSES_APPRAISED], *asked]))
        rows = {_move(view, mask): row for row, mask in enumerate(masks)}
    else:  # a card that was left out is the equal of the nearest one below it
        rows = {
            Play(held): masks.index(max(mask for mask in masks if mask <= mask_of((held,))))
            for held in view.playable
        }
    scores = outcomes(weights, view, np.array(masks), effort * WORK_TO_APPRAISE, _generator(rng))
    points = points_against_table(scores)[view.seat]
    losses = points - points[points.mean(axis=1).argmin()]
    expected, loss = scores[view.seat].mean(axis=1), np.maximum(losses.mean(axis=1), 0)
    error = losses.std(axis=1, ddof=1) / np.sqrt(losses.shape[1])
    order = sorted(rows, key=lambda move: (loss[rows[move]], rows[move]))
    return tuple(
        Appraisal(move, *(float(each[rows[move]]) for each in (expected, loss, error))) for move in order
    )


def _move(view: View, mask: int) -> Move:
    chosen = cards_in(int(mask))
    return Pass(chosen) if view.passing else Play(*chosen)


def _generator(rng: Random) -> np.random.Generator:
    return np.random.default_rng(rng.getrandbits(64))
