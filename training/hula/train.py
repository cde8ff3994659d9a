"""Trains Hula Master by self-play: `python -m training.hula.train --help`."""

import argparse
import time
from pathlib import Path
from typing import Any

import numpy as np
import torch

from game.hula.master.features import stakes_in_a_unit
from game.hula.master.network import FEATURES, LAYERS, weights_path
from training.hula.players import Tower, mind_of
from training.hula.selfplay import MOST_STEPS, UNKNOWN, Lessons, play

TOWERS = 3
HEADS = 3
WIDTHS = (FEATURES, 128, 64, 2 * HEADS)  # each head, and the size of its usual miss
LESSON_ROWS, BATCH = 16_384, 512
FIRST_RATE, LAST_RATE = 1.5e-3, 5e-5
HEAD_WEIGHTS = (1.0, 1.0, 0.05)
SMALLEST_MISS, LARGEST_MISS = 0.25, 20.0
LARGEST_GRADIENT = 10.0
SMOOTHING = 0.95  # the weights that play and ship are a running mean over steps
REPORT_EVERY, TRIAL_ROUNDS, TRIAL_SEED = 200, 10_000, 2**31
NETWORKS = {"hula_room": 400, "open_rooms": 800}  # and the steps that each is trained for
DECAY_STEPS = {"hula_room": 400, "open_rooms": 1600}  # by when the learning rate would reach its last

Weights = dict[str, Any]


def empty_lessons(rows: int) -> Lessons:
    features, targets, steps = (
        np.zeros((rows + MOST_STEPS, width), np.float32) for width in (FEATURES, HEADS, 5)
    )
    return Lessons(features, targets, steps, np.zeros(1, np.int64), np.zeros(4, np.int64))


def untrained() -> Weights:
    weights = {"centre": torch.zeros(FEATURES), "scale": torch.full((FEATURES,), 100.0)}
    for layer, inputs, outputs in zip(LAYERS, WIDTHS, WIDTHS[1:], strict=False):
        weights[layer] = (
            torch.randn(TOWERS, inputs, outputs) * inputs**-0.5 * (0.1 if layer == LAYERS[-1] else 1)
        )
        weights[f"{layer}_bias"] = torch.zeros(TOWERS, 1, outputs)
    return weights


def tower_of(weights: Weights, index: int) -> Tower:
    parts = {name: weights[name][index] for layer in LAYERS for name in (layer, f"{layer}_bias")}
    parts["first"] = parts["first"] / weights["scale"][:, None]
    parts["first_bias"] = parts["first_bias"] - weights["centre"] @ parts["first"]
    return Tower(**{name: np.ascontiguousarray(part.squeeze(0).numpy()) for name, part in parts.items()})


def learn(weights: Weights, optimiser: Any, lessons: Lessons) -> float:
    """One pass over the lessons, which each tower takes in an order of its own."""
    filled = int(lessons.filled[0])
    rows = (torch.from_numpy(lessons.rows[:filled]) - weights["centre"]) / weights["scale"]
    targets = torch.from_numpy(lessons.targets[:filled])
    known = targets < UNKNOWN / 2
    orders = torch.stack([torch.randperm(filled)[:LESSON_ROWS] for _ in range(TOWERS)])
    losses = []
    for batch in orders.split(BATCH, dim=1):
        level = rows[batch]
        for layer in LAYERS:
            level = torch.baddbmm(weights[f"{layer}_bias"], level, weights[layer])
            level = level if layer == LAYERS[-1] else level.relu()
        miss, usual_miss = (level[..., :HEADS] - targets[batch]) * known[batch], level[..., HEADS:]
        # A few positions, such as a near High against jokers, would drown the rest. Weighing each by the miss
        # expected of it, not the miss it had, calms them and leaves the mean unbiased.
        calm = (SMALLEST_MISS + usual_miss.detach().clamp(min=0)) ** -1.5
        of_size = (usual_miss - miss.detach().abs().clamp(max=LARGEST_MISS)).square() * known[batch]
        loss = ((miss.square() + of_size / 4) * calm * torch.tensor(HEAD_WEIGHTS)).sum(2).mean()
        optimiser.zero_grad()
        loss.backward()
        torch.nn.utils.clip_grad_norm_(optimiser.param_groups[0]["params"], LARGEST_GRADIENT)
        optimiser.step()
        losses.append(loss.item())
    return float(np.mean(losses))


