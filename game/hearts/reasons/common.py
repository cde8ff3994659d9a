"""Reasons that serve a lead, a follow and a throw alike."""

from __future__ import annotations

from game.coach.reasons import suit_name
from game.core.cards import Card, Suit
from game.hearts.reasons.facts import Facts, because, is_high_spade, is_low_spade
from game.hearts.rules import QUEEN_OF_SPADES, points_of
from game.text.language import Phrase
from game.text.names import SeatName


def not_the_queen(facts: Facts, best: Card, rival: Card) -> Phrase | None:
    return because("own_queen") if rival == QUEEN_OF_SPADES and not facts.is_sure_loser(rival) else None


def not_over_the_queen(facts: Facts, best: Card, rival: Card) -> Phrase | None:
    could_fall = any(map(facts.may_hold_queen, facts.behind))
    if could_fall and is_high_spade(rival) and not is_high_spade(best):
        return because("queen_could_fall", card=rival)
    return None


def void_warning(facts: Facts, risky: Card) -> Phrase | None:
    void, suit = facts.void_behind(risky.suit), suit_name(risky.suit)
    for seat in filter(facts.may_hold_queen, void):
        return because("void_and_queen", name=SeatName(seat), suit=suit)
    for seat in filter(facts.may_hold_heart, void):
        return because("void_and_hearts", name=SeatName(seat), suit=suit)
    return None


def high_while_safe(facts: Facts, best: Card, rival: Card) -> Phrase | None:
    is_risky = points_of(best) or (is_high_spade(best) and facts.queen_is_out) or facts.trick.points
    if (
        is_risky
        or not facts.is_well_stocked(best.suit)
        or facts.height(best) <= max(0.5, facts.height(rival))
    ):
        return None
    return because("high_while_safe", card=best, suit=suit_name(best.suit), count=len(facts.out(best.suit)))


def keep_cover(facts: Facts, best: Card, rival: Card) -> Phrase | None:
    if facts.needs_spade_cover and is_low_spade(rival) and best.suit is not Suit.SPADES:
        return because("keep_cover", card=QUEEN_OF_SPADES if facts.holds_queen else max(facts.hand))
    return None


def keep_exit(facts: Facts, best: Card, rival: Card) -> Phrase | None:
    if facts.is_sure_loser(rival) and not facts.is_sure_loser(best):
        return because("keep_exit", card=rival, suit=suit_name(rival.suit))
    return None


def keep_lower(facts: Facts, best: Card, rival: Card) -> Phrase | None:
    if best.suit is rival.suit and facts.below(best) > facts.below(rival):
        return because("keep_lower", card=best, low=rival)
    return None


def spare_the_loser(facts: Facts, best: Card, rival: Card) -> Phrase | None:
    view, trick = facts.view, facts.trick
    if rival != QUEEN_OF_SPADES or facts.tops_trick(rival):
        return None
    standing = [total + taken for total, taken in zip(view.totals, view.points, strict=True)]
    reached = standing[trick.winner] + trick.points + points_of(rival)
    ending = view.house.target + view.house.exact_reset  # the least total that ends the game
    if standing[trick.winner] < ending <= reached and standing[view.seat] > min(standing):
        return because("spare_the_loser", name=SeatName(trick.winner), total=reached)
    return None


def keep_the_jack(facts: Facts, best: Card, rival: Card) -> Phrase | None:
    return because("keep_jack") if facts.is_jack(rival) and not facts.is_sure_winner(rival) else None


def keep_a_stopper(facts: Facts, best: Card, rival: Card) -> Phrase | None:
    is_stopper = rival.is_heart and facts.height(rival) > max(0.5, facts.height(best) * best.is_heart)
    if facts.shooter is not None and is_stopper and facts.are_equal(rival, facts.held(Suit.HEARTS)[-1]):
        return because("keep_stopper", name=SeatName(facts.shooter), card=rival)
    return None


def keep_against_the_sun(facts: Facts, best: Card, rival: Card) -> Phrase | None:
    chaser = facts.view.sun_chaser
    if chaser is None or chaser != facts.trick.winner or facts.tops_trick(rival):
        return None
    if facts.height(rival) > facts.height(best):
        return because("keep_for_sun", name=SeatName(chaser), card=rival)
    return None


def keep_winners(facts: Facts, best: Card, rival: Card) -> Phrase | None:
    if facts.trick.points:  # letting them go is the end of the moon
        return None
    is_needed = points_of(rival) or facts.runs(rival)
    if facts.moon_in_reach and is_needed and not facts.runs(best) and not points_of(best):
        return because("keep_for_moon", card=best)
    return None
