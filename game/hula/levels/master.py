"""Master: ends each turn in the position that a network, trained by self-play, expects most money from."""

from __future__ import annotations

from collections.abc import Sequence
from random import Random

from game.bots.appraisal import Appraisal
from game.hula.moves import Move
from game.hula.view import View

ENDS_WEIGHED = 250  # at most, at effort 1; a turn without a joker has far fewer


def appraise(
    view: View, rng: Random, *, also: Sequence[Move] = (), effort: float = 1.0
) -> tuple[Appraisal[Move], ...]:
    """Nothing is played out: `error` is how far the network's towers disagree about the loss."""
    from game.hula.master.worth import worth_of_moves

    if not view.legal:
        return ()
    worth = worth_of_moves(view, round(ENDS_WEIGHED * effort))
    expected = {move: float(votes.mean()) for move, votes in worth.items()}
    moves = sorted(worth, key=lambda move: -expected[move])
    best = moves[0]
    return tuple(
        Appraisal(
            move,
            expected[move],
            expected[best] - expected[move],
            float((worth[best] - worth[move]).std(ddof=1)),
        )
        for move in moves
    )


def choose(view: View, rng: Random) -> Move:
    move: Move = view.legal[0] if len(view.legal) == 1 else appraise(view, rng)[0].move
    return move
