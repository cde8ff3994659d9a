"""The smaller things that the search needs, fitted to the finished policy's play in the league."""

from __future__ import annotations

from collections.abc import Iterator

import numpy as np
import torch
from torch import Tensor
from torch.nn.functional import binary_cross_entropy_with_logits, cross_entropy

from game.hearts.master.belief import History, Leanings, clues
from game.hearts.master.masks import CARD_MASKS, RANKS, Array, count
from game.hearts.master.policy import Weights
from game.hearts.master.stakes import STANDING_FEATURES, standing
from game.hearts.master.tables import CARDS, CLOCKWISE, Style, Tables
from game.hearts.rules import SEATS
from training.hearts import league
from training.hearts.networks import Belief, named, optimiser_for, stack

DEALS = 1024
POSITIONS_A_DEAL = 16
POSITIONS_A_STEP = 384
GAMES_A_STEP = 1024
STEPS_A_BATCH = 40
RATE = 4e-3
# By the league's styles: the search takes the released policy for sound, and a careless seat for plain.
NEAREST_STYLE = np.array([*Style, Style.SOUND, Style.PLAIN])


def played(weights: Weights, tables: Tables, rng: np.random.Generator) -> Iterator[History]:
    """Plays the round, each seat in its own style, pausing before each card."""
    history = History.blank(len(tables))
    for move in league.turns(tables):
        cards = tables.distinct()
        league.choose(weights, tables, cards, tables.styles.take(tables.places(tables.turn)), rng)
        if not tables.passing:
            yield history
            cards = _any_equal(tables, cards, rng)
            history.note(tables, cards)
        move(cards)


def _any_equal(tables: Tables, cards: Array, rng: np.random.Generator) -> Array:
    """The policy plays the lowest of equal cards. Others need not, so that habit must not become a clue."""
    legal, distinct = tables.legal(), tables.distinct()
    higher = distinct & -2 * cards
    equals = legal & ((higher & -higher) - 1) & -cards
    for _ in range(3):
        rest = equals & (equals - 1)
        equals = np.where(rng.random(len(cards)) * count(equals) >= 1, rest, equals & -equals)
    lowest: Array = equals & -equals
    return lowest


def fit_belief(weights: Weights, rng: np.random.Generator, batches: int) -> dict[str, Array]:
    network = Belief()
    optimiser = optimiser_for(network)
    for batch in range(batches):
        seen, holds, styles = _positions(weights, rng)
        for part in torch.from_numpy(rng.permutation(len(seen))).split(POSITIONS_A_STEP):
            cards, lengths, kinds = network(seen[part])
            held = holds[part]
            losses = (
                -(cards.log_softmax(dim=1) * held).sum() / held.sum(),
                cross_entropy(lengths.flatten(0, 2), held.sum(dim=3).flatten()),
                cross_entropy(kinds.flatten(0, 1), styles[part].flatten()),
            )
            optimiser.step(losses[0] + losses[1] / 2 + losses[2] / 4, RATE * (1 - batch / batches))
        report = (f"{name} {loss.item():.4f}" for name, loss in zip(Leanings._fields, losses, strict=True))
        print(f"belief {batch}", *report, sep=" | ", flush=True)
    return named("belief", network)


def _positions(weights: Weights, rng: np.random.Generator) -> list[Tensor]:
    """What a sound mover had seen; and of the other three, their cards and styles. Position first."""
    tables, found = league.deal(rng, DEALS), []
    for history in played(weights, tables, rng):
        sound = np.flatnonzero(tables.styles.take(tables.places(tables.turn)) == Style.SOUND)
        rows = rng.permutation(sound)[: DEALS * POSITIONS_A_DEAL // CARDS]
        some = tables.select(rows)
        others = some.places(some.turn + CLOCKWISE[1:]).T
        seen = clues(some, History(history.masks[..., rows]), some.turn).swapaxes(0, 1)
        holds = some.hands.take(others)[..., None, None] & CARD_MASKS.reshape(4, RANKS) != 0
        found.append((seen, holds, NEAREST_STYLE[some.styles.take(others)]))
    return [torch.from_numpy(np.concatenate(each)) for each in zip(*found, strict=True)]


def finished_rounds(weights: Weights, rng: np.random.Generator, size: int) -> Tables:
    tables = league.deal(rng, size)
    for _ in played(weights, tables, rng):
        pass
    return tables


def style_logits(rounds: Tables) -> Array:
    """Before anything is seen of a seat."""
    logits: Array = np.log(np.bincount(NEAREST_STYLE[rounds.styles[1:]].flat, minlength=len(Style)) + 1)
    return logits


def pass_logits(rounds: Tables) -> Array:
    """For each card, the log odds that a seat which holds it after the pass was given it."""
    passed = np.bitwise_or.reduce(rounds.passed)[rounds.offset != 0]
    share = ((passed[:, None] & CARD_MASKS != 0).sum(axis=0) + 1) / (len(passed) + 2)
    logits: Array = np.log(share / (1 - share)).astype(np.float32)
    return logits


def fit_standing(rounds: Tables, rng: np.random.Generator, batches: int) -> dict[str, Array]:
    network = stack(gaps=(STANDING_FEATURES, 48), judge=(48, 32), logit=(32, 1))
    optimiser, steps = optimiser_for(network), batches * STEPS_A_BATCH
    scores, moon = rounds.scores(), rounds.moons().sum(axis=0)
    # A game keeps its J♦ rule and its company: seat 0 among equals, or among weaker players.
    is_weak = (NEAREST_STYLE[rounds.styles[1:]] == Style.PLAIN).sum(axis=0) >= 2
    kinds = 2 * is_weak + (rounds.jack != 0)
    by_kind = np.stack([rng.choice(np.flatnonzero(kinds == kind), len(rounds)) for kind in range(4)])
    for step in range(steps):
        weak, jack, subtracts = rng.integers(2, size=(3, GAMES_A_STEP))
        nearest, spread = rng.random((2, GAMES_A_STEP)) ** 2 * [[90], [140]]
        room = (1 + nearest + (5 + spread) * rng.random((SEATS, GAMES_A_STEP))).astype(np.int64)
        described = torch.from_numpy(standing(room, jack, subtracts).copy())
        while len(going := np.flatnonzero(room.min(axis=0) > 0)):
            drawn = by_kind[2 * weak[going] + jack[going], rng.integers(len(rounds), size=len(going))]
            room[:, going] -= scores[:, drawn] - moon[drawn] * subtracts[going]
        won = torch.from_numpy(room[0] == room.max(axis=0)).float()
        loss = binary_cross_entropy_with_logits(network(described)[:, 0], won)
        optimiser.step(loss, 2 * RATE * (1 - step / steps))
    return named("standing", network)
