"""Why one move beats another, in facts that the seat can see."""

from collections.abc import Iterator, Mapping
from functools import lru_cache

from game.coach.reasons import holding, row
from game.hula.moves import Discard, Move
from game.hula.reasons import beginning, discards, laying
from game.hula.reasons.facts import Facts
from game.hula.view import View
from game.hula.words import move_cards
from game.text.language import Phrase

_facts_of = lru_cache(maxsize=1)(Facts)  # a hint compares many pairs of moves, and counting outs is slow


def tactics(view: View, best: Move, rival: Move) -> Iterator[Phrase]:
    facts = _facts_of(view)
    thrown, other = discards.card_of(best), discards.card_of(rival)
    if plan(view, best, {}):
        return
    if not view.begun:
        yield from holding(beginning.REASONS, facts, best, rival)
    elif thrown is None:
        yield from holding(laying.REASONS, facts, best, rival)
    elif other is not None:
        yield from holding(discards.REASONS, facts, thrown, other)
    elif phrase := laying.holding_back(facts, thrown):
        yield phrase


def plan(view: View, best: Move, chances: Mapping[str, float]) -> Phrase | None:
    """A win in this turn."""
    facts, thrown = _facts_of(view), discards.card_of(best)
    if facts.goes_out(best):
        return laying.going_out(facts)
    return None if thrown is None else discards.special_hand(facts, thrown)


def instead(best: Move, other: Move) -> Phrase:
    verb = "hold" if isinstance(other, Discard) and not isinstance(best, Discard) else str(other).split()[0]
    if type(other) is type(best) and move_cards(other) == move_cards(best):
        verb = "otherwise"
    return Phrase(f"instead.{verb}", {"cards": row(move_cards(other))})
