"""Deals that fit all that one seat has seen."""

from __future__ import annotations

import numpy as np

from game.core.cards import DECK, Suit
from game.hearts.master.belief import LENGTHS, History, clues, leanings
from game.hearts.master.masks import (
    CARD_MASKS,
    HEARTS,
    POINT_CARDS,
    QUEEN,
    SUIT_MASKS,
    WHOLE_DECK,
    Array,
    count,
    lanes,
    mask_of,
    union,
)
from game.hearts.master.policy import Weights, favourites
from game.hearts.master.tables import Tables
from game.hearts.rules import HAND_SIZE, PASS_SIZE, SEATS, breaks_hearts, points_of
from game.hearts.view import View

POOL, RAKINGS, HEAVIEST_DEAL = 1536, 3, 12.0


def worlds(weights: Weights, view: View, size: int, rng: np.random.Generator) -> Tables:
    """The position at `size` tables, each with its own guess at the hidden cards, and the seat to move."""
    table, history = replay(view)
    tables = table.select(np.zeros(size, np.int64))
    others = others_of(view)
    if view.passing:
        tables.styles[others] = _styles(np.tile(weights["style_logits"], (SEATS - 1, 1)), size, rng)
        tables.hands[others] = hidden_hands(view, np.ones((SEATS - 1, len(DECK))), size, rng)
        for seat in others:
            tables.turn = np.full(size, seat)
            for _ in range(PASS_SIZE):
                tables.set_aside(favourites(weights, tables))
        tables.turn = np.full(size, view.seat)
        return tables
    likely = leanings(weights, clues(table, history, np.array([view.seat])))
    pool = hidden_hands(view, np.exp(likely.cards - likely.cards.max(axis=0)), POOL, rng)
    tables.hands[others] = _spread_evenly(pool, fit_to_lengths(pool, likely.lengths), size, rng)
    tables.styles[others] = _styles(likely.styles, size, rng)
    guess_passes(view, tables, weights["pass_logits"], rng)
    return tables


def _styles(logits: Array, size: int, rng: np.random.Generator) -> Array:
    """One draw serves all three seats, since a table's players tend to be of a kind."""
    bounds = np.exp(logits).cumsum(axis=1)
    styles: Array = (rng.random((size, 1)) * bounds[:, None, -1:] >= bounds[:, None, :-1]).sum(axis=2)
    return styles


def fit_to_lengths(pool: Array, logits: Array) -> Array:
    """A weight for each deal, such that each seat's suits are as long as is likely, by raking.

    Cards that are placed each by its own odds make too few voids and long suits.
    """
    lengths = count(lanes(pool)).swapaxes(1, 2).reshape(-1, pool.shape[1]).astype(np.intp)
    wanted = np.exp(logits - logits.max(axis=-1, keepdims=True)).reshape(len(lengths), -1)
    weights = np.ones(pool.shape[1])
    for _ in range(RAKINGS):
        for drawn, chances in zip(lengths, wanted, strict=True):
            found = np.bincount(drawn, weights, LENGTHS)
            shares = chances * (found > 0) + 1e-9
            weights *= (shares / shares.sum() * len(weights) / (found + 1e-9))[drawn]
        weights = np.minimum(weights, HEAVIEST_DEAL)
    return weights


def _spread_evenly(pool: Array, weights: Array, size: int, rng: np.random.Generator) -> Array:
    """Deals drawn by weight, with the Q♠ in each hand as often as it should be and no more by luck."""
    order = (pool & QUEEN).argmax(axis=0).argsort(kind="stable")
    bounds = weights[order].cumsum()
    return pool[:, order[bounds.searchsorted((np.arange(size) + rng.random()) / size * bounds[-1])]]


def others_of(view: View) -> list[int]:
    return [(view.seat + step) % SEATS for step in range(1, SEATS)]


