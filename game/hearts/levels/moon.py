"""When Hard goes for the moon, and how. It decides afresh at every move, and so gives up in time."""

from __future__ import annotations

from game.core.cards import SUITS, Card, Hand
from game.hearts.levels.tactics import (
    drop_the_queen,
    is_last,
    is_top,
    is_void,
    of_suit,
    sparing_jack,
    winners,
    without_queen,
)
from game.hearts.rules import ALL_POINTS, PASS_SIZE, QUEEN_OF_SPADES, points_of
from game.hearts.view import View

HIGH_CARD = 10
# The weakness that a try allows. Tuned by play.
AFTER_THE_PASS = 1.0
TO_BEGIN = 1.0
TO_GO_ON = 2.5  # with half the points taken there is less to lose
FOR_EACH_CARD = 0.1
TO_RISK_THE_QUEEN = 1.0
WEAK_POINT_CARD = 2
WELL_STOCKED = 7  # with this many of a suit out, the other seats will most likely follow it


def weak_cards(hand: Hand, out: Hand) -> Hand:
    """The cards that would lose a trick if each suit were led from the top."""
    weak = []
    for suit in SUITS:
        theirs = of_suit(out, suit)
        # As if one seat held the best of them, and one more than its share.
        stoppers = list(theirs[-(round(len(theirs) / 3) + 1) :])
        for held in reversed(of_suit(hand, suit)):
            if stoppers and stoppers[-1] > held:
                weak.append(held)
                stoppers.pop()
            elif stoppers:
                stoppers.pop(0)
    return tuple(weak)


def weakness(hand: Hand, out: Hand) -> int:
    return sum(WEAK_POINT_CARD if points_of(held) else 1 for held in weak_cards(hand, out))


def is_mostly_high(hand: Hand) -> bool:
    return 2 * sum(held.rank >= HIGH_CARD for held in hand) >= len(hand)


def pass_for_the_moon(view: View) -> Hand | None:
    weak = weak_cards(view.hand, view.unseen)
    weak_hearts = any(held.is_heart for held in weak)

    def worth(held: Card) -> tuple[bool, bool, bool, int]:
        return (
            held.is_heart and not weak_hearts,
            held not in weak,
            not (held.is_heart and held in weak),
            held.rank,
        )

    given = tuple(sorted(view.hand, key=worth)[:PASS_SIZE])
    kept = tuple(held for held in view.hand if held not in given)
    is_strong = weakness(kept, tuple(sorted(view.unseen + given))) <= AFTER_THE_PASS
    return given if is_strong and is_mostly_high(view.hand) else None


def is_shooting(view: View) -> bool:
    own = view.points[view.seat]
    if own != sum(view.points) or own == ALL_POINTS or (view.trick.points and not winners(view)):
        return False
    if 2 * own >= ALL_POINTS:
        allowed = TO_GO_ON + FOR_EACH_CARD * len(view.hand)
    elif not is_mostly_high(view.hand):
        return False
    elif QUEEN_OF_SPADES in view.trick.cards or drop_the_queen(view):
        allowed = TO_RISK_THE_QUEEN
    else:
        allowed = TO_BEGIN + FOR_EACH_CARD * len(view.hand)
    return weakness(view.hand, view.unseen) <= allowed


def shoot_the_moon(view: View) -> Card | None:
    if not is_shooting(view):
        return None
    weak = weak_cards(view.hand, view.unseen)
    if is_void(view):
        return min(sparing_jack(view.playable, view), key=lambda c: (points_of(c), c not in weak, c.rank))
    beating = winners(view)
    if beating and is_last(view):
        return beating[0]
    if not view.trick.points and (loser := _early_loser(view, weak)):
        return loser
    if view.trick.cards:
        return beating[-1] if beating else without_queen(view.playable)[0]
    return max(
        view.playable, key=lambda led: (is_top(led, view), led not in weak, not led.is_heart, led.rank)
    )


def _early_loser(view: View, weak: Hand) -> Card | None:
    """A weak card goes while the other seats still follow suit, and so cannot throw a heart on it."""
    harmless = (held for held in view.playable if held in weak and not points_of(held))
    early = (held for held in harmless if len(of_suit(view.unseen, held.suit)) >= WELL_STOCKED)
    return min(early, key=lambda held: held.rank, default=None)
