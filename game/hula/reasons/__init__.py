"""Why one move beats another, in facts that the seat can see."""

from collections.abc import Sequence
from functools import lru_cache

from game.coach.reasons import most_telling
from game.hula.moves import Move
from game.hula.reasons import beginning, discards, laying
from game.hula.reasons.facts import Facts
from game.hula.view import View
from game.text.language import Phrase

_facts_of = lru_cache(maxsize=1)(Facts)  # a review explains each position twice, and counting outs is slow


def explain(view: View, best: Move, rivals: Sequence[Move]) -> Phrase | None:
    facts = _facts_of(view)
    if facts.goes_out(best):
        return laying.going_out(facts)
    if not view.begun:
        return most_telling(beginning.REASONS, facts, best, rivals)
    if (thrown := discards.card_of(best)) is None:
        return most_telling(laying.REASONS, facts, best, rivals)
    other_cards = [each for each in map(discards.card_of, rivals) if each is not None]
    holding_back = laying.holding_back(facts, thrown) if len(other_cards) < len(rivals) else None
    return (
        discards.special_hand(facts, thrown)
        or holding_back
        or most_telling(discards.REASONS, facts, thrown, other_cards)
    )
