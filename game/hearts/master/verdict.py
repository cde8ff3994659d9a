"""From the play-outs to a move, or to a figure for each move."""

from __future__ import annotations

from collections.abc import Sequence
from random import Random

import numpy as np

from game.appraisal import Appraisal
from game.hearts.master.masks import Array, cards_in, mask_of
from game.hearts.master.policy import shipped_weights
from game.hearts.master.search import candidates, outcomes
from game.hearts.master.stakes import costs, points_against_table
from game.hearts.moves import Move, Pass, Play
from game.hearts.view import View

WORK_TO_CHOOSE = 36_000
WORK_TO_APPRAISE = 56_000
MOST_CANDIDATES = 4
PASSES_APPRAISED = 6
LONGEST_ODDS = 7.0  # in log chance below the policy's favourite
POINTS_A_LOG = 0.15
POLICY_ERROR = 0.5


def best_move(view: View, chance: Random) -> Move:
    weights = shipped_weights()
    found = candidates(weights, view).first(MOST_CANDIDATES)
    found = found.first(int((found.log_chances > found.log_chances[0] - LONGEST_ODDS).sum()))
    if len(found.masks) == 1:
        return _move(view, found.masks[0])
    scores = outcomes(weights, view, found.masks, WORK_TO_CHOOSE, _dice(chance))
    cost = costs(weights, view, scores.reshape(len(scores), -1)).reshape(scores.shape[1:])
    return _move(view, found.masks[_blend(cost, found.log_chances).argmin()])


def _blend(cost: Array, log_chances: Array) -> Array:
    """Each move's cost over the favourite's: the noisier the play-outs, the more the policy is believed."""
    extra = cost - cost[0]
    noise = extra.var(axis=1) / extra.shape[1]
    trust = POLICY_ERROR**2 / (POLICY_ERROR**2 + noise)
    blended: Array = trust * extra.mean(axis=1) + (1 - trust) * POINTS_A_LOG * (log_chances[0] - log_chances)
    return blended


def appraisals(view: View, chance: Random, also: Sequence[Move], effort: float) -> tuple[Appraisal, ...]:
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
    scores = outcomes(weights, view, np.array(masks), effort * WORK_TO_APPRAISE, _dice(chance))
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


def _dice(chance: Random) -> np.random.Generator:
    return np.random.default_rng(chance.getrandbits(64))