def replay(view: View) -> tuple[Tables, History]:
    """One table that has seen what the seat has seen. The other hands are empty."""
    history = History.blank(1)
    table = Tables.dealt(np.zeros((SEATS, 1), np.int64), view.pass_offset, vars(view.house))
    table.passing = view.passing
    table.passed[view.seat] = mask_of(view.passed)
    table.passed[view.seat - view.pass_offset] = mask_of(view.received)
    table.turn[0] = view.seat if view.passing else (*view.tricks, view.trick)[0].leader
    for trick in (*view.tricks, view.trick):
        for played in trick.cards:
            history.note(table, CARD_MASKS[[played]])
            table.play(CARD_MASKS[[played]])
    table.hands[:] = 0
    table.hands[view.seat] = mask_of(view.hand)
    return table, history


def ruled_out(view: View) -> list[int]:
    """For each seat, the cards that it cannot hold."""
    barred = [sum(int(SUIT_MASKS[suit]) for suit in suits) for suits in view.voids]
    broken, spared = not view.house.must_break, QUEEN * view.house.spare_queen
    for number, trick in enumerate((*view.tricks, view.trick)):
        for seat, played in trick.plays:
            if seat == trick.leader and played.suit is Suit.HEARTS and not broken:
                barred[seat] |= WHOLE_DECK & ~(HEARTS | spared)
            if number == 0 and points_of(played) and not view.house.first_trick_points:
                barred[seat] |= WHOLE_DECK & ~POINT_CARDS
            broken = broken or breaks_hearts(played, view.house)
    receiver = (view.seat + view.pass_offset) % SEATS
    return [cards if seat == receiver else cards | mask_of(view.passed) for seat, cards in enumerate(barred)]


def played_by(view: View) -> list[int]:
    plays = [play for trick in (*view.tricks, view.trick) for play in trick.plays]
    return [mask_of(played for mover, played in plays if mover == seat) for seat in range(SEATS)]


def hidden_hands(view: View, odds: Array, size: int, rng: np.random.Generator) -> Array:
    """The other three hands. A deal's chance is the product of `odds[seat, card]` over its cards.

    The ways to finish the deal are counted first, so that no draw ever has to be thrown away.
    """
    others, out = others_of(view), list(view.unseen)
    allowed = np.array(ruled_out(view))[others, None] & CARD_MASKS[out] == 0
    odds = (odds[:, out] + 1e-4) * allowed
    # ways[card, 1 + a, 1 + b]: from this card on, the first seat gets a cards and the second b.
    ways = np.zeros((len(out) + 1, HAND_SIZE + 2, HAND_SIZE + 2))
    ways[-1, 1, 1] = 1
    for index in reversed(range(len(out))):
        rest = ways[index + 1]
        ways[index, 1:, 1:] = np.tensordot(odds[:, index], [rest[:-1, 1:], rest[1:, :-1], rest[1:, 1:]], 1)
    played = played_by(view)
    first, second = (np.full(size, 1 + HAND_SIZE - played[seat].bit_count()) for seat in others[:2])
    hands = np.zeros((SEATS - 1, size), np.int64)
    for index, card in enumerate(CARD_MASKS[out]):
        rest = ways[index + 1]
        options = [rest[first - 1, second], rest[first, second - 1], rest[first, second]]
        bounds = (odds[:, index, None] * options).cumsum(axis=0)
        holder = (rng.random(size) * bounds[-1] >= bounds[:-1]).sum(axis=0)
        hands[holder, np.arange(size)] |= card
        first, second = first - (holder == 0), second - (holder == 1)
    return hands


def guess_passes(view: View, tables: Tables, logits: Array, rng: np.random.Generator) -> None:
    """Fills in the two passes that the seat never saw, from the cards that their receivers have held."""
    if not view.pass_offset:
        return
    played = played_by(view)
    for giver in others_of(view):
        receiver = (giver + view.pass_offset) % SEATS
        if receiver != view.seat:
            held = (tables.hands[receiver] | played[receiver])[:, None] & CARD_MASKS != 0
            appeal = np.where(held, logits + rng.gumbel(size=held.shape), -np.inf)
            tables.passed[giver] = union(CARD_MASKS[appeal.argsort(axis=1)[:, -PASS_SIZE:]])
