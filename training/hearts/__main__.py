"""Trains Hearts Master from a seed. The same command resumes a run that was stopped."""

from __future__ import annotations

import time
from argparse import ArgumentParser
from pathlib import Path

import numpy as np
import torch

from game.hearts.master.masks import Array
from game.hearts.master.policy import WEIGHTS_FILE
from training.hearts import fitting
from training.hearts.imitation import imitate_hard
from training.hearts.league import RELEASED
from training.hearts.networks import RELEASED_WIDTHS, Policy, inherit, named
from training.hearts.ppo import Learner, Schedule

CHECKPOINT_EVERY = 25
ROUNDS_TO_FIT = 16_384


def make_rivals(seed: int, lessons: int) -> dict[str, Array]:
    rivals = imitate_hard(np.random.default_rng(seed), lessons)
    for name in ("passing", "playing"):
        rivals |= named(RELEASED + name, inherit(Policy(*RELEASED_WIDTHS), name))
    return rivals


def learn_policy(run: Path, seed: int, lessons: int, batches: int) -> dict[str, Array]:
    """The policy's weights, and those of its rivals."""
    torch.manual_seed(seed)
    if saved := sorted(run.glob("policy-*.pt")):
        done, learner, rivals = torch.load(saved[-1], weights_only=False)
    else:
        done, learner, rivals = 0, Learner(), make_rivals(seed, lessons)
    for batch in range(done, batches):
        figures = learner.learn(rivals, np.random.default_rng([seed, batch]), Schedule.at(batch, batches))
        report = (f"{name} {value:.3f}" for name, value in figures.items())
        print(f"policy {batch}", f"{time.process_time():.0f} s", *report, sep=" | ", flush=True)
        if (batch + 1) % CHECKPOINT_EVERY == 0:
            torch.save((batch + 1, learner, rivals), run / "unfinished")
            (run / "unfinished").replace(run / f"policy-{batch + 1:06}.pt")
    return {**rivals, **learner.weights}


def fit_the_rest(policy: dict[str, Array], seed: int, batches: int) -> dict[str, Array]:
    torch.manual_seed(seed)
    rng = np.random.default_rng(seed).spawn(1)[0]
    rounds = fitting.finished_rounds(policy, rng, ROUNDS_TO_FIT)
    return {
        "pass_logits": fitting.pass_logits(rounds),
        "style_logits": fitting.style_logits(rounds),
        **fitting.fit_standing(rounds, rng, batches),
        **fitting.fit_belief(policy, rng, batches),
    }


def main() -> None:
    parser = ArgumentParser(prog="python -m training.hearts", description=__doc__)
    parser.add_argument("--seed", type=int, default=1)
    parser.add_argument("--lessons", type=int, default=96, help="of 32 deals each, to imitate Hard")
    parser.add_argument("--batches", type=int, default=3000, help="of play in the league")
    parser.add_argument("--fitting", type=int, default=100, help="batches for the smaller networks")
    parser.add_argument("--run", type=Path, help="for checkpoints (default training/runs/hearts-SEED)")
    parser.add_argument("--out", type=Path, default=WEIGHTS_FILE, help="default: the game's own weights")
    arguments = parser.parse_args()
    if arguments.seed < 0 or min(arguments.lessons, arguments.batches, arguments.fitting) < 1:
        parser.error("--seed must be at least 0, and the other numbers at least 1")
    torch.set_num_threads(1)
    run = arguments.run or Path(__file__).parents[1] / "runs" / f"hearts-{arguments.seed}"
    run.mkdir(parents=True, exist_ok=True)
    policy = learn_policy(run, arguments.seed, arguments.lessons, arguments.batches)
    weights = policy | fit_the_rest(policy, arguments.seed, arguments.fitting)
    shipped = {
        name: each.astype(np.float16) for name, each in weights.items() if not name.startswith(RELEASED)
    }
    np.savez_compressed(arguments.out, allow_pickle=False, **shipped)


if __name__ == "__main__":
    main()
