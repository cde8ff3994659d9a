"""How Hard stops another seat's moon."""

from __future__ import annotations

from game.core.cards import Card, Suit
from game.hearts.levels.tactics import (
    can_take_the_trick,
    catches_queen,
    is_last,
    is_top,
    is_void,
    lone_taker,
    of_suit,
    sparing_jack,
    winners,
    without_queen,
)
from game.hearts.rules import QUEEN_OF_SPADES
from game.hearts.view import View

# The hearts that one seat must have gathered alone to be feared. Those in a trick that it can still take
# count too. Tuned by play.
ALARM = 5
ALARM_WITH_QUEEN = 2
ALARM_FOR_A_LEAD = 6  # leading a heart costs up to four points, so it waits longer


def stop_the_moon(view: View) -> Card | None:
    shooter, trick = lone_taker(view), view.trick
    if shooter is None:
        return None
    within_reach = (trick,) if trick.cards and can_take_the_trick(shooter, trick) else ()
    gathered = [played for each in (*view.tricks, *within_reach) for played in each.cards]
    has_queen, hearts_taken = QUEEN_OF_SPADES in gathered, len(of_suit(gathered, Suit.HEARTS))
    if hearts_taken < (ALARM_WITH_QUEEN if has_queen else ALARM):
        return None
    hearts = of_suit(view.playable, Suit.HEARTS)
    if not trick.cards:
        is_due = has_queen and hearts_taken >= ALARM_FOR_A_LEAD
        return next((led for led in hearts if is_due and is_top(led, view)), None)
    if not within_reach:
        return max(hearts, default=None) if is_void(view) else None
    if is_void(view):
        return _spare_card(view)
    if not trick.points or QUEEN_OF_SPADES in trick.cards:
        return None
    if not winners(view):
        return _spare_card(view)
    if hearts_taken < ALARM and not is_last(view):  # a later seat could raise the price, or pay it
        return None
    safe = (held for held in without_queen(winners(view)) if is_last(view) or not catches_queen(held, view))
    return max(safe, default=None)


def _spare_card(view: View) -> Card:
    """A high card, but not the best one held in its suit: that may yet take a trick with a heart in it."""
    best = {held.suit: held for held in view.hand}
    stoppers = {
        held for held in best.values() if any(each < held for each in of_suit(view.unseen, held.suit))
    }
    choices = sparing_jack(view.playable, view)
    if spare := [held for held in choices if held not in stoppers]:
        return max(spare, key=lambda held: (not held.is_heart, held.rank))
    return min(choices, key=lambda held: (held.is_heart, held.rank))
