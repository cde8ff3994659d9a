"""How the coach's findings look: costs in words, and marks for the hand."""

from __future__ import annotations

from collections.abc import Mapping, Sequence

from game.coach.hints import Hint
from game.core.cards import Card
from game.core.protocols import View
from game.text.language import Catalogue, Phrase
from render.table.marks import BEST, Mark
from render.table.roster import Roster
from render.table.wording import Wording


def cost_text(words: Catalogue, game: Wording, loss: float) -> str:
    """With the sign that the score itself would move by: more points, or less money."""
    return game.signed(words, float(loss if game.spec.lowest_wins else -loss))


def card_costs(words: Catalogue, game: Wording, hint: Hint) -> dict[Card, str]:
    """Where every choice is one card and a short figure, the figures go on the cards. Else none do."""
    moves = [(game.move_cards(each.move), cost_text(words, game, each.loss)) for each in hint.appraisals]
    costs = {cards[0]: cost for cards, cost in moves if len(cards) == 1}
    return costs if len(costs) == len(moves) and game.spec.lowest_wins else {}


def other_choices(words: Catalogue, game: Wording, view: View, hint: Hint) -> list[tuple[str, str]]:
    """Each move but the best, and its cost. Moves that differ only in which joker they use are one row."""
    losses: dict[str, float] = {}
    for each in hint.appraisals:
        losses.setdefault(game.choice_text(words, view, each.move), each.loss)
    return [(text, cost_text(words, game, loss)) for text, loss in losses.items()][1:]


def text_and_more(roster: Roster, sentences: Sequence[Phrase]) -> tuple[str, str]:
    """Of several sentences, the last is the one to leave out in a small place."""
    *first, last = map(roster.say, sentences)
    return (" ".join(first), last) if first else (last, "")


def advice_marks(best: Sequence[Card], costs: Mapping[Card, str]) -> dict[Card, Mark]:
    return {**{card: Mark(cost) for card, cost in costs.items()}, **dict.fromkeys(best, BEST)}
