"""Why lay these cards down, or hold them back."""

from __future__ import annotations

from game.coach.reasons import Reason, row
from game.core.cards import Card
from game.hula.moves import Attach, Discard, Move
from game.hula.reasons import discards
from game.hula.reasons.facts import FEW_CARDS, Facts, because, cards_laid
from game.hula.rules import SEVEN, without
from game.text.language import Phrase
from game.text.names import SeatName


def going_out(facts: Facts) -> Phrase:
    view = facts.view
    if facts.view.may_go_hula:
        return because("hula")
    if not view.begun and view.discarder is not None and facts.room.players > 2:
        return because("out_by_thank", name=SeatName(view.discarder))
    return because("out")


def holding_back(facts: Facts, thrown: Card) -> Phrase | None:
    if any(map(facts.goes_out, facts.view.legal)):
        return None
    kept = facts.kept(thrown)
    outs, special_outs = facts.outs(kept), facts.special_outs(kept)
    if facts.view.has_melded:
        return because("outs", count=outs) if outs else None
    if special_outs > outs:
        return because("hold_for_special", count=special_outs, special=facts.special_near(kept))
    if outs:
        return because("hold_for_hula", count=outs)
    highest = max(facts.hand, key=facts.value)
    return discards.towards_high(facts, thrown, highest) or because("meld_ends_hula")


def first_meld(facts: Facts, best: Move, rival: Move) -> Phrase | None:
    if facts.view.has_melded or not isinstance(rival, Discard):
        return None
    times = facts.room.no_meld
    if facts.fewest_cards <= FEW_CARDS:
        return because("meld_in_time", name=SeatName(facts.shortest), count=facts.fewest_cards, times=times)
    return because("first_meld", times=times)


def shed_a_doubler(facts: Facts, best: Move, rival: Move) -> Phrase | None:
    for laid in cards_laid(best):
        if (laid.rank == SEVEN or laid.is_joker) and isinstance(rival, Discard) and laid != rival.card:
            if laid.is_joker:
                return because("shed_joker" if facts.room.joker_value else "shed_free_joker")
            return because("shed_seven", card=laid)
    return None


def opens_an_attach(facts: Facts, best: Move, rival: Move) -> Phrase | None:
    if not isinstance(rival, Discard):
        return None
    melds = facts.table_after(best)
    for held in without(facts.hand, cards_laid(best)):
        is_stuck = not (held.is_joker or (facts.view.has_melded and facts.fits_table(held)))
        if is_stuck and held.rank != SEVEN and any(meld.takes((held,), facts.wrap) for meld in melds):
            return because("opens_attach", card=held)
    return None


def lighten(facts: Facts, best: Move, rival: Move) -> Phrase | None:
    if not isinstance(rival, Discard):
        return None
    laid = cards_laid(best)
    return because("attach" if isinstance(best, Attach) else "meld", cards=row(laid), count=facts.total(laid))


def lays_more(facts: Facts, best: Move, rival: Move) -> Phrase | None:
    if cards_laid(best) and cards_laid(rival) and (left := facts.left_after(best)) < facts.left_after(rival):
        return because("lays_more", count=len(facts.hand) - left)
    return None


def lays_higher(facts: Facts, best: Move, rival: Move) -> Phrase | None:
    own, other = ([each for each in cards_laid(move) if each in facts.hand] for move in (best, rival))
    if own and len(own) == len(other) and facts.total(own) > facts.total(other):
        return because("lays_higher", cards=row(own), count=facts.total(own))
    return None


def keep_the_joker(facts: Facts, best: Move, rival: Move) -> Phrase | None:
    spends = [any(each.is_joker and each in facts.hand for each in cards_laid(m)) for m in (best, rival)]
    return because("keep_joker") if spends == [False, True] else None


REASONS: tuple[Reason[Facts, Move], ...] = (
    shed_a_doubler,
    first_meld,
    opens_an_attach,
    lighten,
    lays_more,
    keep_the_joker,
    lays_higher,
)
