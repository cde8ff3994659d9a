"""Teaches the policy the gap between two choices from forked rounds, with no critic to bias it."""

from __future__ import annotations

import numpy as np
import torch
from torch import Tensor

from game.hearts.master.masks import Array
from game.hearts.master.policy import Weights
from training.hearts import forks, league
from training.hearts.networks import Policy, named, optimiser_for

DEALS = 512
STEPS = {"passing": 1, "playing": 2}  # for each batch
RATE, WARM_UP = 3.5e-4, 10
POINTS_A_RATING = 0.05


class Comparer:
    def __init__(self, start: Weights) -> None:
        self.networks = {name: Policy() for name in STEPS}
        for name, network in self.networks.items():
            network.load_state_dict(
                {key: torch.tensor(start[f"{name}.{key}"]) for key in network.state_dict()}
            )
        self.optimisers = {name: optimiser_for(network) for name, network in self.networks.items()}

    @property
    def weights(self) -> dict[str, Array]:
        return named("passing", self.networks["passing"]) | named("playing", self.networks["playing"])

    def learn(self, rivals: Weights, rng: np.random.Generator, batch: int, batches: int) -> dict[str, float]:
        """Plays one batch and learns from it once. Returns figures for the log."""
        ended, made = forks.play({**rivals, **self.weights}, league.deal(rng, DEALS), rng)
        margins, figures = league.margins(ended).astype(np.float32), {}
        rate = RATE * min(1, (batch + 1) / WARM_UP) * (1 - batch / batches)
        for name, steps in STEPS.items():
            own = [
                (*each.seen, margins[each.seats, each.others] - margins[each.seats, each.favourites])
                for each in made
                if each.passing == (name == "passing")
            ]
            lessons = [torch.from_numpy(np.concatenate(parts)) for parts in zip(*own, strict=True)]
            for part in torch.from_numpy(rng.permutation(len(lessons[0]))).chunk(steps):
                self._teach(name, [each[part] for each in lessons], rate)
            figures[f"{name} gap"] = float(lessons[-1].mean())
        return figures

    def _teach(self, name: str, lessons: list[Tensor], rate: float) -> None:
        suits, table, cards, own_suit, gaps = lessons
        decision = torch.arange(len(gaps)).repeat_interleave(2)
        ratings = self.networks[name](suits, table, cards.flatten(0, 1), own_suit.flatten(0, 1), decision)
        error = POINTS_A_RATING * (ratings[::2] - ratings[1::2]) - gaps
        self.optimisers[name].step(error.square().mean(), rate)
