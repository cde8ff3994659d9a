"""Hard and the moon: when to shoot it, how, and how to stop another seat's."""

from __future__ import annotations

from game.cards import DECK, SUITS, Card, Hand, Suit
from game.hearts.levels.counting import W
from game.hearts.levels.tactics import (
    is_last,
    is_void,
    lone_taker,
    losers,
    of_suit,
    sparing_jack,
    winners,
    without_queen,
)
from game.hearts.rules import PASS_SIZE, QUEEN_OF_SPADES, points_of
from game.hearts.view import View


def weak_cards(hand: Hand, out: Hand) -> Hand:
    """The cards that would lose a trick if each suit were led from the top."""
    weak: list[Card] = []
    for suit in SUITS:
        own, theirs = of_suit(hand, suit)[::-1], of_suit(out, suit)
        longest = min(len(theirs), int(len(theirs) / 3 + W["long"] + 0.5))
        stoppers = list(theirs[len(theirs) - longest :])  # as if one seat held the best of them
        for held in own:
            if not stoppers:
                break
            if stoppers[-1] > held:
                weak.append(held)
                stoppers.pop()
            else:
                stoppers.pop(0)
    return tuple(weak)


def weakness(hand: Hand, out: Hand) -> float:
    return sum(W["moonh"] if points_of(held) else 1 for held in weak_cards(hand, out))


def pass_for_the_moon(view: View) -> Hand | None:
    out = tuple(each for each in DECK if each not in view.hand)
    weak = weak_cards(view.hand, out)
    sound_hearts = not any(held.is_heart for held in weak)
    given = sorted(
        view.hand,
        key=lambda held: (held.is_heart and sound_hearts, held not in weak, held.rank - 4 * held.is_heart),
    )[:PASS_SIZE]
    kept = tuple(held for held in view.hand if held not in given)
    if weakness(kept, tuple(sorted((*out, *given)))) <= W["moonp"] and _mostly_high(kept):
        return tuple(given)
    return None


def _mostly_high(hand: Hand) -> bool:
    return sum(held.rank >= 10 for held in hand) >= W.get("high", 0.5) * len(hand)


def is_shooting(view: View) -> bool:
    own = view.points[view.seat]
    if own != sum(view.points) or own == 26:
        return False
    if view.trick.points and not winners(view):
        return False
    committed = own >= 13
    allowed = (W["moonc"] if committed else W["moon"]) + W.get("moonlen", 0.1) * len(view.hand)
    if not committed and len(view.hand) < W.get("minlen", 0):
        return False
    return weakness(view.hand, view.out) <= allowed and (committed or _mostly_high(view.hand))


def shoot_the_moon(view: View) -> Card | None:
    if not is_shooting(view):
        return None
    weak = weak_cards(view.hand, view.out)
    if not view.trick.cards:
        # Losers go early, while the other seats still follow suit and cannot throw a heart on them.
        early = [
            led
            for led in view.playable
            if led in weak and not points_of(led) and len(of_suit(view.out, led.suit)) >= W.get("early", 7)
        ]
        if early:
            return min(early, key=lambda led: led.rank)
        return max(
            view.playable,
            key=lambda led: (
                not any(each > led for each in of_suit(view.out, led.suit)),
                led not in weak,
                not led.is_heart,
                led.rank,
            ),
        )
    if is_void(view):
        return min(
            sparing_jack(view.playable, view), key=lambda held: (points_of(held), held not in weak, held.rank)
        )
    beating = winners(view)
    if beating and is_last(view):
        return beating[0]
    lowest = (without_queen(view.playable))[0]
    if not beating or (
        not view.trick.points and lowest in weak and len(of_suit(view.out, lowest.suit)) >= W.get("earlyf", 6)
    ):
        return lowest
    return beating[-1]


def moon_threat(view: View) -> int | None:
    """The other seat that has every point so far, and enough of them to be feared."""
    shooter = lone_taker(view)
    if shooter is None or shooter == view.seat:
        return None
    points = view.points[shooter]
    return shooter if points >= (W["alarm"] if points >= 13 else W["alarmh"]) else None


def stop_the_moon(view: View) -> Card | None:
    shooter, trick = moon_threat(view), view.trick
    if shooter is None or not trick.cards:
        return None
    shooter_is_beaten = trick.winner != shooter and any(seat == shooter for seat, _ in trick.plays)
    if is_void(view):
        hearts = of_suit(view.playable, Suit.HEARTS)
        if QUEEN_OF_SPADES in view.playable:
            return None
        if shooter_is_beaten:
            return max(hearts, default=None)
        # The best card of each suit may be the one that stops it.
        spare = [held for held in sparing_jack(view.playable, view) if not hearts or held != hearts[-1]]
        return max(spare, key=lambda held: (not held.is_heart, held.rank), default=None)
    if shooter_is_beaten or not trick.points or QUEEN_OF_SPADES in trick.cards:
        return None
    beating = without_queen(winners(view))
    if beating:
        return beating[-1]
    return min(losers(view), default=None) if QUEEN_OF_SPADES not in losers(view) else None
