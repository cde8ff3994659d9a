"""The smaller things that the search needs, fitted to the finished policy's own play."""

from __future__ import annotations

from collections.abc import Iterator

import numpy as np
import torch
from torch import Tensor, nn

from game.hearts.master.belief import CLUES, History, clues
from game.hearts.master.features import describe
from game.hearts.master.masks import CARD_MASKS, RANKS, Array, count
from game.hearts.master.policy import Weights, highest, rate
from game.hearts.master.stakes import STANDING_FEATURES, standing
from game.hearts.master.tables import CARDS, CLOCKWISE, Tables
from game.hearts.rules import ALL_POINTS, SEATS
from training.hearts import selfplay
from training.hearts.networks import Muon, stack

DEALS = 1024
POSITIONS_A_DEAL = 12
POSITIONS_A_STEP = 384
GAMES_A_STEP = 1024
STEPS_A_BATCH = 40
RATE = 4e-3


def loosely_played(weights: Weights, tables: Tables, rng: np.random.Generator) -> Iterator[History]:
    """Plays the round, pausing before each card. Some seats are careless, as real opponents are."""
    looseness = rng.choice([0.5, 1, 2, 4], (SEATS, len(tables)), p=[0.35, 0.35, 0.2, 0.1])
    history = History.blank(len(tables))
    for move in selfplay.turns(tables):
        cards = tables.distinct()
        rows = np.flatnonzero(count(cards) > 1)
        if len(rows):
            choices = describe(tables, rows, cards[rows])
            noise = rng.gumbel(size=len(choices.bit)) * looseness[tables.turn[rows], rows][choices.decision]
            cards[rows] = 1 << choices.bit[highest(rate(weights, choices, tables.passing) + noise, choices)]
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
    network = stack(clues=(CLUES, 128), judge=(128, 64), ranks=(64, RANKS))
    optimiser = Muon(network)
    for batch in range(batches):
        seen, holds = _positions(weights, rng)
        for part in torch.from_numpy(rng.permutation(len(seen))).split(POSITIONS_A_STEP):
            logs = network(seen[part]).flatten(2).log_softmax(dim=1)
            loss = -(logs * holds[part]).sum() / holds[part].sum()
            optimiser.step(loss, RATE * (1 - batch / batches))
        print(f"belief {batch} | loss {loss.item():.4f}", flush=True)
    return _named("belief", network)


def _positions(weights: Weights, rng: np.random.Generator) -> tuple[Tensor, Tensor]:
    """What the mover had seen, and which of the other three held each card. Position first."""
    tables, seen, holds = selfplay.deal(rng, DEALS), [], []
    for history in loosely_played(weights, tables, rng):
        rows = rng.choice(DEALS, DEALS * POSITIONS_A_DEAL // CARDS, replace=False)
        some = tables.select(rows)
        seen.append(clues(some, History(history.masks[..., rows]), some.turn).swapaxes(0, 1))
        holds.append(some.hands.take(some.places(some.turn + CLOCKWISE[1:])).T[..., None] & CARD_MASKS != 0)
    return torch.from_numpy(np.concatenate(seen)), torch.from_numpy(np.concatenate(holds))


def finished_rounds(weights: Weights, rng: np.random.Generator, size: int) -> Tables:
    tables = selfplay.deal(rng, size)
    for _ in loosely_played(weights, tables, rng):
        pass
    return tables


def pass_logits(rounds: Tables) -> Array:
    """For each card, the log odds that a seat which holds it after the pass was given it."""
    passed = np.bitwise_or.reduce(rounds.passed)[rounds.offset != 0]
    share = ((passed[:, None] & CARD_MASKS != 0).sum(axis=0) + 1) / (len(passed) + 2)
    logits: Array = np.log(share / (1 - share)).astype(np.float32)
    return logits


def fit_standing(rounds: Tables, rng: np.random.Generator, batches: int) -> dict[str, Array]:
    network = stack(gaps=(STANDING_FEATURES, 48), judge=(48, 32), logit=(32, 1))
    optimiser, steps = Muon(network), batches * STEPS_A_BATCH
    scores, shot = rounds.scores(), selfplay.moons(rounds).sum(axis=0)
    by_jack_rule = np.stack(
        [rng.choice(np.flatnonzero((rounds.jack != 0) == rule), len(rounds)) for rule in (0, 1)]
    )
    for step in range(steps):
        jack, subtracts = rng.integers(2, size=(2, GAMES_A_STEP))
        nearest, spread = rng.random((2, GAMES_A_STEP)) ** 2 * [[90], [140]]
        room = (1 + nearest + (5 + spread) * rng.random((SEATS, GAMES_A_STEP))).astype(np.int64)
        described = torch.from_numpy(standing(room, jack, subtracts).copy())
        while len(going := np.flatnonzero(room.min(axis=0) > 0)):
            drawn = by_jack_rule[jack[going], rng.integers(len(rounds), size=len(going))]
            room[:, going] -= scores[:, drawn] - ALL_POINTS * (shot[drawn] * subtracts[going])
        won = torch.from_numpy(room[0] == room.max(axis=0)).float()
        loss = nn.functional.binary_cross_entropy_with_logits(network(described)[:, 0], won)
        optimiser.step(loss, 2 * RATE * (1 - step / steps))
    return _named("standing", network)


def _named(name: str, network: nn.Module) -> dict[str, Array]:
    return {f"{name}.{layer}": value.numpy() for layer, value in network.state_dict().items()}
