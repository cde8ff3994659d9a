"""Why throw this card, with none of the suit led."""

from __future__ import annotations

from game.coach.reasons import Reason, suit_name
from game.core.cards import Card
from game.hearts.reasons import common
from game.hearts.reasons.facts import Facts, because, is_high_spade
from game.hearts.rules import QUEEN_OF_SPADES, points_of
from game.text.language import Phrase
from game.text.names import SeatName


def queen(facts: Facts, best: Card, rival: Card) -> Phrase | None:
    return because("dump_queen") if best == QUEEN_OF_SPADES else None


def spoil_the_moon(facts: Facts, best: Card, rival: Card) -> Phrase | None:
    shooter = facts.shooter
    if shooter is None or shooter == facts.trick.winner or shooter in facts.behind or facts.trick.points:
        return None
    if best.is_heart and not points_of(rival):
        return because("spoil_moon", name=SeatName(shooter))
    return None


def high_spade(facts: Facts, best: Card, rival: Card) -> Phrase | None:
    if facts.queen_is_out and is_high_spade(best) and not is_high_spade(rival):
        return because("dump_high_spade", card=best)
    return None


def last_of_suit(facts: Facts, best: Card, rival: Card) -> Phrase | None:
    if len(facts.held(best.suit)) == 1 < len(facts.held(rival.suit)) and facts.below(best):
        return because("last_of_suit", card=best, suit=suit_name(best.suit))
    return None


def high_card(facts: Facts, best: Card, rival: Card) -> Phrase | None:
    is_worse_to_hold = facts.height(best) > facts.height(rival) or (best.is_heart and not rival.is_heart)
    if facts.height(best) < 0.5 or not is_worse_to_hold:
        return None
    if not facts.above(best):
        return because("dump_top", card=best, suit=suit_name(best.suit))
    out = len(facts.out(best.suit))
    return because("dump_high", card=best, suit=suit_name(best.suit), count=facts.below(best), out=out)


def nobody_can_lead_it(facts: Facts, best: Card, rival: Card) -> Phrase | None:
    if not facts.out(rival.suit) and facts.below(best):
        return because("harmless_suit", suit=suit_name(rival.suit))
    return None


def no_cover(facts: Facts, best: Card, rival: Card) -> Phrase | None:
    lowest, rivals_lowest = facts.held(best.suit)[0], facts.held(rival.suit)[0]
    if facts.below(lowest) > max(1, facts.below(rivals_lowest)):
        return because("no_low_card", suit=suit_name(best.suit), card=lowest, count=facts.below(lowest))
    return None


def shorten(facts: Facts, best: Card, rival: Card) -> Phrase | None:
    if len(facts.held(best.suit)) == 2 < len(facts.held(rival.suit)) and facts.below(best):
        return because("shorten", card=best, suit=suit_name(best.suit))
    return None


def a_point_away(facts: Facts, best: Card, rival: Card) -> Phrase | None:
    return because("dump_heart", card=best) if best.is_heart and not points_of(rival) else None


REASONS: tuple[Reason[Facts, Card], ...] = (
    queen,
    common.spare_the_loser,
    spoil_the_moon,
    common.keep_against_the_sun,
    common.keep_winners,
    high_spade,
    common.keep_the_jack,
    common.keep_a_stopper,
    high_card,
    last_of_suit,
    common.keep_cover,
    nobody_can_lead_it,
    common.keep_exit,
    no_cover,
    shorten,
    common.keep_lower,
    a_point_away,
)
