"""Why throw this card, and not that one."""

from __future__ import annotations

from game.coach.reasons import Reason, row
from game.core.cards import Card
from game.hula.moves import Discard, Move
from game.hula.reasons.facts import FEW_CARDS, Facts, because
from game.hula.rules import HAND_SIZE, SEVEN, Ending, low_or_high
from game.text.language import Phrase
from game.text.names import SeatName

NEAR_HIGH = 66
STOP_MARGIN = 3  # for each card in the shortest other hand; above this total a stop is too risky to suggest


def card_of(move: Move) -> Card | None:
    return move.card if isinstance(move, Discard) else None


def special_hand(facts: Facts, thrown: Card) -> Phrase | None:
    kept = facts.kept(thrown)
    if facts.room.hula_only or (ending := low_or_high(kept, facts.room)) is None:
        return None
    return because("low" if ending is Ending.LOW else "high", total=facts.total(kept))


def _is_loose(facts: Facts, held: Card) -> bool:
    return not (held.is_joker or held.rank == SEVEN or facts.partners(held) or facts.fits_table(held))


def keep_a_wild_card(facts: Facts, best: Card, rival: Card) -> Phrase | None:
    if best.is_joker or best.rank == SEVEN:
        return None
    if rival.is_joker:
        return because("keep_joker")
    return because("keep_seven", card=rival) if rival.rank == SEVEN else None


def keep_a_meld(facts: Facts, best: Card, rival: Card) -> Phrase | None:
    whole = [three for three in facts.threes if best not in three]
    if whole and all(rival in three for three in whole):
        return because("keep_meld", cards=row(whole[0]))
    return None


def keep_an_attach(facts: Facts, best: Card, rival: Card) -> Phrase | None:
    if facts.fits_table(rival) and not facts.fits_table(best):
        return because("keep_attach", card=rival)
    return None


def towards_high(facts: Facts, best: Card, rival: Card) -> Phrase | None:
    kept = facts.kept(best)
    if facts.room.hula_only or len(kept) != HAND_SIZE or facts.total(kept) < NEAR_HIGH:
        return None
    if facts.value(best) == min(map(facts.value, facts.hand)) < facts.value(rival):
        return because("towards_high", total=facts.total(kept), goal=facts.room.high)
    return None


def nobody_can_thank(facts: Facts, best: Card, rival: Card) -> Phrase | None:
    if facts.view.stock_size and not facts.can_be_thanked(best) and facts.can_be_thanked(rival):
        return because("safe_discard", card=best)
    return None


def starve_a_short_hand(facts: Facts, best: Card, rival: Card) -> Phrase | None:
    counts = facts.view.counts
    short = [seat for seat in facts.thankers if 2 <= counts[seat] <= FEW_CARDS]
    if short and nobody_can_thank(facts, best, rival):
        return because("safe_from", card=best, name=SeatName(short[0]), count=counts[short[0]])
    return None


def within_a_stop(facts: Facts, best: Card, rival: Card) -> Phrase | None:
    total = facts.total(facts.kept(best))
    if (
        facts.room.hula_only
        or facts.view.stock_size < facts.room.players
        or total > STOP_MARGIN * facts.fewest_cards
    ):
        return None
    if total <= facts.room.stop_limit < facts.total(facts.kept(rival)):
        return because("within_stop", total=total)
    return None


def more_outs(facts: Facts, best: Card, rival: Card) -> Phrase | None:
    if facts.view.stock_size >= facts.room.players and (outs := facts.outs(facts.kept(best))):
        kind = "outs" if facts.view.has_melded else "hula_outs"
        return because(kind, count=outs) if outs > facts.outs(facts.kept(rival)) else None
    return None


def dead_pair(facts: Facts, best: Card, rival: Card) -> Phrase | None:
    partners = facts.partners(best)
    if not partners or facts.threes or _is_loose(facts, rival) or any(held.is_joker for held in facts.hand):
        return None
    if rival in partners or any(facts.completing(best, partner) for partner in partners):
        return None
    return because("dead_pair", cards=row((best, partners[0])))


def loose_card(facts: Facts, best: Card, rival: Card) -> Phrase | None:
    if not _is_loose(facts, best):
        return None
    loose = [facts.value(held) for held in facts.hand if _is_loose(facts, held)]
    if 1 < len(loose) < len(facts.hand) and facts.value(best) == max(loose) and not facts.room.hula_only:
        return because("highest_loose", card=best)
    return None if _is_loose(facts, rival) else because("loose", card=best)


def keep_a_pair(facts: Facts, best: Card, rival: Card) -> Phrase | None:
    pairs = [(rival, partner) for partner in facts.partners(rival) if partner != best]
    if not pairs or facts.live_cards(facts.kept(best)) <= facts.live_cards(facts.kept(rival)):
        return None
    pair = max(pairs, key=lambda each: len(facts.completing(*each)))
    return because("keep_pair", cards=row(pair), count=len(facts.completing(*pair)))


def most_live_cards(facts: Facts, best: Card, rival: Card) -> Phrase | None:
    live = {held: facts.live_cards(facts.kept(held)) for held in facts.hand}
    if live[best] == max(live.values()) > live[rival]:
        return because("most_live", card=best, count=live[best])
    return None


def highest_card(facts: Facts, best: Card, rival: Card) -> Phrase | None:
    if facts.room.hula_only or not facts.value(best) == max(map(facts.value, facts.hand)) > facts.value(
        rival
    ):
        return None
    if facts.fewest_cards <= FEW_CARDS:
        return because("high_in_time", card=best, name=SeatName(facts.shortest), count=facts.fewest_cards)
    return because("highest", card=best, total=facts.total(facts.kept(best)))


def already_refused(facts: Facts, best: Card, rival: Card) -> Phrase | None:
    seat = facts.others[0]
    thrown = {each.rank: each for each in facts.discards_of(seat) if not each.is_joker}
    if (
        facts.view.stock_size
        and facts.view.counts[seat] > 1
        and best.rank in thrown
        and not (facts.room.thank_seven and best.rank == SEVEN)
        and rival.rank not in thrown
    ):
        return because("same_rank", name=SeatName(seat), card=best, thrown=thrown[best.rank])
    return None


def lower_total(facts: Facts, best: Card, rival: Card) -> Phrase | None:
    if not facts.room.hula_only and facts.value(best) > facts.value(rival) + 1:
        return because("lower_total", card=best, count=facts.value(best))
    return None


REASONS: tuple[Reason[Facts, Card], ...] = (
    keep_a_wild_card,
    towards_high,
    starve_a_short_hand,
    within_a_stop,
    more_outs,
    keep_a_meld,
    keep_an_attach,
    dead_pair,
    keep_a_pair,
    loose_card,
    highest_card,
    nobody_can_thank,
    already_refused,
    most_live_cards,
    lower_total,
)
