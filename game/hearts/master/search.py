"""Each move that is worth a look is played out by the policy, on the same sampled deals."""

from __future__ import annotations

from dataclasses import dataclass
from random import Random

import numpy as np

from game.bots.batch import joined
from game.hearts.master.features import describe
from game.hearts.master.masks import Array, cards_in
from game.hearts.master.policy import Weights, log_chances, play_out, policy, rate
from game.hearts.master.tables import CARDS, Tables
from game.hearts.master.worlds import replay, worlds
from game.hearts.moves import Move, Pass, Play
from game.hearts.rules import PASS_SIZE
from game.hearts.view import View

TABLES_AT_ONCE = 1024  # bounds the memory
FEWEST_WORLDS, MOST_WORLDS = 8, 384
PASS_BEAM = 48


@dataclass(frozen=True)
class Candidates:
    """Moves, the policy's favourite first."""

    masks: Array
    log_chances: Array

    def first(self, number: int) -> Candidates:
        return Candidates(self.masks[:number], self.log_chances[:number])


def candidates(weights: Weights, view: View) -> Candidates:
    """Every distinct card to play, or the likeliest passes."""
    table, _ = replay(view)
    found = Candidates(np.zeros(1, np.int64), np.zeros(1))
    for _ in range(PASS_SIZE if view.passing else 1):
        rows = np.arange(len(found.masks))
        tables = table.select(np.zeros_like(rows))
        if view.passing:
            tables.set_aside(found.masks)
        choices = describe(tables, rows, tables.distinct())
        logs = (
            log_chances(rate(policy(weights, view.passing), choices), choices)
            + found.log_chances[choices.decision]
        )
        # The same cards can be picked in more than one order.
        masks, same = np.unique(found.masks[choices.decision] | 1 << choices.bit, return_inverse=True)
        chances = np.bincount(same, np.exp(logs))
        order = np.argsort(-chances, kind="stable")
        found = Candidates(masks[order], np.log(chances[order] + 1e-30)).first(PASS_BEAM)
    return found


def played_out(
    weights: Weights, view: View, moves: Array, work: float, rng: np.random.Generator, effort: float = 1.0
) -> Tables:
    """The first move's tables, and then the next one's. `work` is how many cards may be played in all."""
    # Choosing the other three passes is about as much work as playing a round.
    work_a_world = (CARDS - len(view.played)) * (len(moves) + view.passing)
    size = max(FEWEST_WORLDS, int(effort * min(work / work_a_world, MOST_WORLDS)))
    deals = worlds(weights, view, size, rng)
    every = np.arange(len(moves) * size)
    parts = np.array_split(every, -(-len(every) // TABLES_AT_ONCE))
    return joined([_finish(weights, deals.select(part % size), moves[part // size]) for part in parts])


def _finish(weights: Weights, tables: Tables, moves: Array) -> Tables:
    if tables.passing:
        tables.set_aside(moves)
        tables.exchange()
    else:
        tables.play(moves)
    play_out(weights, tables)
    return tables


def move_of(view: View, mask: int) -> Move:
    chosen = cards_in(int(mask))
    return Pass(chosen) if view.passing else Play(*chosen)


def generator_from(rng: Random) -> np.random.Generator:
    return np.random.default_rng(rng.getrandbits(64))
