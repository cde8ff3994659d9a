"""A batch of rounds at the league's tables, and how much each choice gained."""

from __future__ import annotations

from collections.abc import Callable
from dataclasses import dataclass

import numpy as np

from game.hearts.master.features import Choices, describe
from game.hearts.master.masks import Array, count
from game.hearts.master.policy import Weights, highest, log_chances, policy, rate
from game.hearts.master.tables import CLOCKWISE, Style, Tables, against_the_rest
from training.hearts import league
from training.hearts.critic import open_hands


@dataclass
class Step:
    """One moment, at those tables where the mover was learning and had a choice."""

    passing: bool
    rows: Array
    around: Array  # the places of their seats, clockwise from the mover
    choices: Choices
    chosen: Array  # whether each candidate was the one
    log_chance: Array  # of the chosen one
    hands: Array  # what the critic saw
    banked: Array  # seat, table: the margins from tricks already taken
    expected: Array  # seat, table: the critic's final margins


def play(
    weights: Weights, critic: Callable[[Array], Array], tables: Tables, rng: np.random.Generator
) -> list[Step]:
    steps = []
    for move in league.turns(tables):
        cards, styles = tables.distinct(), tables.styles.take(tables.places(tables.turn))
        is_learning = styles <= Style.BOLD
        league.choose(weights, tables, cards, np.where(is_learning, -1, styles), rng)
        rows = np.flatnonzero(count(cards) > 1)
        if len(rows):
            choices = describe(tables, rows, cards[rows])
            logs = log_chances(rate(policy(weights, tables.passing), choices), choices)
            picks = highest(logs + rng.gumbel(size=len(logs)), choices)
            cards[rows] = 1 << choices.bit[picks]
            chosen = np.zeros(len(logs), np.bool_)
            chosen[picks] = True
            around = tables.places(tables.turn[rows] + CLOCKWISE, rows)
            hands, banked = open_hands(tables, rows), against_the_rest(tables.scores()).take(around)
            expected = banked + critic(hands).T
            steps.append(
                Step(tables.passing, rows, around, choices, chosen, logs[picks], hands, banked, expected)
            )
        move(cards)
    return steps


def returns(steps: list[Step], margins: Array, trace: float) -> list[Array]:
    """For each step, the final margins blended with the critic's later opinions: TD(λ), λ being `trace`."""
    blend, found = margins.copy(), []
    for step in reversed(steps):
        after = blend.take(step.around)
        found.append(after)
        blend.put(step.around, trace * after + (1 - trace) * step.expected)
    return found[::-1]
