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
from training.hearts.ppo import Learner, Schedule

CHECKPOINT_EVERY = 25
ROUNDS_TO_FIT = 16_384


def learn_policy(run: Path, seed: int, steady: int, cooling: int) -> Learner:
    torch.manual_seed(seed)
    done, learner = 0, Learner()
    if saved := sorted(run.glob("policy-*.pt")):
        done, learner = torch.load(saved[-1], weights_only=False)
    for batch in range(done, steady + cooling):
        figures = learner.learn(np.random.default_rng([seed, batch]), Schedule.at(batch, steady, cooling))
        report = (f"{name} {value:.3f}" for name, value in figures.items())
        print(f"policy {batch}", f"{time.process_time():.0f} s", *report, sep=" | ", flush=True)
        if (batch + 1) % CHECKPOINT_EVERY == 0:
            torch.save((batch + 1, learner), run / "unfinished")
            (run / "unfinished").replace(run / f"policy-{batch + 1:06}.pt")
    return learner


def fit_the_rest(policy: dict[str, Array], seed: int, batches: int) -> dict[str, Array]:
    torch.manual_seed(seed)
    rng = np.random.default_rng(seed).spawn(1)[0]
    rounds = fitting.finished_rounds(policy, rng, ROUNDS_TO_FIT)
    return {
        "pass_logits": fitting.pass_logits(rounds),
        **fitting.fit_standing(rounds, rng, batches),
        **fitting.fit_belief(policy, rng, batches),
    }


def main() -> None:
    parser = ArgumentParser(prog="python -m training.hearts", description=__doc__)
    parser.add_argument("--seed", type=int, default=1)
    parser.add_argument("--steady", type=int, default=1100, help="batches of self-play before cooling")
    parser.add_argument("--cooling", type=int, default=800, help="batches in which the rate falls to zero")
    parser.add_argument("--fitting", type=int, default=80, help="batches for the smaller networks")
    parser.add_argument("--run", type=Path, help="for checkpoints (default training/runs/hearts-SEED)")
    parser.add_argument("--out", type=Path, default=WEIGHTS_FILE, help="default: the game's own weights")
    arguments = parser.parse_args()
    if min(arguments.seed, arguments.steady) < 0 or min(arguments.cooling, arguments.fitting) < 1:
        parser.error("--seed and --steady must be at least 0, and --cooling and --fitting at least 1")
    torch.set_num_threads(1)
    run = arguments.run or Path(__file__).parents[1] / "runs" / f"hearts-{arguments.seed}"
    run.mkdir(parents=True, exist_ok=True)
    policy = learn_policy(run, arguments.seed, arguments.steady, arguments.cooling).weights
    weights = policy | fit_the_rest(policy, arguments.seed, arguments.fitting)
    np.savez_compressed(arguments.out, allow_pickle=False, **weights)


if __name__ == "__main__":
    main()
