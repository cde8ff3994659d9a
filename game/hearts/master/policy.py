"""The network that rates each card, and rounds played out by it."""

from __future__ import annotations

from collections.abc import Mapping
from dataclasses import dataclass
from functools import cache
from pathlib import Path

import numpy as np

from game.hearts.master.features import Choices, describe
from game.hearts.master.masks import Array, count
from game.hearts.master.tables import CARDS, Tables

Weights = Mapping[str, Array]

WEIGHTS_FILE = Path(__file__).with_name("weights.npz")


@cache
def shipped_weights() -> Weights:
    with np.load(WEIGHTS_FILE, allow_pickle=False) as stored:
        return dict(stored)


@dataclass(frozen=True)
class Network:
    """The layers of one network among the weights: those whose names start with `name`."""

    weights: Weights
    name: str

    def linear(self, layer: str, inputs: Array) -> Array:
        outputs: Array = inputs @ self.weights[f"{self.name}.{layer}.weight"].T
        if (bias := self.weights.get(f"{self.name}.{layer}.bias")) is not None:
            outputs += bias
        return outputs


def relu(values: Array) -> Array:
    # A row of zeros is several times faster here than the number 0.
    np.maximum(values, np.zeros(values.shape[-1], np.float32), out=values)
    return values


def rate(weights: Weights, choices: Choices, passing: bool) -> Array:
    """A logit for each candidate. The position is read once, and every card is rated by the same layers."""
    layer = Network(weights, "passing" if passing else "playing").linear
    position = layer("suits", choices.suits.reshape(len(choices.suits), -1))
    position += layer("table", choices.table)
    plan = layer("plan", relu(layer("position", relu(position))))
    card = layer("card", choices.cards)
    card += layer("own_suit", choices.own_suit)
    card += plan.take(choices.decision, axis=0)
    return layer("logit", relu(layer("judge", relu(card))))[:, 0]


def highest(ratings: Array, choices: Choices) -> Array:
    """The candidate with the highest rating in each decision."""
    top = np.maximum.reduceat(ratings, choices.starts)
    tied = np.flatnonzero(ratings == top[choices.decision])
    return tied[np.diff(choices.decision[tied], prepend=-1) > 0]


def log_chances(logits: Array, choices: Choices) -> Array:
    starts = choices.starts
    shifted = logits - np.maximum.reduceat(logits, starts)[choices.decision]
    logs: Array = shifted - np.log(np.add.reduceat(np.exp(shifted), starts))[choices.decision]
    return logs


def favourites(weights: Weights, tables: Tables) -> Array:
    """The card that the policy likes best at each table."""
    cards = tables.distinct()
    rows = np.flatnonzero(count(cards) > 1)
    if len(rows):
        choices = describe(tables, rows, cards[rows])
        cards[rows] = 1 << choices.bit[highest(rate(weights, choices, tables.passing), choices)]
    return cards


def play_out(weights: Weights, tables: Tables) -> None:
    while tables.played < CARDS:
        tables.play(favourites(weights, tables))
