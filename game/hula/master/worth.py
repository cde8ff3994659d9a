"""What each legal move is worth: the value of the best end of the turn that it leads to."""

from __future__ import annotations

from collections.abc import Iterable

import numpy as np
from numpy.typing import NDArray

from game.core.cards import FULL_DECK
from game.hula.events import Discarded, Melded, Thanked
from game.hula.master.features import of_hand, of_table, of_wait, stakes_in_a_unit
from game.hula.master.network import GOING_OUT, STOP, VALUE, evaluate
from game.hula.master.sight import sight_of, spread_of
from game.hula.master.spreads import Spread
from game.hula.master.turns import OUT, End, Turns
from game.hula.moves import Decline, Draw, Move, Stop
from game.hula.payments import ENDING_MULTIPLIERS
from game.hula.rules import Ending, low_or_high
from game.hula.view import View

Votes = NDArray[np.float64]  # one figure from each tower

# Playing on is never rated above this share of going out now.
BIRD_IN_THE_HAND = 0.95


def would_be_a_hula(view: View) -> bool:
    has_laid = False
    for event in view.history:
        if isinstance(event, Melded | Thanked) and event.seat == view.seat:
            has_laid = True
        elif isinstance(event, Discarded) and event.seat == view.seat and has_laid:
            return False
    return True


class Scales:
    """Weighs the positions that one view can lead to, in the network's units."""

    def __init__(self, view: View) -> None:
        self.view, self.sight = view, sight_of(view)
        self.table = of_table(self.sight)

    def heads(self, positions: Iterable[tuple[Spread, int]], wait: int) -> NDArray[np.float64]:
        sight = self.sight
        rows = [
            self.table + of_hand(kept, sight) + of_wait(thrown, wait, sight) for kept, thrown in positions
        ]
        return evaluate(rows, self.view.room.hula_only)

    def win_of(self, end: End) -> Ending | None:
        if end == OUT:
            return Ending.HULA if would_be_a_hula(self.view) else Ending.OUT
        if self.view.room.hula_only or end.kept.melded:
            return None
        return low_or_high(tuple(each for each in FULL_DECK if end.kept.left >> each & 1), self.view.room)

    def weigh(self, ends: list[End]) -> dict[End, Votes]:
        if not ends:
            return {}
        return dict(zip(ends, self.heads(ends, self.sight.players)[:, :, VALUE].T, strict=True))

    def weigh_within(self, ends: list[End], budget: int) -> dict[End, Votes]:
        """Jokers can leave one hand beside hundreds of tables. Each hand is weighed beside one of them,
        and the rest of the budget goes to the other tables of the best hands."""
        samples: dict[tuple[int, int], End] = {}
        sample_of = {end: samples.setdefault((end.kept.left, end.thrown), end) for end in ends}
        votes = self.weigh(list(samples.values()))
        promise = {end: float(votes[end].sum()) for end in votes}
        others = sorted((end for end in ends if end not in votes), key=lambda end: -promise[sample_of[end]])
        votes |= self.weigh(others[: max(0, budget - len(votes))])
        return {end: votes.get(end, votes[sample_of[end]]) for end in ends}


def worth_of_moves(view: View, budget: int) -> dict[Move, Votes]:
    """In money, for this round. `budget` bounds the ends of the turn that are weighed."""
    room, scales, turns = view.room, Scales(view), Turns(view)
    leads_to = {
        move: turns.ends_after(move) for move in view.legal if not isinstance(move, Draw | Stop | Decline)
    }
    ends = sorted(frozenset().union(*leads_to.values()))
    wins = {end: ending for end in ends if (ending := scales.win_of(end))}
    votes = scales.weigh_within([end for end in ends if end not in wins], budget)
    worth: dict[Move, Votes] = {}
    if wins or not view.begun:
        # After a draw the hand is a card too long, but then only the worth of going out is read.
        hand = view.hand[:-1] if view.begun else view.hand
        wait = (view.seat - (view.turn or 0)) % room.players + 1 if view.asked else 0
        now = scales.heads([(spread_of(hand, view.melds, view.has_melded, room.wrap), 0)], wait)[:, 0]
        worth = {
            move: now[:, STOP if move == Stop() else VALUE] for move in view.legal if move not in leads_to
        }
    if wins:
        plain_win = np.maximum(now[:, GOING_OUT], 1e-3)
        won = {end: plain_win * ENDING_MULTIPLIERS.get(ending, 1) for end, ending in wins.items()}
        ceiling = BIRD_IN_THE_HAND * min(won.values(), key=np.sum)
        worth = {move: np.minimum(each, ceiling) for move, each in worth.items()}
        votes = {end: np.minimum(each, ceiling) for end, each in votes.items()} | won
    rank = {end: (float(each.sum()), end) for end, each in votes.items()}
    worth |= {move: votes[max(reached, key=rank.__getitem__)] for move, reached in leads_to.items()}
    unit = (
        room.stake
        * stakes_in_a_unit(room.payout == "score", room.hula_only)
        * (2 if view.double_stage else 1)
    )
    return {move: worth[move] * float(unit) for move in view.legal}
