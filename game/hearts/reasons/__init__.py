"""Why one move beats another, in facts that the seat can see."""

from collections.abc import Sequence

from game.coach.reasons import most_telling
from game.hearts.moves import Move, Pass, Play
from game.hearts.reasons import dumps, follows, leads, passes
from game.hearts.reasons.facts import Facts, because
from game.hearts.view import View
from game.text.language import Phrase


def explain(view: View, best: Move, rivals: Sequence[Move]) -> Phrase | None:
    facts = Facts(view)
    if isinstance(best, Pass):
        other_passes = [rival.cards for rival in rivals if isinstance(rival, Pass)]
        return most_telling(passes.REASONS, facts, best.cards, other_passes)
    if view.is_settled:
        return because("settled")
    if all(facts.are_equal(best.card, held) for held in view.playable):
        return because("equals")
    if not view.trick.cards:
        reasons = leads.REASONS
    else:
        reasons = follows.REASONS if best.card.suit is view.trick.suit else dumps.REASONS
    cards = [rival.card for rival in rivals if isinstance(rival, Play)]
    return most_telling(reasons, facts, best.card, [c for c in cards if not facts.are_equal(best.card, c)])
