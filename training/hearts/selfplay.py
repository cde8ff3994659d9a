"""A batch of rounds in which the policy fills every seat, and how much each choice gained."""

from __future__ import annotations

from collections.abc import Callable, Iterator
from dataclasses import dataclass

import numpy as np

from game.hearts.master.features import Choices, describe
from game.hearts.master.masks import CARD_MASKS, POINT_CARDS, Array, count, union
from game.hearts.master.policy import Weights, highest, log_chances, rate
from game.hearts.master.tables import CARDS, CLOCKWISE, Tables, against_the_rest
from game.hearts.rules import HAND_SIZE, PASS_SIZE, SEATS
from training.hearts.critic import open_hands

HOUSE_RULE_SHARE = 0.15


@dataclass
class Step:
    """One moment, at those tables where the mover had a choice."""

    passing: bool
    rows: Array
    around: Array  # the places of their seats, clockwise from the mover
    choices: Choices
    chosen: Array  # whether each candidate was the one
    log_chance: Array  # of the chosen one
    hands: Array  # what the critic saw
    banked: Array  # seat, table: the margins from tricks already taken
    expected: Array  # seat, table: the critic's final margins


def deal(rng: np.random.Generator, size: int) -> Tables:
    decks = rng.permuted(np.tile(CARD_MASKS, (size, 1)), axis=1)
    queen_breaks, first_trick_points, jack_diamonds = rng.random((3, size)) < HOUSE_RULE_SHARE
    return Tables.dealt(
        union(decks.reshape(size, SEATS, HAND_SIZE)).T,
        rng.integers(SEATS, size=size),
        queen_breaks=queen_breaks,
        first_trick_points=first_trick_points,
        jack_diamonds=jack_diamonds,
        moon_subtracts=False,
    )


def turns(tables: Tables) -> Iterator[Callable[[Array], None]]:
    """Walks through a round, giving at each turn the function that takes the mover's card."""
    for seat in range(SEATS):
        tables.turn = np.full(len(tables), seat)
        for _ in range(PASS_SIZE):
            yield tables.set_aside
    tables.exchange()
    for _ in range(CARDS):
        yield tables.play


def play(
    weights: Weights, critic: Callable[[Array], Array], tables: Tables, rng: np.random.Generator
) -> list[Step]:
    steps = []
    for move in turns(tables):
        cards = tables.distinct()
        rows = np.flatnonzero(count(cards) > 1)
        if len(rows):
            choices = describe(tables, rows, cards[rows])
            logs = log_chances(rate(weights, choices, tables.passing), choices)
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


def moons(tables: Tables) -> Array:
    """Seat, table: who shot the moon."""
    shot: Array = tables.taken & POINT_CARDS == POINT_CARDS
    return shot


def returns(steps: list[Step], margins: Array, trace: float) -> list[Array]:
    """For each step, the final margins blended with the critic's later opinions: TD(λ), λ being `trace`."""
    blend, found = margins.copy(), []
    for step in reversed(steps):
        after = blend.take(step.around)
        found.append(after)
        blend.put(step.around, trace * after + (1 - trace) * step.expected)
    return found[::-1]
