"""Hard's pass: the three cards whose loss leaves the safest hand."""

from __future__ import annotations

from itertools import product

from game.cards import JACK, SUITS, Hand, Suit
from game.hearts.levels.counting import W
from game.hearts.levels.tactics import QUEEN_CATCHERS, of_suit, wins_jack
from game.hearts.rules import PASS_SIZE, QUEEN_OF_SPADES
from game.hearts.view import View

SPADES_TO_KEEP_QUEEN = 5
LOW_CARD = 5
# Every way to share the three cards among the four suits.
SHARES = [share for share in product(range(PASS_SIZE + 1), repeat=len(SUITS)) if sum(share) == PASS_SIZE]


def pass_for_safety(view: View) -> Hand:
    queues = [_in_passing_order(view, suit) for suit in SUITS]
    costs = [
        [_cost(view, suit, queue[:count], queue[count:]) for count in range(min(len(queue), PASS_SIZE) + 1)]
        for suit, queue in zip(SUITS, queues, strict=True)
    ]
    possible = (share for share in SHARES if all(n < len(cost) for n, cost in zip(share, costs, strict=True)))
    best = min(possible, key=lambda share: sum(cost[n] for n, cost in zip(share, costs, strict=True)))
    return tuple(held for count, queue in zip(best, queues, strict=True) for held in queue[:count])


def _in_passing_order(view: View, suit: Suit) -> Hand:
    held = of_suit(view.hand, suit)
    queen_first = 1 if len(held) < SPADES_TO_KEEP_QUEEN else -1
    return tuple(
        sorted(
            held,
            key=lambda each: (queen_first * (each == QUEEN_OF_SPADES), not wins_jack(each, view), each),
            reverse=True,
        )
    )


def _cost(view: View, suit: Suit, given: Hand, kept: Hand) -> float:
    """How much trouble the cards kept in one suit promise."""
    kept = tuple(sorted(kept))
    if suit is Suit.SPADES:
        return _spade_trouble(given, kept)
    lost_prizes = sum(wins_jack(each, view) for each in given)
    weight = W["pheart"] if suit is Suit.HEARTS else W["pclub"] if suit is Suit.CLUBS else 1.0
    void = 0.0 if suit is Suit.HEARTS else W["void"] * min(len(kept), 3) / 3
    return (
        weight * _height(kept)
        + void
        + lost_prizes
        + sum(each.rank <= LOW_CARD for each in given) * W.get("low", 0.2)
    )


def _height(kept: Hand) -> float:
    """High cards count for less with each low card under them."""
    total, cover = 0.0, 0.0
    for held in kept:
        height = (held.rank - 2) / 12
        total += height * W["pguard"] ** cover
        cover += 1 - height
    return total


def _spade_trouble(given: Hand, kept: Hand) -> float:
    if QUEEN_OF_SPADES in kept:
        return 10.0 if len(given) + len(kept) < SPADES_TO_KEEP_QUEEN else 10.0 * len(given)
    guards = sum(held.rank <= JACK for held in kept)
    catchers = sum(held in QUEEN_CATCHERS for held in kept)
    return W["pcatch"] * catchers * W.get("pcg", 0.7) ** guards + W["pspade"] * sum(
        held.rank <= JACK for held in given
    )
