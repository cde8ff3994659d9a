"""Why one move beats another, in facts that the seat can see."""

from collections.abc import Sequence

from game.hearts.moves import Move, Play
from game.hearts.view import View
from game.language import Phrase


def explain(view: View, best: Move, rivals: Sequence[Move]) -> Phrase | None:
    trick = view.trick
    if isinstance(best, Play) and trick.cards and best.card.suit is trick.suit and best.card < trick.best:
        return Phrase("reason.hearts.duck", {"card": best.card, "top": trick.best})
    return None
