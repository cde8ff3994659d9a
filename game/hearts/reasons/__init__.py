"""Why one move beats another, in facts that the seat can see."""

from collections.abc import Iterator
from functools import lru_cache

from game.coach.reasons import holding, row
from game.hearts.moves import Move, Pass, Play
from game.hearts.reasons import dumps, follows, leads, passes
from game.hearts.reasons.facts import Facts
from game.hearts.view import View
from game.text.language import Phrase

_facts_of = lru_cache(maxsize=1)(Facts)  # a hint compares many pairs of moves


def tactics(view: View, best: Move, rival: Move) -> Iterator[Phrase]:
    facts = _facts_of(view)
    match best, rival:
        case Pass(own), Pass(other):
            yield from holding(passes.REASONS, facts, own, other)
        case Play(played), Play(held) if not (view.is_settled or facts.are_equal(played, held)):
            if not view.trick.cards:
                reasons = leads.REASONS
            else:
                reasons = follows.REASONS if played.suit is view.trick.suit else dumps.REASONS
            yield from holding(reasons, facts, played, held)


def instead(best: Move, other: Move) -> Phrase:
    if isinstance(other, Play):
        return Phrase("instead.play", {"cards": other.card})
    assert isinstance(best, Pass)
    own, others = set(best.cards), set(other.cards)
    if len(others - own) == 1:
        return Phrase("instead.swap", {"cards": row(others - own), "kept": row(own - others)})
    return Phrase("instead.pass", {"cards": row(others)})
