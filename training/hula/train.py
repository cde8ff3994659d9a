"""Trains Hula Master by self-play: `python -m training.hula.train --help`."""

import argparse
import time
from pathlib import Path
from typing import Any, NamedTuple

import numpy as np
import torch

from game.hula.master.network import FEATURES, HAND_FEATURES, LAYERS, TABLE_FEATURES, weights_path
from training.hula.players import Tower, mind_of
from training.hula.selfplay import MOST_STEPS, UNKNOWN, Lessons, play
from training.hula.table import MOST_SEATS
from training.muon import Muon

TOWERS = 3
HEADS = 3
RELEASED_BLOCKS = (57, 62, 29)  # its features of the table, the hand and the wait; ours begin with those
LESSON_ROWS, BATCH = 16_384, 2048
LAST_RATE = 5e-5
HEAD_WEIGHTS = (1.0, 1.0, 0.05)
SMALLEST_MISS, LARGEST_MISS = 0.25, 20.0
LARGEST_GRADIENT = 10.0
SMOOTHING = 0.98  # the weights that play and ship are a running mean over steps
CHECKPOINT_EVERY = 50

Weights = dict[str, Any]


class Course(NamedTuple):
    steps: int
    first_rate: float
    widths: tuple[int, int]


# The two-player network is only eased into the new rules: trained like the other, it plays worse.
NETWORKS = {"hula_room": Course(100, 1.5e-4, (128, 64)), "open_rooms": Course(2200, 3e-3, (256, 96))}


def empty_lessons(rows: int) -> Lessons:
    features, targets, steps = (
        np.zeros((rows + MOST_STEPS, width), np.float32) for width in (FEATURES, HEADS, 5)
    )
    return Lessons(features, targets, steps, np.zeros(1, np.int64), np.zeros(MOST_SEATS, np.int64))


def released(name: str) -> Weights:
    """The weights of commit 76877d3, deaf to the features that they never had. Those have a `scale` of -1."""
    with np.load(Path(__file__).with_name(f"released_{name}.npz")) as stored:
        weights = {key: torch.from_numpy(value).float() for key, value in stored.items()}
    starts = (0, TABLE_FEATURES, TABLE_FEATURES + HAND_FEATURES)
    known = torch.cat(
        [start + torch.arange(size) for start, size in zip(starts, RELEASED_BLOCKS, strict=True)]
    )
    first = torch.zeros(TOWERS, FEATURES, weights["first"].shape[-1])
    return weights | {
        "first": first.index_copy(1, known, weights["first"]),
        "centre": torch.zeros(FEATURES).index_copy(0, known, weights["centre"]),
        "scale": -torch.ones(FEATURES).index_copy(0, known, -weights["scale"]),
    }


def widened(weights: Weights, wide: int, narrow: int) -> Weights:
    """The same values from larger layers, whose further units start out unheard."""
    grown = dict(weights)
    for layer, shape in zip(LAYERS, ((FEATURES, wide), (wide, narrow), (narrow, 2 * HEADS)), strict=True):
        inputs, outputs = weights[layer].shape[1:]
        grown[layer] = torch.randn(TOWERS, *shape) / shape[0] ** 0.5
        grown[layer][..., :outputs] = 0
        grown[layer][:, :inputs, :outputs] = weights[layer]
        grown[f"{layer}_bias"] = torch.nn.functional.pad(weights[f"{layer}_bias"], (0, shape[1] - outputs))
    return grown


def tower_of(weights: Weights, index: int) -> Tower:
    parts = {name: weights[name][index] for layer in LAYERS for name in (layer, f"{layer}_bias")}
    parts["first"] = parts["first"] / weights["scale"][:, None]
    parts["first_bias"] = parts["first_bias"] - weights["centre"] @ parts["first"]
    return Tower(**{name: np.ascontiguousarray(part.squeeze(0).numpy()) for name, part in parts.items()})


def learn(weights: Weights, optimiser: Muon, lessons: Lessons, rate: float) -> float:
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
        optimiser.step(loss, rate, LARGEST_GRADIENT)
        losses.append(loss.item())
    return float(np.mean(losses))


def train(name: str, course: Course, seed: int, checkpoints: Path, out: Path) -> None:
    steps, first_rate, widths = course
    hula_only, checkpoint = int(name == "hula_room"), checkpoints / f"{name}-{seed}.pt"
    weights, lessons = released(name), empty_lessons(LESSON_ROWS)
    older = [mind_of(tower_of(weights, index)) for index in range(TOWERS)]

    def self_play(tower: Tower, step: int) -> None:
        play(lessons, mind_of(tower), older[step % TOWERS], hula_only, (seed * 10**6 + step) % 2**31)

    self_play(tower_of(weights, 0), 0)
    sample, is_new = torch.from_numpy(lessons.rows[:LESSON_ROWS]), weights["scale"] < 0
    weights["centre"] = torch.where(is_new, sample.mean(0), weights["centre"])
    weights["scale"] = torch.where(is_new, sample.std(0) + 0.5, weights["scale"])
    torch.manual_seed(seed)
    weights = widened(weights, *widths)
    mean = {key: each.clone() for key, each in weights.items()}
    learned = [key for key in weights if key.startswith(LAYERS)]
    hidden = LAYERS[:-1]
    optimiser = Muon(
        [weights[key].requires_grad_() for key in hidden],
        [weights[key].requires_grad_() for key in learned if key not in hidden],
    )
    done = 0
    if checkpoint.exists():
        done, weights, mean, optimiser = torch.load(checkpoint, weights_only=False)
    for step in range(done + 1, steps + 1):
        torch.manual_seed(seed * 10**6 + step)
        rate = LAST_RATE + (first_rate - LAST_RATE) * min(1 - step / steps, step / 20)
        self_play(tower_of(mean, step % TOWERS), step)
        loss = learn(weights, optimiser, lessons, rate)
        for key in learned:
            mean[key].lerp_(weights[key].detach(), max(1 - SMOOTHING, 10 / (step + 10)))
        if step % CHECKPOINT_EVERY == 0 or step == steps:
            print(f"{name} {step}/{steps}: loss {loss:.3f}, {time.process_time():.0f} s", flush=True)
            torch.save((step, weights, mean, optimiser), checkpoint)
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
    parser.add_argument(
        "--steps", type=int, help=f"of {LESSON_ROWS} positions each (default: by the network)"
    )
    parser.add_argument("--checkpoints", type=Path, default=Path("training/runs/hula"))
    parser.add_argument(
        "--out", type=Path, default=weights_path(False).parent, help="the folder for the weights"
    )
    arguments = parser.parse_args()
    torch.set_num_threads(1)
    for folder in (arguments.checkpoints, arguments.out):
        folder.mkdir(parents=True, exist_ok=True)
    for name in [arguments.only] if arguments.only else NETWORKS:
        course = NETWORKS[name]._replace(steps=arguments.steps or NETWORKS[name].steps)
        train(name, course, arguments.seed, arguments.checkpoints, arguments.out)


if __name__ == "__main__":
    main()