def train(name: str, steps: int, seed: int, checkpoints: Path, out: Path) -> None:
    hula_only, checkpoint = int(name == "hula_room"), checkpoints / f"{name}-{seed}.pt"
    torch.manual_seed(seed)
    weights, lessons = untrained(), empty_lessons(LESSON_ROWS)

    def self_play(tower: Tower, step: int) -> None:
        play(
            lessons,
            mind_of(tower),
            hula_only,
            (seed * 10**8 + step * LESSON_ROWS) % TRIAL_SEED,
            LESSON_ROWS,
            False,
        )

    self_play(tower_of(weights, 0), 0)
    sample = torch.from_numpy(lessons.rows[:LESSON_ROWS])
    weights |= {"centre": sample.mean(0), "scale": sample.std(0) + 0.5}
    state: dict[str, Any] = {
        "step": 0,
        "weights": weights,
        "mean": {key: w.clone() for key, w in weights.items()},
    }
    if checkpoint.exists():
        state = torch.load(checkpoint)
    weights, mean = state["weights"], state["mean"]
    learned = [key for key in weights if key.startswith(LAYERS)]
    optimiser = torch.optim.AdamW(
        [weights[key].requires_grad_() for key in learned], weight_decay=0.02, fused=True
    )
    if "optimiser" in state:
        optimiser.load_state_dict(state["optimiser"])
    for step in range(state["step"] + 1, steps + 1):
        torch.manual_seed(seed * 10**6 + step)
        to_go = 1 - step / max(steps, DECAY_STEPS[name])
        optimiser.param_groups[0]["lr"] = LAST_RATE + (FIRST_RATE - LAST_RATE) * to_go**2
        self_play(tower_of(mean, step % TOWERS), step)
        loss = learn(weights, optimiser, lessons)
        for key in learned:
            mean[key].lerp_(weights[key].detach(), max(1 - SMOOTHING, 10 / (step + 10)))
        if step % REPORT_EVERY == 0 or step == steps:
            won = play(lessons, mind_of(tower_of(mean, 0)), hula_only, TRIAL_SEED, TRIAL_ROUNDS, True)
            stakes = won * stakes_in_a_unit(0, hula_only)
            print(
                f"{name} {step}/{steps}: loss {loss:.3f}, {time.process_time():.0f} s,",
                f"{stakes:+.2f} stakes a round from plain players",
                flush=True,
            )
            torch.save(state | {"step": step, "optimiser": optimiser.state_dict()}, checkpoint)
            stored: Weights = {
                key: value.numpy().astype(np.float16 if key in LAYERS else np.float32)
                for key, value in mean.items()
            }
            np.savez_compressed(out / f"{name}.npz", **stored)


def main() -> None:
    parser = argparse.ArgumentParser(
        description="Train Hula Master. A run that was cut short goes on from its checkpoint."
    )
    parser.add_argument("--seed", type=int, default=1)
    parser.add_argument("--only", choices=NETWORKS, help="train one of the two networks")
    parser.add_argument("--steps", type=int, help=f"of {LESSON_ROWS} positions each (default: {NETWORKS})")
    parser.add_argument("--checkpoints", type=Path, default=Path("training/runs/hula"))
    parser.add_argument(
        "--out", type=Path, default=weights_path(False).parent, help="the folder for the weights"
    )
    arguments = parser.parse_args()
    torch.set_num_threads(1)
    for folder in (arguments.checkpoints, arguments.out):
        folder.mkdir(parents=True, exist_ok=True)
    for name in [arguments.only] if arguments.only else NETWORKS:
        train(name, arguments.steps or NETWORKS[name], arguments.seed, arguments.checkpoints, arguments.out)


if __name__ == "__main__":
    main()
