"""Why follow suit with this card."""

from __future__ import annotations

from game.coach.reasons import Reason
from game.core.cards import Card
from game.hearts.reasons import common
from game.hearts.reasons.facts import Facts, because, is_high_spade, is_low_spade
from game.hearts.rules import CLEAN_BONUS, QUEEN_OF_SPADES, points_of
from game.text.language import Phrase
from game.text.names import SeatName


def _ducks(facts: Facts, best: Card, rival: Card) -> bool:
    return facts.tops_trick(rival) and not facts.tops_trick(best)


def _overtakes(facts: Facts, best: Card, rival: Card) -> bool:
    return facts.tops_trick(best) and best > rival and not facts.is_sure_winner(rival)


def drop_the_queen(facts: Facts, best: Card, rival: Card) -> Phrase | None:
    if best == QUEEN_OF_SPADES and not facts.tops_trick(best):
        return because("queen_under", top=facts.trick.best)
    return None


def for_the_moon(facts: Facts, best: Card, rival: Card) -> Phrase | None:
    has_points = facts.trick.points or points_of(best)
    if has_points and facts.moon_in_reach and _overtakes(facts, best, rival):
        return because("take_for_moon", card=best)
    return None


def stop_the_moon(facts: Facts, best: Card, rival: Card) -> Phrase | None:
    shooter, trick = facts.shooter, facts.trick
    if shooter is None or not trick.points or not _overtakes(facts, best, rival):
        return None
    if shooter == trick.winner or shooter in facts.behind:
        return because("stop_moon", name=SeatName(shooter), card=best)
    return None


def stop_the_sun(facts: Facts, best: Card, rival: Card) -> Phrase | None:
    chaser = facts.view.sun_chaser
    if chaser is not None and _overtakes(facts, best, rival):
        return because("stop_sun", name=SeatName(chaser), card=best)
    return None


def stay_clean(facts: Facts, best: Card, rival: Card) -> Phrase | None:
    if facts.view.may_stay_clean and _ducks(facts, best, rival):
        return because("stay_clean", card=best, top=facts.trick.best, count=-CLEAN_BONUS)
    return None


def take_the_jack(facts: Facts, best: Card, rival: Card) -> Phrase | None:
    on_table = any(map(facts.is_jack, facts.trick.cards)) and not facts.is_sure_winner(rival)
    if (on_table or facts.is_jack(best)) and facts.is_sure_winner(best):
        return because("take_jack", card=best)
    return None


def not_the_queen(facts: Facts, best: Card, rival: Card) -> Phrase | None:
    return because("own_queen") if rival == QUEEN_OF_SPADES and facts.tops_trick(rival) else None


def duck_points(facts: Facts, best: Card, rival: Card) -> Phrase | None:
    if facts.trick.points and _ducks(facts, best, rival):
        return because("duck_points", card=best, top=facts.trick.best, count=facts.trick.points)
    return None


def duck_before_a_void(facts: Facts, best: Card, rival: Card) -> Phrase | None:
    is_safer = best < rival and facts.tops_trick(rival) and not facts.is_sure_winner(best)
    return common.void_warning(facts, rival) if is_safer else None


def first_trick(facts: Facts, best: Card, rival: Card) -> Phrase | None:
    if facts.points_barred and not facts.trick.points and facts.are_equal(best, facts.view.playable[-1]):
        return because("first_trick", card=best)
    return None


def last_to_play(facts: Facts, best: Card, rival: Card) -> Phrase | None:
    if facts.behind or best < rival or not facts.tops_trick(best) or best == QUEEN_OF_SPADES:
        return None
    costs_the_bonus = facts.view.may_stay_clean
    if not (facts.trick.points or costs_the_bonus):
        return because("free_trick", card=best)
    if all(map(facts.tops_trick, facts.view.playable)):
        return because("yours_anyway", card=best)
    if costs_the_bonus or QUEEN_OF_SPADES in facts.trick.cards or facts.tops_trick(rival):
        return None
    return because("cheap_trick", card=best, count=facts.trick.points + points_of(best))


def highest_duck(facts: Facts, best: Card, rival: Card) -> Phrase | None:
    ducks = [held for held in facts.view.playable if not facts.tops_trick(held)]
    if best in ducks and best > rival and facts.are_equal(best, ducks[-1]):
        return because("high_duck", card=best, top=facts.trick.best)
    return None


def safe_spade(facts: Facts, best: Card, rival: Card) -> Phrase | None:
    if best < rival or facts.trick.points:
        return None
    if is_high_spade(best) and facts.holds_queen:
        return because("queen_is_yours", card=best)
    return because("under_the_queen", card=best) if is_low_spade(best) and facts.queen_is_out else None


def high_while_safe(facts: Facts, best: Card, rival: Card) -> Phrase | None:
    return common.high_while_safe(facts, best, rival) if facts.behind and facts.tops_trick(best) else None


def stay_off_lead(facts: Facts, best: Card, rival: Card) -> Phrase | None:
    return because("duck", card=best, top=facts.trick.best) if _ducks(facts, best, rival) else None


def hope_to_be_beaten(facts: Facts, best: Card, rival: Card) -> Phrase | None:
    can_follow = len(facts.behind) > len(facts.void_behind(best.suit))
    cannot_duck = facts.tops_trick(best) and facts.are_equal(best, facts.view.playable[0])
    if can_follow and cannot_duck and facts.above(best) > facts.above(rival):
        return because("may_be_beaten", card=best, count=facts.above(best))
    return None


REASONS: tuple[Reason[Facts, Card], ...] = (
    drop_the_queen,
    common.spare_the_loser,
    for_the_moon,
    stop_the_moon,
    stop_the_sun,
    common.keep_against_the_sun,
    take_the_jack,
    common.keep_the_jack,
    not_the_queen,
    duck_points,
    common.not_over_the_queen,
    duck_before_a_void,
    stay_clean,
    first_trick,
    common.keep_winners,
    last_to_play,
    common.keep_a_stopper,
    highest_duck,
    safe_spade,
    high_while_safe,
    stay_off_lead,
    hope_to_be_beaten,
    common.keep_exit,
    common.keep_lower,
)
