"""How often a bold seat still shoots the moon against Master: `python -m benchmarks.moons`.

Moons are rare, so it plays only the deals on which that seat shoots against three Hard.
"""

from __future__ import annotations

import argparse
import sys
from collections.abc import Iterator, Sequence
from contextlib import closing
from itertools import count, islice
from random import Random
from statistics import fmean, stdev

import numpy as np

from game.arena.outside import OutsideProgram
from game.arena.plan import Entrant
from game.bots.playout import play_round
from game.core.match import Match
from game.core.protocols import Move, Player, View
from game.hearts import view as hearts
from game.hearts.master.policy import favourites, shipped_weights
from game.hearts.master.search import move_of
from game.hearts.master.tables import Style
from game.hearts.master.worlds import replay
from game.hearts.rules import PASS_SIZE
from game.registry import GAMES

SPEC = GAMES["hearts"]


def bold(view: View, rng: Random) -> Move:
    """Master's policy as it plays when it is paid a bonus for the moon."""
    assert isinstance(view, hearts.View)
    table, _ = replay(view)
    table.styles[view.seat] = Style.BOLD
    if not view.passing:
        return move_of(view, favourites(shipped_weights(), table)[0])
    chosen = np.zeros(1, np.int64)
    for _ in range(PASS_SIZE):
        table.set_aside(card := favourites(shipped_weights(), table))
        chosen |= card
    return move_of(view, chosen[0])


def shoots(seed: int, others: Sequence[Player]) -> bool:
    players, dealt = (bold, *others), Match(SPEC, SPEC.options()).deal(seed)

    def choose(match: Match, seat: int) -> Move:
        return players[seat](match.position.view(seat), match.rng(seed, seat))

    def is_stopped(match: Match) -> bool:
        view = match.position.view(0)
        assert isinstance(view, hearts.View)
        return any(view.points[1:])

    return not any(map(is_stopped, play_round(dealt.with_lone_round(dealt.rounds[0].deal, seed % 4), choose)))


def tempting_deals(first_seed: int) -> Iterator[int]:
    return (seed for seed in count(first_seed) if shoots(seed, [SPEC.level("hard")] * 3))


def in_words(shots: Sequence[int]) -> str:
    mean, margin = 100 * fmean(shots), 196 * stdev(shots) / len(shots) ** 0.5
    return f"{mean:.1f} ({mean - margin:.1f} to {mean + margin:.1f})"


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("commit", help="of the Master to compare with")
    parser.add_argument("--deals", type=int, default=200)
    parser.add_argument("--seed", type=int, default=900_000, help="the first deal's")
    parser.add_argument("--careless", action="store_true", help="one Master defends, beside two Easy")
    arguments = parser.parse_args()
    seeds = list(islice(tempting_deals(arguments.seed), arguments.deals))
    command = (sys.executable, "-m", "benchmarks.peers.released", arguments.commit)

    def shots(master: Player) -> list[int]:
        table = [master, *[SPEC.level("easy") if arguments.careless else master] * 2]
        return [shoots(seed, table[seed % 3 :] + table[: seed % 3]) for seed in seeds]

    with closing(OutsideProgram(Entrant("old", command), SPEC, 120)) as released:
        old = shots(released)
    new = shots(SPEC.level("master"))
    print(f"Moons in 100 of {len(seeds)} deals, chosen from {seeds[-1] + 1 - arguments.seed}")
    print(f"against Master: {in_words(new)}; against {arguments.commit}'s: {in_words(old)}")
    print(f"fewer: {in_words([before - now for before, now in zip(old, new, strict=True)])}")


if __name__ == "__main__":
    main()
