"""Why draw, thank, decline or stop."""

from __future__ import annotations

from game.coach.reasons import Reason, row
from game.hula.moves import Decline, Draw, Move, Stop, Thank
from game.hula.reasons import laying
from game.hula.reasons.facts import FEW_CARDS, Facts, because, cards_laid
from game.text.language import Phrase
from game.text.names import SeatName


def _cannot_be_beaten(facts: Facts) -> bool:
    lowest = sorted(map(facts.value, facts.view.unseen))[: facts.fewest_cards]
    return facts.view.total < sum(lowest)


def stop(facts: Facts, best: Move, rival: Move) -> Phrase | None:
    if not isinstance(best, Stop):
        return None
    view, count = facts.view, facts.fewest_cards
    if _cannot_be_beaten(facts):
        return because("stop_sure", total=view.total)
    if count > 1:
        return because("stop", total=view.total, count=count)
    low = sum(facts.value(each) <= view.total for each in view.unseen)
    if 2 * low < len(view.unseen):
        return because("stop_odds", total=view.total, count=low, unseen=len(view.unseen))
    return None


def no_stop(facts: Facts, best: Move, rival: Move) -> Phrase | None:
    if not isinstance(rival, Stop):
        return None
    count, total = facts.fewest_cards, facts.view.total
    if _cannot_be_beaten(facts):
        return None
    if count <= FEW_CARDS:
        return because("stop_risky", name=SeatName(facts.shortest), count=count, total=total)
    return because("stop_can_fail", total=total)


def thank(facts: Facts, best: Move, rival: Move) -> Phrase | None:
    if not isinstance(best, Thank) or isinstance(rival, Thank):
        return None
    own = [each for each in cards_laid(best) if each in facts.hand]
    if not own:
        kind = "thank_seven" if facts.view.has_melded else "thank_seven_to_meld"
        return because(kind, card=best.cards[0].card, times=facts.room.no_meld)
    if facts.view.has_melded:
        return because("thank", cards=row(own), count=facts.total(own))
    return because("thank_to_meld", cards=row(own), times=facts.room.no_meld)


def no_thank(facts: Facts, best: Move, rival: Move) -> Phrase | None:
    if not (isinstance(best, Draw | Decline) and isinstance(rival, Thank)):
        return None
    if facts.view.has_melded or any(map(facts.goes_out, facts.view.legal)):
        return None
    outs, special_outs = facts.outs(facts.hand), facts.special_outs(facts.hand)
    if special_outs > outs:
        return because("wait_for_special", count=special_outs, special=facts.special_near(facts.hand))
    return because("wait_for_hula", count=outs) if outs else because("thank_ends_hula")


REASONS: tuple[Reason[Facts, Move], ...] = (
    stop,
    thank,
    no_stop,
    no_thank,
    laying.lays_more,
    laying.lays_higher,
)
