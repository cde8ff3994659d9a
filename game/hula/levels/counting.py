"""What Hard works out from the cards that it has seen."""

from __future__ import annotations

from collections import Counter
from itertools import combinations
from math import prod

from game.core.cards import SUITS, Card, Hand, card_of
from game.hula.events import Discarded
from game.hula.levels.tactics import is_precious
from game.hula.melds import Meld, cards_of, thirds
from game.hula.rules import SEVEN, seats_from, value_of
from game.hula.view import View

# Players shed their high cards, so a card above a seat's last discard is this much less likely to be held.
KEPT_ABOVE_DISCARD = 0.25


def others(view: View) -> tuple[int, ...]:
    return seats_from(view.seat, view.room.players)[1:]


def discards_of(view: View, seat: int) -> Hand:
    return tuple(event.card for event in view.history if isinstance(event, Discarded) and event.seat == seat)


def completing(kept: Hand, view: View) -> set[Card]:
    """The unseen cards, jokers aside, that make a meld with two of these."""
    wanted: set[Card] = set()
    for one, other in combinations([held for held in kept if not held.is_joker], 2):
        for rank, suit in thirds(one, other, view.room.wrap):
            wanted.update(card_of(rank, each) for each in (SUITS if suit is None else (suit,)))
    return wanted.intersection(view.unseen)


def bridging(kept: Hand, melds: tuple[Meld, ...], view: View) -> set[Card]:
    """The unseen cards that, once attached, let one of these follow."""
    wrap = view.room.wrap
    return {
        laid.card
        for meld in melds
        for laid in meld.takes(view.unseen, wrap)
        if not laid.card.is_joker and meld.taking(laid).takes(kept, wrap)
    }


def chance_to_go_out(kept: Hand, melds: tuple[Meld, ...], view: View) -> float:
    """At the next turn, with these cards loose and these melds to attach to."""
    if len(kept) == 1:
        fitting = cards_of(laid for meld in melds for laid in meld.takes(view.unseen, view.room.wrap))
        return len({*fitting, *filter(is_precious, view.unseen)}) / len(view.unseen)
    if len(kept) > 3:
        return 0.0
    to_meld = completing(kept, view)
    to_draw = to_meld | bridging(kept, melds, view) if len(kept) == 2 else to_meld
    jokers = sum(each.is_joker for each in view.unseen) if to_draw else 0
    thanks = len(to_meld) * len(thankers(view)) / 2
    return min(1.0, (len(to_draw) + jokers + thanks) / len(view.unseen))


def thankers(view: View) -> tuple[int, ...]:
    return others(view) if view.room.anyone_may_thank else others(view)[:1]


def chance_of_a_thank(thrown: Card, seat: int, view: View) -> float:
    """That this seat holds two cards to meld with it. A seat does not collect what it has thrown away."""
    if thrown.is_joker or (view.room.thank_seven and thrown.rank == SEVEN):
        return 1.0
    wrap, unseen = view.room.wrap, view.unseen
    unwanted = {each.rank for each in discards_of(view, seat)}
    same_rank = 0 if thrown.rank in unwanted else sum(each.rank == thrown.rank for each in unseen)
    same_suit = [each for each in unseen if each.suit is thrown.suit]
    runs = sum(
        (other.rank, other.suit) in thirds(thrown, one, wrap) for one, other in combinations(same_suit, 2)
    )
    pairs = same_rank * (same_rank - 1) // 2 + runs
    held = view.counts[seat]
    return min(1.0, pairs * held * (held - 1) / max(1, len(unseen) * (len(unseen) - 1)))


def chance_to_win_a_stop(view: View) -> float:
    return prod(1 - _chance_of_at_most(view.total, seat, view) for seat in others(view))


def _chance_of_at_most(total: int, seat: int, view: View) -> float:
    thrown = discards_of(view, seat)
    ceiling = value_of(thrown[-1], view.room) if thrown else 14
    counts = Counter(value_of(each, view.room) for each in view.unseen)
    weights = {value: n * (KEPT_ABOVE_DISCARD if value > ceiling else 1) for value, n in counts.items()}
    whole = sum(weights.values())
    chances = [1.0] + [0.0] * total  # of each sum, over the cards so far
    for _ in range(view.counts[seat]):
        chances = [
            sum(chances[reached - value] * weight for value, weight in weights.items() if value <= reached)
            / whole
            for reached in range(total + 1)
        ]
    return sum(chances)
