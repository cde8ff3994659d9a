"""Proximal policy optimisation on batches of self-play."""

from __future__ import annotations

from dataclasses import dataclass
from itertools import pairwise

import numpy as np
import torch
from torch import Tensor, nn

from game.hearts.master.masks import Array
from game.hearts.master.tables import against_the_rest
from game.hearts.rules import ALL_POINTS
from training.hearts import selfplay
from training.hearts.networks import Critic, Muon, Policy
from training.hearts.selfplay import Step

DEALS = 1024
MINIBATCHES = 6
CLIP = 0.25
CRITIC_STRIDE = 2  # neighbouring positions teach the critic much the same


@dataclass(frozen=True)
class Schedule:
    rate: float
    entropy: float  # in points
    trace: float
    moon_bonus: float  # in points: early on, it makes moons worth exploring

    @classmethod
    def at(cls, batch: int, steady: int, cooling: int) -> Schedule:
        cooled = max(batch - steady, 0) / cooling
        return cls(
            rate=float(np.interp(batch, [0, 5, 200, 1000], [5e-4, 4e-3, 3e-3, 1.5e-3])) * (1 - cooled),
            entropy=float(np.interp(batch, [0, 300, 1000], [0.2, 0.12, 0.08])) * (1 - 0.6 * cooled),
            trace=float(np.interp(batch, [0, 1000], [0.8, 0.9])),
            moon_bonus=float(np.interp(batch, [0, 100, 400], [ALL_POINTS, ALL_POINTS, 0])),
        )


class Learner:
    def __init__(self) -> None:
        self.networks = nn.ModuleDict({"passing": Policy(), "playing": Policy(), "critic": Critic()})
        self.optimisers = {name: Muon(network) for name, network in self.networks.items()}

    @property
    def weights(self) -> dict[str, Array]:
        state = self.networks.state_dict()
        return {name: value.numpy() for name, value in state.items() if not name.startswith("critic")}

    def learn(self, rng: np.random.Generator, schedule: Schedule) -> dict[str, float]:
        """Plays one batch and learns from it once. Returns figures for the log."""
        tables = selfplay.deal(rng, DEALS)
        steps = selfplay.play(self.weights, self._expect, tables, rng)
        moons = selfplay.moons(tables)
        margins = against_the_rest(tables.scores() - schedule.moon_bonus * moons)
        lessons = list(zip(steps, selfplay.returns(steps, margins, schedule.trace), strict=True))
        figures = {"moons": float(moons.sum() / DEALS)}
        for part, span in enumerate(pairwise(np.linspace(0, DEALS, MINIBATCHES + 1))):
            for name, passing in (("passing", True), ("playing", False)):
                own = [_cut(step, after, span) for step, after in lessons if step.passing == passing]
                figures[f"{name} entropy"] = self._teach_policy(name, own, schedule)
            figures["critic error"] = self._teach_critic(
                lessons[part % CRITIC_STRIDE :: CRITIC_STRIDE], span, schedule
            )
        return figures

    def _expect(self, hands: Array) -> Array:
        with torch.no_grad():
            expected: Array = self.networks["critic"](torch.from_numpy(hands)).numpy()
        return expected

    def _teach_policy(self, name: str, cuts: list[tuple[Array, ...]], schedule: Schedule) -> float:
        suits, table, cards, own_suit, firsts, chosen, old_log, gain = map(_joined, zip(*cuts, strict=True))
        decision = firsts.cumsum(0) - 1
        logits = self.networks[name](suits, table, cards, own_suit, decision)
        top = torch.zeros(len(gain)).scatter_reduce_(0, decision, logits.detach(), "amax", include_self=False)
        shifted = logits - top[decision]
        logs = shifted - torch.zeros(len(gain)).index_add(0, decision, shifted.exp()).log().index_select(
            0, decision
        )
        entropy = -(logs.exp() * logs).sum() / len(gain)
        ratio = (logs[chosen] - old_log).exp()
        gained = torch.minimum(ratio * gain, ratio.clamp(1 - CLIP, 1 + CLIP) * gain).mean()
        self.optimisers[name].step(-gained - schedule.entropy * entropy, schedule.rate)
        return float(entropy.detach())

    def _teach_critic(
        self, lessons: list[tuple[Step, Array]], span: tuple[float, float], schedule: Schedule
    ) -> float:
        cuts = []
        for step, after in lessons:
            rows = slice(*step.rows.searchsorted(span))
            cuts.append((step.hands[rows], (after - step.banked).T[rows].astype(np.float32)))
        hands, to_come = map(_joined, zip(*cuts, strict=True))
        error = (self.networks["critic"](hands) - to_come).square().mean()
        self.optimisers["critic"].step(error, schedule.rate)
        return float(error.detach().sqrt())


def _cut(step: Step, after: Array, span: tuple[float, float]) -> tuple[Array, ...]:
    """What the policy learns from at the tables in `span`."""
    ends = step.rows.searchsorted(span)
    choices = step.choices
    rows, cards = slice(*ends), slice(*choices.decision.searchsorted(ends))
    decision = choices.decision[cards]
    return (
        choices.suits[rows],
        choices.table[rows],
        choices.cards[cards],
        choices.suits[decision, choices.bit[cards] >> 4],
        np.diff(decision, prepend=-1) > 0,
        step.chosen[cards],
        step.log_chance[rows],
        (step.expected[0, rows] - after[0, rows]).astype(np.float32),
    )


def _joined(parts: tuple[Array, ...]) -> Tensor:
    return torch.from_numpy(np.concatenate(parts))
