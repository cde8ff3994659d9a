"""Proximal policy optimisation on batches of self-play."""

from __future__ import annotations

from dataclasses import dataclass
from itertools import pairwise

import numpy as np
import torch
from torch import Tensor, nn

from game.hearts.master.masks import Array
from game.hearts.master.policy import Weights
from game.hearts.master.tables import Style, against_the_rest
from training.hearts import league, selfplay
from training.hearts.networks import Critic, Policy, inherit, log_chances, named, optimiser_for
from training.hearts.selfplay import Step

DEALS = 1024
MINIBATCHES = 6
CLIP = 0.25
CRITIC_FIRST = 50  # batches
MOON_BONUS = 26  # for a bold seat, in points
CRITIC_STRIDE = 2  # neighbouring positions teach the critic much the same


@dataclass(frozen=True)
class Schedule:
    rate: float
    critic_rate: float
    entropy: float  # in points
    trace: float

    @classmethod
    def at(cls, batch: int, batches: int) -> Schedule:
        """The critic is new, so the policy waits for it."""
        left = 1 - batch / batches
        return cls(
            rate=float(np.interp(batch, [CRITIC_FIRST, CRITIC_FIRST + 40], [0, 1.3e-3])) * left,
            critic_rate=float(np.interp(batch, [0, 5, 150, 500], [5e-4, 4e-3, 3e-3, 2e-3])) * left,
            entropy=0.025 + 0.045 * left,
            trace=0.9,
        )


class Learner:
    def __init__(self) -> None:
        policies = {name: inherit(Policy(), name) for name in ("passing", "playing")}
        self.networks = nn.ModuleDict({**policies, "critic": Critic()})
        self.optimisers = {name: optimiser_for(network) for name, network in self.networks.items()}

    @property
    def weights(self) -> dict[str, Array]:
        return named("passing", self.networks["passing"]) | named("playing", self.networks["playing"])

    def learn(self, rivals: Weights, rng: np.random.Generator, schedule: Schedule) -> dict[str, float]:
        """Plays one batch and learns from it once. Returns figures for the log."""
        tables = league.deal(rng, DEALS)
        steps = selfplay.play({**rivals, **self.weights}, self._expect, tables, rng)
        shot, is_bold = tables.moons() != 0, tables.styles == Style.BOLD
        margins = against_the_rest(tables.scores()) - MOON_BONUS * (shot & is_bold)
        lessons = list(zip(steps, selfplay.returns(steps, margins, schedule.trace), strict=True))
        figures = {"moons": float(shot[0].mean()), "bold moons": float(shot[is_bold].mean())}
        for part, span in enumerate(pairwise(np.linspace(0, DEALS, MINIBATCHES + 1))):
            for name, passing in (("passing", True), ("playing", False)) if schedule.rate else ():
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
        logs = log_chances(self.networks[name](suits, table, cards, own_suit, decision), decision)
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
        self.optimisers["critic"].step(error, schedule.critic_rate)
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
