"""The policy alone against the released one, two and two: `python -m training.hearts.trial`."""

from __future__ import annotations

from argparse import ArgumentParser

import numpy as np

from game.hearts.master.masks import Array
from game.hearts.master.policy import Weights, shipped_weights
from game.hearts.master.tables import Style, Tables
from training.hearts import league
from training.hearts.networks import RELEASED_WIDTHS, Policy, inherit, named

BATCH = 1024


def finished(weights: Weights, dealt: Tables, styles: list[int], rng: np.random.Generator) -> Tables:
    tables = dealt.select(np.arange(len(dealt)))
    tables.styles[:] = np.array(styles)[:, None]
    for move in league.turns(tables):
        cards = tables.distinct()
        league.choose(
            weights, tables, cards, tables.styles.take(tables.places(tables.turn)), rng, looseness=0
        )
        move(cards)
    return tables


def report(what: str, values: list[Array]) -> None:
    every = np.concatenate(values)
    mean, margin = every.mean(), 1.96 * every.std(ddof=1) / len(every) ** 0.5
    print(f"{what}: {mean:.2f} ({mean - margin:.2f} to {mean + margin:.2f})")


def main() -> None:
    parser = ArgumentParser(description=__doc__)
    parser.add_argument("--batches", type=int, default=16, help=f"of {BATCH} deals")
    parser.add_argument("--seed", type=int, default=9100)
    arguments = parser.parse_args()
    weights, rng = dict(shipped_weights()), np.random.default_rng(arguments.seed)
    for name in ("passing", "playing"):
        weights |= named(league.RELEASED + name, inherit(Policy(*RELEASED_WIDTHS), name))
    new, old, bold = Style.SOUND, league.OLDER, Style.BOLD
    leads, moons = [], {new: list[Array](), old: list[Array]()}
    for _ in range(arguments.batches):
        dealt = league.deal(rng, BATCH, house_rules_share=0)
        first, second = (
            finished(weights, dealt, each * 2, rng).scores() for each in ([new, old], [old, new])
        )
        leads.append(np.array([-1, 1, -1, 1]) @ (first - second) / 4)
        for defender, shot in moons.items():
            shot.append(100 * (finished(weights, dealt, [bold, *[defender] * 3], rng).moons()[0] != 0))
    report("The new policy's lead, in points a round", leads)
    report("A bold seat's moons in 100 rounds, against three of the new", moons[new])
    report("And against three of the released", moons[old])


if __name__ == "__main__":
    main()
