"""Why one move beats another, in facts that the seat can see."""

from collections.abc import Sequence

from game.hula.moves import Move
from game.hula.plans import way_out
from game.hula.view import View
from game.language import Phrase


def explain(view: View, best: Move, rivals: Sequence[Move]) -> Phrase | None:
    plan = way_out(view)
    return Phrase("reason.hula.out") if plan and plan[0] == best else None
