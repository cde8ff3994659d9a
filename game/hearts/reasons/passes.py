"""Why these three cards, and not those."""

from __future__ import annotations

from game.coach.reasons import row, suit_name
from game.core.cards import JACK, SUITS, Hand, Suit
from game.hearts.reasons.facts import Facts, because, is_high_spade, is_low_spade, of_suit
from game.hearts.rules import JACK_OF_DIAMONDS, QUEEN_OF_SPADES
from game.text.language import Phrase

ENOUGH_COVER = 4
HIGH, LOW = 10, 5
COURTS_FOR_A_MOON = 6


def _kept(facts: Facts, passed: Hand) -> Hand:
    return tuple(held for held in facts.hand if held not in passed)


def _height(cards: Hand) -> int:
    return sum(each.rank for each in cards)


def for_the_moon(facts: Facts, best: Hand, rival: Hand) -> Phrase | None:
    courts = sum(held.rank >= JACK for held in facts.hand)
    if courts >= COURTS_FOR_A_MOON and all(each.rank < JACK for each in best):
        return because("pass_for_moon", count=courts) if _height(rival) > _height(best) else None
    return None


def queen(facts: Facts, best: Hand, rival: Hand) -> Phrase | None:
    cover = len(facts.held(Suit.SPADES)) - 1
    if QUEEN_OF_SPADES not in best or QUEEN_OF_SPADES in rival:
        return None
    if cover >= ENOUGH_COVER:
        return None
    return because("pass_queen", count=cover) if cover else because("pass_bare_queen")


def high_spades(facts: Facts, best: Hand, rival: Hand) -> Phrase | None:
    passed, cover = set(filter(is_high_spade, best)), sum(map(is_low_spade, facts.hand))
    if passed <= set(rival) or cover >= ENOUGH_COVER or QUEEN_OF_SPADES in _kept(facts, best):
        return None
    if cover:
        return because("pass_high_spades", cards=row(passed), count=cover)
    return because("pass_bare_high_spades", cards=row(passed))


def keep_queen(facts: Facts, best: Hand, rival: Hand) -> Phrase | None:
    cover = len(of_suit(_kept(facts, best), Suit.SPADES)) - 1
    if QUEEN_OF_SPADES in rival and QUEEN_OF_SPADES not in best and cover >= ENOUGH_COVER - 1:
        return because("keep_queen", count=cover)
    return None


def keep_low_spades(facts: Facts, best: Hand, rival: Hand) -> Phrase | None:
    lets_one_go = any(map(is_low_spade, rival)) and not any(map(is_low_spade, best))
    return because("keep_low_spades") if lets_one_go else None


def keep_jack_takers(facts: Facts, best: Hand, rival: Hand) -> Phrase | None:
    takers = [held for held in of_suit(_kept(facts, best), Suit.DIAMONDS) if held > JACK_OF_DIAMONDS]
    if facts.view.house.jack_diamonds and any(held in rival for held in takers):
        return because("keep_jack_takers", cards=row(takers))
    return None


def void(facts: Facts, best: Hand, rival: Hand) -> Phrase | None:
    for suit in SUITS:
        if not of_suit(_kept(facts, best), suit) and of_suit(_kept(facts, rival), suit):
            return because("pass_void", suit=suit_name(suit))
    return None


def high_hearts(facts: Facts, best: Hand, rival: Hand) -> Phrase | None:
    passed = {each for each in best if each.is_heart and each.rank >= HIGH}
    return None if passed <= set(rival) else because("pass_high_hearts", cards=row(passed))


def short_suit(facts: Facts, best: Hand, rival: Hand) -> Phrase | None:
    for suit in (Suit.CLUBS, Suit.DIAMONDS):
        left = of_suit(_kept(facts, best), suit)
        if len(left) == 1 < len(of_suit(_kept(facts, rival), suit)):
            return because("pass_short", suit=suit_name(suit), card=left[0])
    return None


def high_cards(facts: Facts, best: Hand, rival: Hand) -> Phrase | None:
    passed = {each for each in best if each.rank >= HIGH and not is_low_spade(each)}
    if passed <= set(rival) or _height(best) <= _height(rival):
        return None
    return because("pass_high", cards=row(passed))


def keep_low(facts: Facts, best: Hand, rival: Hand) -> Phrase | None:
    low = [each for each in rival if each.rank <= LOW and each not in best]
    return because("keep_low", card=low[0]) if low and _height(best) > _height(rival) else None


REASONS = (
    for_the_moon,
    queen,
    high_spades,
    keep_queen,
    void,
    keep_jack_takers,
    high_hearts,
    short_suit,
    high_cards,
    keep_low_spades,
    keep_low,
)
