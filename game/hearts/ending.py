"""When the rest of a round can be played out, because no choice left to the seat can change its score."""

from __future__ import annotations

from game.core.cards import Card, Hand
from game.hearts.rules import JACK_OF_DIAMONDS, SEATS, points_of
from game.hearts.view import View


def can_play_out(view: View) -> bool:
    """For the seat that is to play. True only if that holds wherever the unseen cards lie."""
    if not view.playable:
        return False
    if view.is_settled:
        return True
    tests = (_only_this_trick_scores, _takes_every_trick, _takes_no_trick, _cards_are_equals)
    return len(view.hand) > 1 and any(test(view) for test in tests)


def _only_this_trick_scores(view: View) -> bool:
    """And whichever card is played, the trick goes to the same seat."""
    if view.tricks_matter or any(_scores(each, view) for each in view.hand + view.unseen):
        return False
    return len(view.playable) == 1 or any(
        all(is_sure(played, view) for played in view.playable) for is_sure in (_wins_now, _loses_now)
    )


def _takes_every_trick(view: View) -> bool:
    return all(
        _wins_now(played, view) and not any(_above(held, view) for held in view.hand if held != played)
        for played in view.playable
    )


def _takes_no_trick(view: View) -> bool:
    if _another_may_shoot(view) and _may_change_a_moon(view):
        return False
    return all(
        _loses_now(played, view) and not any(_below(held, view) for held in view.hand if held != played)
        for played in view.playable
    )


def _cards_are_equals(view: View) -> bool:
    """One suit, with the same points each, and no card still in play between them."""
    lowest, highest = min(view.hand), max(view.hand)
    kinds = {(held.suit, points_of(held), _scores(held, view)) for held in view.hand}
    return len(kinds) == 1 and not any(
        each.suit is lowest.suit and lowest < each < highest for each in view.unseen + view.trick.cards
    )


def _wins_now(played: Card, view: View) -> bool:
    is_last = len(view.trick.cards) == SEATS - 1
    return _tops_the_trick(played, view) and (is_last or not _above(played, view))


def _loses_now(played: Card, view: View) -> bool:
    if view.trick.cards:
        return not _tops_the_trick(played, view)
    return bool(_above(played, view)) and not _below(
        played, view
    )  # some seat has to follow with a higher card


def _tops_the_trick(played: Card, view: View) -> bool:
    trick = view.trick
    return not trick.cards or (played.suit is trick.suit and played > trick.best)


def _another_may_shoot(view: View) -> bool:
    takers = [seat for seat, points in enumerate(view.points) if points]
    return len(takers) <= 1 and view.seat not in takers


def _may_change_a_moon(view: View) -> bool:
    """By the suit that it leads, or by where it throws its points. The J♦ can turn a "best" moon round."""
    if not view.trick.cards:
        return True
    is_best = view.house.moon == "best"
    return any(_scores(held, view) if is_best else points_of(held) for held in view.hand)


def _scores(each: Card, view: View) -> bool:
    return bool(points_of(each)) or (view.house.jack_diamonds and each == JACK_OF_DIAMONDS)


def _above(held: Card, view: View) -> Hand:
    return tuple(each for each in view.unseen if each.suit is held.suit and each > held)


def _below(held: Card, view: View) -> Hand:
    return tuple(each for each in view.unseen if each.suit is held.suit and each < held)
