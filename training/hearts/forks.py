"""Rounds that fork where the policy is in doubt, so that two choices are compared on the same deal."""

from __future__ import annotations

from dataclasses import dataclass

import numpy as np

from game.hearts.master.features import describe
from game.hearts.master.masks import Array, count
from game.hearts.master.policy import Weights, highest, policy, rate
from game.hearts.master.tables import CARDS, Style, Tables
from game.hearts.rules import PASS_SIZE, SEATS
from training.hearts import league

FORK_CHANCE = 0.7  # for a card that is rated as high as the favourite
RATINGS_A_FOLD = 2.0  # a card rated so much lower is tried e times less often


@dataclass
class Forks:
    """Those made at one moment. Each sets the mover's favourite beside another card."""

    passing: bool
    seen: tuple[Array, ...]  # the policy's inputs: suits, table, and the two cards and their suits
    seats: Array
    favourites: Array  # the table at which the favourite was chosen
    others: Array  # and the one at which the other card was


def play(weights: Weights, tables: Tables, rng: np.random.Generator) -> tuple[Tables, list[Forks]]:
    """The finished tables, those dealt first. Nobody's play is loosened, which would only add noise."""
    dealt, made = len(tables), list[Forks]()
    for seat in range(SEATS):
        tables.turn = np.full(len(tables), seat)
        for _ in range(PASS_SIZE):
            tables, cards = _choose(weights, tables, dealt, made, rng)
            tables.set_aside(cards)
    tables = _without_repeats(tables, made)
    tables.exchange()
    for _ in range(CARDS):
        tables, cards = _choose(weights, tables, dealt, made, rng)
        tables.play(cards)
    return tables, made


def _choose(
    weights: Weights, tables: Tables, dealt: int, made: list[Forks], rng: np.random.Generator
) -> tuple[Tables, Array]:
    """The tables with the new forks after them, and each one's card. A fork does not fork again."""
    cards, styles = tables.distinct(), tables.styles.take(tables.places(tables.turn))
    rows = np.flatnonzero((count(cards[:dealt]) > 1) & (styles[:dealt] <= Style.BOLD))
    styles[rows] = -1
    league.choose(weights, tables, cards, styles, rng, looseness=0)
    if not len(rows):
        return tables, cards
    choices = describe(tables, rows, cards[rows])
    ratings = rate(policy(weights, tables.passing), choices)
    best = highest(ratings, choices)
    cards[rows] = 1 << choices.bit[best]
    chances = FORK_CHANCE * np.exp((ratings - ratings[best][choices.decision]) / RATINGS_A_FOLD)
    chances[best] = 0
    tried = np.flatnonzero(rng.random(len(chances)) < chances)
    decision = choices.decision[tried]
    pairs, sources = np.stack([best[decision], tried], axis=1), rows[decision]
    seen = (choices.suits[decision], choices.table[decision], choices.cards[pairs], choices.own_suit[pairs])
    made.append(
        Forks(tables.passing, seen, tables.turn[sources], sources, len(tables) + np.arange(len(tried)))
    )
    grown = tables.select(np.concatenate([np.arange(len(tables)), sources]))
    return grown, np.concatenate([cards, 1 << choices.bit[tried]])


def _without_repeats(tables: Tables, made: list[Forks]) -> Tables:
    """A fork that passed the same cards in another order need not be played: it shares its source's end."""
    ends = np.arange(len(tables))
    for each in made:
        is_same = (tables.passed[:, each.others] == tables.passed[:, each.favourites]).all(axis=0)
        ends[each.others[is_same]] = each.favourites[is_same]
    kept, places = np.unique(ends, return_inverse=True)
    for each in made:
        each.others = places[each.others]
    return tables.select(kept)
