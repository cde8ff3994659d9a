"""A network that plays much as Hard does, and is quick enough to fill seats in a batch."""

from __future__ import annotations

from collections.abc import Iterator
from random import Random

import numpy as np
import torch
from torch import Tensor

from game.hearts.levels import hard
from game.hearts.master.features import describe
from game.hearts.master.masks import Array, cards_in, count, mask_of, spread
from game.hearts.master.policy import PLAIN
from game.hearts.master.tables import Tables
from game.hearts.moves import Pass
from game.hearts.position import Deal, start_at
from game.hearts.rules import HouseRules
from training.hearts import league
from training.hearts.networks import RELEASED_WIDTHS, Policy, inherit, log_chances, named, optimiser_for

DEALS_A_LESSON, EPOCHS, RATE = 32, 5, 4e-3
ROUND_WITH_OFFSET = (3, 0, 2, 1)


def imitate_hard(rng: np.random.Generator, lessons: int) -> dict[str, Array]:
    tables = league.deal(rng, lessons * DEALS_A_LESSON, house_rules_share=0)
    seen = list(_watched(tables, lessons, Random(int(rng.integers(2**32)))))
    weights: dict[str, Array] = {}
    for name, passing in (("passing", True), ("playing", False)):
        steps = [step for is_pass, step in seen if is_pass == passing]
        batches = [
            [torch.from_numpy(np.concatenate(each)) for each in zip(*lesson, strict=True)]
            for lesson in zip(*steps, strict=True)
        ]
        weights |= named(PLAIN + name, _taught(inherit(Policy(*RELEASED_WIDTHS), name), batches))
    return weights


def _taught(network: Policy, batches: list[list[Tensor]]) -> Policy:
    optimiser = optimiser_for(network)
    for step, (*inputs, firsts, right) in enumerate(batches * EPOCHS):
        decision = firsts.cumsum(0) - 1
        chances = log_chances(network(*inputs, decision), decision).exp()
        agreed = torch.zeros(int(decision[-1]) + 1).index_add(0, decision, chances * right)
        optimiser.step(-(agreed + 1e-9).log().mean(), RATE * (1 - step / len(batches) / EPOCHS))
    print(f"imitation | agrees {agreed.mean().item():.3f}", flush=True)
    return network


def _watched(tables: Tables, lessons: int, rng: Random) -> Iterator[tuple[bool, list[tuple[Array, ...]]]]:
    """For each moment of the round and each lesson: the choices, and which of them are Hard's."""
    moves = iter(np.array([_played(tables, row, rng) for row in range(len(tables))]).T)
    for move in league.turns(tables):
        wanted, cards = next(moves), tables.distinct()
        if tables.passing:
            right = wanted & cards
            wanted = _highest(right)
        else:
            right = _highest(cards & (2 * wanted - 1))  # the lowest of the cards that equal it
        if (count(cards) > 1).any():
            parts = [np.flatnonzero(count(cards) > 1)[lesson::lessons] for lesson in range(lessons)]
            yield tables.passing, [_lesson(tables, rows, cards[rows], right[rows]) for rows in parts]
        move(wanted)


def _lesson(tables: Tables, rows: Array, cards: Array, right: Array) -> tuple[Array, ...]:
    choices = describe(tables, rows, cards)
    firsts = np.diff(choices.decision, prepend=-1) > 0
    is_right = right[choices.decision] >> choices.bit & 1 == 1
    return choices.suits, choices.table, choices.cards, choices.own_suit, firsts, is_right


def _highest(masks: Array) -> Array:
    found = np.zeros_like(masks)
    rows, bits = spread(masks)
    np.maximum.at(found, rows, 1 << bits)
    return found


def _played(tables: Tables, row: int, rng: Random) -> list[int]:
    """Hard's cards in one round, in the order of `league.turns`. A pass stands once for each of its cards."""
    deal = Deal(tuple(cards_in(int(hand)) for hand in tables.hands[:, row]))
    position = start_at(HouseRules(), deal, ROUND_WITH_OFFSET[tables.offset[row]])
    masks = [] if position.passing else [0] * 12
    while (seat := position.turn) is not None:
        move = hard.choose(position.view(seat), rng)
        masks += [mask_of(move.cards)] * 3 if isinstance(move, Pass) else [mask_of((move.card,))]
        position, _ = position.apply(seat, move)
    return masks
