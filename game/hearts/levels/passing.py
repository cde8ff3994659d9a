"""Hard's pass: the three cards whose loss leaves the safest hand."""

from __future__ import annotations

from itertools import product

from game.core.cards import ACE, SUITS, Card, Hand, Suit
from game.hearts.levels.tactics import QUEEN_CATCHERS, of_suit, wins_jack
from game.hearts.rules import PASS_SIZE, QUEEN_OF_SPADES
from game.hearts.view import View

SPADES_TO_KEEP_QUEEN = 5
LOW_CARD = 5
# Trouble, where a bare A♦ is 1. Tuned by play.
SUIT_FACTORS = {Suit.CLUBS: 0.9, Suit.DIAMONDS: 1.0, Suit.HEARTS: 1.15}
COVER_DISCOUNT = 0.7
EACH_CARD_FROM_A_VOID = 0.25
LOW_CARD_GIVEN = 0.5
JACK_WINNER_GIVEN = 1.5
QUEEN_CATCHER = 2.5
UNTHINKABLE = 100.0
# Every way to share the three cards among the four suits.
SHARES = [share for share in product(range(PASS_SIZE + 1), repeat=len(SUITS)) if sum(share) == PASS_SIZE]


def pass_for_safety(view: View) -> Hand:
    queues = [_in_passing_order(view, suit) for suit in SUITS]
    troubles = [
        [_trouble(view, suit, queue, count) for count in range(PASS_SIZE + 1)]
        for suit, queue in zip(SUITS, queues, strict=True)
    ]
    best = min(SHARES, key=lambda share: sum(troubles[suit][count] for suit, count in enumerate(share)))
    return tuple(held for count, queue in zip(best, queues, strict=True) for held in queue[:count])


def _in_passing_order(view: View, suit: Suit) -> Hand:
    held = of_suit(view.hand, suit)

    def urgency(each: Card) -> tuple[int, Card]:
        if each == QUEEN_OF_SPADES:
            return 1 if len(held) < SPADES_TO_KEEP_QUEEN else -1, each
        return -wins_jack(each, view), each

    return tuple(sorted(held, key=urgency, reverse=True))


def _trouble(view: View, suit: Suit, queue: Hand, count: int) -> float:
    """What one suit promises once the first `count` of its cards are gone."""
    if count > len(queue):
        return float("inf")
    given, kept = queue[:count], tuple(sorted(queue[count:]))
    if suit is Suit.SPADES:
        return _spade_trouble(given, kept)
    return (
        SUIT_FACTORS[suit] * _height(tuple(held for held in kept if not wins_jack(held, view)))
        + EACH_CARD_FROM_A_VOID * min(len(kept), PASS_SIZE) * (suit is not Suit.HEARTS)
        + LOW_CARD_GIVEN * sum(each.rank <= LOW_CARD for each in given)
        + JACK_WINNER_GIVEN * sum(wins_jack(each, view) for each in given)
    )


def _height(kept: Hand) -> float:
    """High cards count for less with each low card under them."""
    total, cover = 0.0, 0.0
    for held in kept:
        height = (held.rank - 2) / (ACE - 2)
        total += height * COVER_DISCOUNT**cover
        cover += 1 - height
    return total


def _spade_trouble(given: Hand, kept: Hand) -> float:
    if QUEEN_OF_SPADES in kept:
        return UNTHINKABLE if given or len(kept) < SPADES_TO_KEEP_QUEEN else 0.0
    catchers = sum(held in QUEEN_CATCHERS for held in kept)
    guards_given = sum(held < QUEEN_OF_SPADES for held in given)
    return QUEEN_CATCHER * catchers * COVER_DISCOUNT ** (len(kept) - catchers) + LOW_CARD_GIVEN * guards_given
