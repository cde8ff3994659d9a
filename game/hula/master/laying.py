"""Laying down a hand at each of many tables at once: as much as can be found quickly, and all of it legal."""

from __future__ import annotations

from typing import NamedTuple

import numpy as np

from game.hula.master.bits import (
    DIGITS,
    JOKERS,
    NATURALS,
    SEVENS,
    Array,
    above,
    below,
    completing,
    lowest,
    near,
    same_rank,
)

counts = np.bitwise_count


class Spreads(NamedTuple):
    """A `Spread` for each table. A lone 7 is taken for the start of a run."""

    left: Array
    up: Array
    down: Array
    sets: Array
    melded: Array

    def at(self, rows: Array) -> Spreads:
        return Spreads(*(each[rows] for each in self))

    def put(self, rows: Array, new: Spreads) -> None:
        for ours, theirs in zip(self, new, strict=True):
            ours[rows] = theirs

    def otherwise(self, where: Array, other: Spreads) -> Spreads:
        return Spreads(*(np.where(where, theirs, ours) for ours, theirs in zip(self, other, strict=True)))


def totals(cards: Array) -> Array:
    ones, twos, fours, eights = (counts(cards & digit) for digit in DIGITS)
    found: Array = (ones + 2 * twos + 4 * fours + 8 * eights).astype(np.int64)
    return found


def if_any(wanted: Array, otherwise: Array) -> Array:
    return np.where(wanted != 0, wanted, otherwise)


def dearest(cards: Array) -> Array:
    for digit in reversed(DIGITS):
        cards = if_any(cards & digit, cards)
    return lowest(cards)


def cheapest(cards: Array) -> Array:
    for digit in reversed(DIGITS):
        cards = if_any(cards & ~digit, cards)
    return lowest(cards)


def laid_out(start: Spreads, wrap: int) -> Spreads:
    """Runs before sets, or sets first where a card is in both and that leaves less."""
    hand = start.left
    runs, threes = _in_runs(hand, wrap), _in_sets(hand)
    best = _laying(start, runs, _in_sets(hand & ~runs), wrap)
    if len(rows := np.flatnonzero(runs & threes)):
        first, threes = best.at(rows), threes[rows]
        second = _laying(start.at(rows), _in_runs(hand[rows] & ~threes, wrap), threes, wrap)
        best.put(rows, first.otherwise(counts(second.left) < counts(first.left), second))
    return best


def can_thank(hands: Array, offers: Array, wrap: int, thank_seven: bool) -> Array:
    loose = hands & NATURALS
    nearly = near(loose, wrap)
    wanted = completing(loose, wrap) | nearly * (hands != loose) | JOKERS * (loose & nearly != 0)
    can: Array = offers & (wanted | SEVENS * thank_seven) != 0
    return can


def thanked(start: Spreads, offers: Array, wrap: int) -> Spreads:
    """With the discard melded. Each of these tables must be able to thank it."""
    hand, loose = start.left, start.left & NATURALS
    over, under, mates = above(offers, wrap), below(offers, wrap), same_rank(offers & NATURALS) & loose
    two_mates = lowest(mates) | lowest(mates & mates - 1)
    pair = np.zeros_like(hand)
    for two in (two_mates, over | above(over, wrap), under | below(under, wrap), over | under):
        pair = np.where(counts(two & loose) == 2, two, pair)
    after = _with_three(start, pair, pair | offers, wrap)
    if len(rows := np.flatnonzero(pair == 0)):
        some, offer = start.at(rows), offers[rows]
        partner = dearest(loose[rows] & near(offer & NATURALS, wrap)) * (hand[rows] & JOKERS != 0)
        two = np.where(offer & JOKERS != 0, _pair_in(loose[rows], wrap), partner | offer)
        used = two | lowest(hand[rows] & JOKERS) * (partner != 0)
        # With no partner, `two` is a 7 that the room lets lie alone.
        after.put(rows, _with_three(some, used, two | lowest(completing(two, wrap)), wrap))
    return after


def _in_runs(cards: Array, wrap: int) -> Array:
    middles = cards & above(cards, wrap) & below(cards, wrap)
    return middles | above(middles, wrap) | below(middles, wrap)


def _in_sets(cards: Array) -> Array:
    plain = cards & NATURALS & ~SEVENS
    thrice: Array = plain & (plain << 13 | plain << 26) & (plain >> 13 | plain >> 26)
    whole: Array = plain & same_rank(thrice)
    return whole


def _pair_in(loose: Array, wrap: int) -> Array:
    """Two cards that a joker would make a meld, or none."""
    one = dearest(loose & near(loose, wrap))
    return one | dearest(loose & near(one, wrap))


def _with_three(start: Spreads, used: Array, meant: Array, wrap: int) -> Spreads:
    is_set = (same_rank(lowest(meant)) & meant == meant) & (counts(meant) > 1)
    run = meant * ~is_set
    up, down = start.up | above(run, wrap) & ~run, start.down | below(run, wrap) & ~run
    sets = start.sets | same_rank(meant) * is_set
    return Spreads(start.left & ~used, up, down, sets, start.melded | (meant != 0))


def _laying(start: Spreads, runs: Array, threes: Array, wrap: int) -> Spreads:
    runs = runs | start.left & SEVENS
    up, down = start.up | above(runs, wrap) & ~runs, start.down | below(runs, wrap) & ~runs
    sets = start.sets | same_rank(same_rank(threes) & ~threes)
    laid = _attaching(
        Spreads(start.left ^ (runs | threes), up, down, sets, start.melded | (runs | threes != 0)), wrap
    )
    for _ in range(2):
        if len(rows := np.flatnonzero(laid.left & JOKERS)):
            laid.put(rows, _attaching(_with_a_joker(laid.at(rows), wrap), wrap))
    return laid


def _attaching(start: Spreads, wrap: int) -> Spreads:
    left, up, down, sets, melded = start
    while (meant := lowest(left & (up | down) * melded)).any():
        left, (up, down) = left ^ meant, _ends_after(up, down, meant, wrap)
    mates = left & sets * melded
    mates &= ~(mates << 13 | mates << 26 | mates << 39)  # a set has room for one
    return Spreads(left ^ mates, up, down, sets & ~same_rank(mates), melded)


def _ends_after(up: Array, down: Array, meant: Array, wrap: int) -> tuple[Array, Array]:
    """As in `spreads`, a card that two ends take closes both."""
    return up & ~meant | above(meant & up & ~down, wrap), down & ~meant | below(meant & down & ~up, wrap)


def _with_a_joker(start: Spreads, wrap: int) -> Spreads:
    """In a new meld if there is a pair for it; else on a run, as a bridge to another card; else anywhere."""
    left, up, down, sets, melded = start
    joker, loose = lowest(left & JOKERS), left & NATURALS
    bridges = up & below(loose, wrap) | down & above(loose, wrap)
    on_run = lowest(if_any(bridges, up | down)) * melded
    on_set = same_rank(lowest(sets)) * (melded & (on_run == 0))
    attached = Spreads(
        left ^ joker * (on_run | on_set != 0), *_ends_after(up, down, on_run, wrap), sets & ~on_set, melded
    )
    pair = _pair_in(loose, wrap)
    return attached.otherwise(
        pair != 0, _with_three(start, pair | joker, pair | lowest(completing(pair, wrap)), wrap)
    )
