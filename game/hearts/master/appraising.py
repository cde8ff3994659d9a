"""A figure for each move, and who holds what, for the coach."""

from __future__ import annotations

from collections.abc import Sequence
from random import Random

import numpy as np

from game.bots.appraisal import Appraisal, Holdings
from game.hearts.master.masks import CARD_MASKS, mask_of
from game.hearts.master.policy import shipped_weights
from game.hearts.master.search import candidates, generator_from, move_of, played_out
from game.hearts.master.stakes import final_scores, points_against_table
from game.hearts.master.traces import traces
from game.hearts.master.worlds import others_of, worlds
from game.hearts.moves import Move, Pass, Play
from game.hearts.rules import SEATS
from game.hearts.view import View

WORK_TO_APPRAISE = 56_000
PASSES_APPRAISED = 6
WORLDS_FOR_HOLDINGS = 2000


def appraisals(
    view: View, rng: Random, also: Sequence[Move], among: Sequence[Move], effort: float
) -> tuple[Appraisal[Move], ...]:
    weights, lines = shipped_weights(), _lines(view, also, among)
    masks = list(dict.fromkeys(lines.values()))
    ended = played_out(weights, view, np.array(masks), WORK_TO_APPRAISE, generator_from(rng), effort)
    scores, found = (
        final_scores(view, ended).reshape(SEATS, len(masks), -1),
        traces(ended, view.seat, len(masks)),
    )
    points = points_against_table(scores)[view.seat]
    losses = points - points[points.mean(axis=1).argmin()]
    error = losses.std(axis=1, ddof=1) / np.sqrt(losses.shape[1])
    figures = np.stack([scores[view.seat].mean(axis=1), np.maximum(losses.mean(axis=1), 0), error], axis=1)

    def appraisal(move: Move, row: int) -> Appraisal[Move]:
        expected, loss, noise = figures[row].tolist()
        own = {name: each.of_move(row) for name, each in found.items()}
        return Appraisal(move, expected, loss, noise, row, own)

    every = (appraisal(move, masks.index(mask)) for move, mask in lines.items())
    return tuple(sorted(every, key=lambda each: (each.loss, each.line)))


def _lines(view: View, also: Sequence[Move], among: Sequence[Move]) -> dict[Move, int]:
    """For each move to appraise, the cards that are played out for it. The policy's favourite is first."""
    weights = shipped_weights()
    if view.passing:
        moves = among or [
            *(move_of(view, mask) for mask in candidates(weights, view).masks[:PASSES_APPRAISED]),
            *also,
        ]
        return {move: mask_of(move.cards) for move in moves if isinstance(move, Pass) and move in view.legal}
    masks = candidates(weights, view).masks.tolist()
    # A card that is no candidate is the equal of the nearest one below it.
    lines = {held: max(mask for mask in masks if mask <= mask_of((held,))) for held in view.playable}
    ordered = sorted(lines, key=lambda held: masks.index(lines[held]))
    return {Play(held): lines[held] for held in ordered if not among or Play(held) in among}


def holdings(view: View, rng: Random) -> Holdings:
    if view.passing:
        return {seat: dict.fromkeys(view.unseen, 1 / (SEATS - 1)) for seat in others_of(view)}
    hands = worlds(shipped_weights(), view, WORLDS_FOR_HOLDINGS, generator_from(rng)).hands
    shares = (hands[..., None] & CARD_MASKS != 0).mean(axis=1).tolist()
    return {seat: {each: shares[seat][each] for each in view.unseen} for seat in others_of(view)}
