"""The tactics that Normal and Hard share. Each names a card, or None when it does not apply."""

from __future__ import annotations

from collections.abc import Callable, Iterable

from game.core.cards import Card, Hand, Suit, card
from game.hearts.rules import (
    ALL_POINTS,
    JACK_BONUS,
    JACK_OF_DIAMONDS,
    QUEEN_OF_SPADES,
    SEATS,
    Trick,
    points_of,
)
from game.hearts.view import View

Tactic = Callable[[View], Card | None]

QUEEN_CATCHERS = (card("KS"), card("AS"))
CLEAN_SHEET_IN_SIGHT = 7  # cards in hand


def first_that_applies(tactics: Iterable[Tactic], view: View) -> Card:
    if len(view.playable) == 1:
        return view.playable[0]
    return next(chosen for tactic in tactics if (chosen := tactic(view)) is not None)


def of_suit(cards: Iterable[Card], suit: Suit) -> Hand:
    return tuple(each for each in cards if each.suit is suit)


def is_void(view: View) -> bool:
    return bool(view.trick.cards) and view.playable[0].suit is not view.trick.suit


def is_last(view: View) -> bool:
    return len(view.trick.cards) == SEATS - 1


def is_top(held: Card, view: View) -> bool:
    """No other seat holds a higher card of its suit."""
    return all(each < held for each in of_suit(view.unseen, held.suit))


def is_prize(held: Card, view: View) -> bool:
    return view.house.jack_diamonds and held == JACK_OF_DIAMONDS


def wins_jack(held: Card, view: View) -> bool:
    """The J♦ or a higher diamond, while the J♦ scores and is still to be played."""
    high_diamond = held.suit is Suit.DIAMONDS and held >= JACK_OF_DIAMONDS
    return view.house.jack_diamonds and high_diamond and JACK_OF_DIAMONDS not in view.played


def catches_queen(held: Card, view: View) -> bool:
    return held in QUEEN_CATCHERS and QUEEN_OF_SPADES in view.unseen


def losers(view: View) -> Hand:
    """The cards that follow suit below the best one on the table, lowest first."""
    return tuple(held for held in _followers(view) if held < view.trick.best)


def winners(view: View) -> Hand:
    """The cards that beat the best one on the table, lowest first."""
    return tuple(held for held in _followers(view) if held > view.trick.best)


def _followers(view: View) -> Hand:
    return of_suit(view.playable, view.trick.suit) if view.trick.cards else ()


def can_take_the_trick(seat: int, trick: Trick) -> bool:
    return trick.winner == seat or all(player != seat for player, _ in trick.plays)


def without_queen(cards: Hand) -> Hand:
    return tuple(held for held in cards if held != QUEEN_OF_SPADES)


def sparing_jack(cards: Hand, view: View) -> Hand:
    """Without a J♦ that scores, unless nothing else is left."""
    return tuple(held for held in cards if not is_prize(held, view)) or cards


def sensible_leads(view: View) -> Hand:
    """Not a suit that nobody else holds, and not a card that takes the Q♠, while there is any other."""
    live = {each.suit for each in view.unseen}

    def fault(led: Card) -> int:
        if led == QUEEN_OF_SPADES:
            return 3
        return 2 if led.suit not in live else int(catches_queen(led, view) or is_prize(led, view))

    least = min(map(fault, view.playable))
    return tuple(led for led in view.playable if fault(led) == least)


def lone_taker(view: View) -> int | None:
    """The other seat that has taken every point so far."""
    takers = [seat for seat, points in enumerate(view.points) if points]
    return takers[0] if len(takers) == 1 and takers[0] != view.seat else None


def completes_a_moon(view: View, more_points: int = 0) -> bool:
    """This trick holds all that another seat lacks for the moon, and that seat can still take it."""
    shooter, trick = lone_taker(view), view.trick
    if shooter is None or not trick.cards:
        return False
    has_all = view.points[shooter] + trick.points + more_points == ALL_POINTS
    return has_all and can_take_the_trick(shooter, trick)


def deny_the_last_point(view: View) -> Card | None:
    """Take the trick that would complete a moon, and do not throw the card that would."""
    if completes_a_moon(view):
        return max(winners(view), default=None)
    if is_void(view) and completes_a_moon(view, max(map(points_of, view.playable))):
        return min(sparing_jack(view.playable, view), key=lambda held: (points_of(held), held.rank))
    return None


def go_for_the_sun(view: View) -> Card | None:
    """With every point taken already, there is nothing to lose."""
    if view.sun_chaser != view.seat:
        return None
    return max(view.playable, key=lambda led: (is_top(led, view), led.rank))


def deny_the_sun(view: View) -> Card | None:
    """Any one trick will do, so high cards are kept until they can take it."""
    if view.sun_chaser in (None, view.seat) or view.trick.winner != view.sun_chaser:
        return None
    return max(winners(view), default=min(view.playable, key=lambda held: held.rank))


def keep_a_clean_sheet(view: View) -> Card | None:
    """Late in the round, or once no card costs points."""
    is_in_sight = len(view.hand) <= CLEAN_SHEET_IN_SIGHT or sum(view.points) == ALL_POINTS
    return duck(view) if view.may_stay_clean and is_in_sight else None


def drop_the_queen(view: View) -> Card | None:
    """Whenever another seat is sure to take it."""
    if QUEEN_OF_SPADES not in view.playable:
        return None
    if view.trick.cards:
        is_safe = is_void(view) or QUEEN_OF_SPADES in losers(view)
    else:
        is_safe = min(of_suit(view.unseen, Suit.SPADES), default=QUEEN_OF_SPADES) > QUEEN_OF_SPADES
    return QUEEN_OF_SPADES if is_safe else None


def win_the_jack(view: View) -> Card | None:
    if not view.house.jack_diamonds or view.trick.points + JACK_BONUS >= 0:
        return None
    if JACK_OF_DIAMONDS in view.trick.cards:
        return max(without_queen(winners(view)), default=None)
    if JACK_OF_DIAMONDS not in (winners(view) if view.trick.cards else view.playable):
        return None
    return JACK_OF_DIAMONDS if is_last(view) or is_top(JACK_OF_DIAMONDS, view) else None


def take_a_clean_trick(view: View) -> Card | None:
    if is_last(view) and not view.trick.points:
        return max(without_queen(winners(view)), default=None)
    return None


def duck(view: View) -> Card | None:
    return max(sparing_jack(losers(view), view), default=None)


def win_as_cheaply_as_possible(view: View) -> Card | None:
    """With no card that loses: the last seat sheds its highest, and an earlier one hopes to be beaten."""
    choices = sparing_jack(without_queen(winners(view)), view)
    if not choices:
        return None
    return choices[-1] if is_last(view) else choices[0]
