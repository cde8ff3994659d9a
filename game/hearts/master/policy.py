"""The network that rates each card, and rounds played out by it."""

from __future__ import annotations

from collections.abc import Mapping
from dataclasses import dataclass
from functools import cache
from pathlib import Path

import numpy as np

from game.hearts.master.features import Choices, describe
from game.hearts.master.masks import Array, count
from game.hearts.master.tables import CARDS, Style, Tables

Weights = Mapping[str, Array]

WEIGHTS_FILE = Path(__file__).with_name("weights.npz")
PLAIN = "plain_"


@cache
def shipped_weights() -> Weights:
    with np.load(WEIGHTS_FILE, allow_pickle=False) as stored:
        return {name: stored[name].astype(np.float32) for name in stored}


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


def policy(weights: Weights, passing: bool, player: str = "") -> Network:
    """Master's own network for the pass or for the play, or that of a named kind of player."""
    return Network(weights, player + ("passing" if passing else "playing"))


def relu(values: Array) -> Array:
    # A row of zeros is several times faster here than the number 0.
    np.maximum(values, np.zeros(values.shape[-1], np.float32), out=values)
    return values


def rate(network: Network, choices: Choices) -> Array:
    """A logit for each candidate. The position is read once, and every card is rated by the same layers."""
    layer = network.linear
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
    return tied[tied.searchsorted(choices.starts)]


def log_chances(logits: Array, choices: Choices) -> Array:
    starts = choices.starts
    shifted = logits - np.maximum.reduceat(logits, starts)[choices.decision]
    logs: Array = shifted - np.log(np.add.reduceat(np.exp(shifted), starts))[choices.decision]
    return logs


def favourites(weights: Weights, tables: Tables) -> Array:
    """The card that each table's mover likes best, in the style that it is taken to have."""
    cards = tables.distinct()
    has_choice = count(cards) > 1
    is_plain = tables.styles.take(tables.places(tables.turn)) == Style.PLAIN
    own, plain = np.flatnonzero(has_choice & ~is_plain), np.flatnonzero(has_choice & is_plain)
    if len(rows := np.concatenate([own, plain])):
        choices = describe(tables, rows, cards[rows])
        ratings = [
            rate(policy(weights, tables.passing, player), choices.between(first, end))
            for player, first, end in (("", 0, len(own)), (PLAIN, len(own), len(rows)))
            if first < end
        ]
        cards[rows] = 1 << choices.bit[highest(np.concatenate(ratings), choices)]
    return cards


def play_out(weights: Weights, tables: Tables) -> None:
    while tables.played < CARDS:
        tables.play(favourites(weights, tables))
