"""What the network makes of each way to end the turn, and of drawing, stopping and declining."""

from __future__ import annotations

from collections.abc import Iterable
from typing import NamedTuple

from game.hula.master.bits import Array, count, total
from game.hula.master.features import of_hand, of_table, of_wait, stakes_in_a_unit
from game.hula.master.network import GOING_OUT, STOP, VALUE, evaluate
from game.hula.master.search import Choice
from game.hula.master.sight import sight_of, spread_of
from game.hula.master.spreads import Spread
from game.hula.master.turns import OUT, End, Turns
from game.hula.moves import Decline, Draw, Move, Stop
from game.hula.payments import ENDING_MULTIPLIERS
from game.hula.rules import HAND_SIZE, LOW_TOTAL, Ending
from game.hula.view import View

# Playing on is never rated above this share of going out now.
BIRD_IN_THE_HAND = 0.95


class Opinion(NamedTuple):
    worth: dict[Choice, float]  # in stakes, without the double stage; the best first
    leads_to: dict[Move, frozenset[Choice]]
    wins: frozenset[Choice]


class Scales:
    """Weighs the positions that one view can lead to."""

    def __init__(self, view: View) -> None:
        self.view, self.sight = view, sight_of(view)
        self.table = of_table(self.sight)

    def heads(self, positions: Iterable[tuple[Spread, int]], wait: int) -> Array:
        """Position, head."""
        sight, hula_only = self.sight, self.view.room.hula_only
        rows = [
            self.table + of_hand(kept, sight) + of_wait(thrown, wait, sight) for kept, thrown in positions
        ]
        return evaluate(rows, hula_only) * stakes_in_a_unit(sight.score_rule, hula_only)

    def win_of(self, end: End) -> Ending | None:
        if end == OUT:
            return Ending.HULA if self.view.may_go_hula else Ending.OUT
        if self.view.room.hula_only or count(end.kept.left) != HAND_SIZE:
            return None
        held = total(end.kept.left)
        return Ending.LOW if held <= LOW_TOTAL else Ending.HIGH if held >= self.sight.high else None

    def weigh(self, ends: list[End]) -> dict[End, float]:
        return (
            dict(zip(ends, self.heads(ends, self.sight.players)[:, VALUE].tolist(), strict=True))
            if ends
            else {}
        )

    def weigh_within(self, ends: list[End], budget: int) -> dict[End, float]:
        """Jokers can leave one hand beside hundreds of tables. Each hand is weighed beside one of them,
        and the rest of the budget goes to the other tables of the best hands."""
        samples: dict[tuple[int, int], End] = {}
        sample_of = {end: samples.setdefault((end.kept.left, end.thrown), end) for end in ends}
        worth = self.weigh(list(samples.values()))
        others = sorted((end for end in ends if end not in worth), key=lambda end: -worth[sample_of[end]])
        worth |= self.weigh(others[: max(0, budget - len(worth))])
        return {end: worth.get(end, worth[sample_of[end]]) for end in ends}


def opinion(view: View, budget: int) -> Opinion:
    """`budget` bounds the ends of the turn that are weighed."""
    room, scales, turns = view.room, Scales(view), Turns(view)
    openings = [move for move in view.legal if isinstance(move, Draw | Stop | Decline)]
    reached = {
        move: turns.ends_after(move) for move in view.legal if not isinstance(move, Draw | Stop | Decline)
    }
    ends = sorted(frozenset().union(*reached.values()))
    wins = {end: ending for end in ends if (ending := scales.win_of(end))}
    worth: dict[Choice, float] = {}
    worth.update(scales.weigh_within([end for end in ends if end not in wins], budget).items())
    if wins or openings:
        # After a draw the hand is a card too long, but then only the worth of going out is read.
        hand = view.hand[:-1] if view.begun else view.hand
        wait = (view.seat - (view.turn or 0)) % room.players + 1 if view.asked else 0
        now = scales.heads([(spread_of(hand, view.melds, view.has_melded, room), 0)], wait)[0].tolist()
        worth |= {move: now[STOP if move == Stop() else VALUE] for move in openings}
    if wins:
        won = {
            end: max(now[GOING_OUT], 0.01) * ENDING_MULTIPLIERS.get(ending, 1) for end, ending in wins.items()
        }
        worth = {choice: min(each, BIRD_IN_THE_HAND * min(won.values())) for choice, each in worth.items()}
        worth.update(won.items())
    leads_to: dict[Move, frozenset[Choice]] = {move: frozenset((move,)) for move in openings}
    leads_to.update(reached.items())
    return Opinion(dict(sorted(worth.items(), key=lambda item: -item[1])), leads_to, frozenset(wins))
