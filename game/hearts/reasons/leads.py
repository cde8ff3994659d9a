"""Why lead this card."""

from __future__ import annotations

from game.coach.reasons import Reason, suit_name
from game.core.cards import Card, Suit
from game.hearts.reasons import common
from game.hearts.reasons.facts import Facts, because, is_low_spade
from game.hearts.rules import JACK_OF_DIAMONDS, QUEEN_OF_SPADES, points_of
from game.text.language import Phrase
from game.text.names import SeatName


def for_the_moon(facts: Facts, best: Card, rival: Card) -> Phrase | None:
    if facts.moon_in_reach and not facts.above(best):
        return because("lead_for_moon", card=best)
    return None


def for_the_sun(facts: Facts, best: Card, rival: Card) -> Phrase | None:
    if facts.view.sun_chaser == facts.view.seat and not facts.above(best):
        return because("lead_for_sun", card=best)
    return None


def stop_the_moon(facts: Facts, best: Card, rival: Card) -> Phrase | None:
    if facts.shooter is not None and best.is_heart and not facts.above(best):
        return because("stop_moon", name=SeatName(facts.shooter), card=best)
    return None


def cash_jack(facts: Facts, best: Card, rival: Card) -> Phrase | None:
    return because("take_jack", card=best) if facts.is_jack(best) and not facts.above(best) else None


def fish_for_jack(facts: Facts, best: Card, rival: Card) -> Phrase | None:
    is_out = facts.view.house.jack_diamonds and JACK_OF_DIAMONDS in facts.view.unseen
    could_take = [led.suit is Suit.DIAMONDS and led > JACK_OF_DIAMONDS for led in (best, rival)]
    return because("fish_for_jack", card=best) if is_out and could_take == [True, False] else None


def queen_cannot_win(facts: Facts, best: Card, rival: Card) -> Phrase | None:
    return because("lead_queen") if best == QUEEN_OF_SPADES and facts.is_sure_loser(best) else None


def not_into_a_void(facts: Facts, best: Card, rival: Card) -> Phrase | None:
    if not facts.below(rival) or (facts.void_behind(best.suit) and not facts.is_sure_loser(best)):
        return None
    return common.void_warning(facts, rival)


def not_a_dead_suit(facts: Facts, best: Card, rival: Card) -> Phrase | None:
    if not facts.out(rival.suit) and facts.above(best):
        return because("dead_suit", suit=suit_name(rival.suit))
    return None


def draw_the_queen(facts: Facts, best: Card, rival: Card) -> Phrase | None:
    if facts.queen_is_out and is_low_spade(best) and not is_low_spade(rival):
        return because("draw_queen", card=best)
    return None


def sure_loser(facts: Facts, best: Card, rival: Card) -> Phrase | None:
    if facts.is_sure_loser(best) and not facts.is_sure_loser(rival):
        return because("sure_loser", card=best, suit=suit_name(best.suit))
    return None


def towards_a_void(facts: Facts, best: Card, rival: Card) -> Phrase | None:
    left = len(facts.held(best.suit)) - 1
    if left > 1 or left >= len(facts.held(rival.suit)) - 1 or len(facts.out(best.suit)) <= 2 * (left + 1):
        return None
    if facts.holds_queen and best.suit is not Suit.SPADES:
        return because("void_for_queen", suit=suit_name(best.suit))
    return None if left else because("last_of_suit", card=best, suit=suit_name(best.suit))


def likely_loser(facts: Facts, best: Card, rival: Card) -> Phrase | None:
    if facts.above(best) <= facts.below(best) or facts.height(best) >= facts.height(rival):
        return None
    out = len(facts.out(best.suit))
    return because("likely_loser", card=best, suit=suit_name(best.suit), count=facts.above(best), out=out)


def better_stocked(facts: Facts, best: Card, rival: Card) -> Phrase | None:
    out, fewer = len(facts.out(best.suit)), len(facts.out(rival.suit))
    if points_of(best) or not facts.is_well_stocked(best.suit) or out < fewer + 2:
        return None
    return because("well_stocked", suit=suit_name(best.suit), count=out)


def no_points_led(facts: Facts, best: Card, rival: Card) -> Phrase | None:
    if rival.is_heart and not points_of(best) and facts.height(rival) >= 0.5:
        return because("heart_could_win", card=rival, count=facts.below(rival))
    return None


REASONS: tuple[Reason[Facts, Card], ...] = (
    for_the_sun,
    for_the_moon,
    common.keep_winners,
    stop_the_moon,
    cash_jack,
    queen_cannot_win,
    common.not_the_queen,
    common.not_over_the_queen,
    not_a_dead_suit,
    not_into_a_void,
    draw_the_queen,
    fish_for_jack,
    sure_loser,
    towards_a_void,
    common.high_while_safe,
    likely_loser,
    common.keep_cover,
    no_points_led,
    better_stocked,
    common.keep_exit,
    common.keep_lower,
)
