"""What befell the seat in each play-out, in the terms that the coach speaks in."""

from __future__ import annotations

from game.bots.appraisal import Trace
from game.hearts.master.masks import HEARTS, QUEEN, Array, count
from game.hearts.master.tables import Tables
from game.hearts.rules import ALL_POINTS, CLEAN_BONUS, JACK_BONUS, QUEEN_OF_SPADES, SEATS, points_of


def traces(tables: Tables, seat: int, moves: int) -> dict[str, Trace]:
    """Axes: move, world. The costs add up to the points against the table, but for a constant
    and for the clean bonus of other seats.

    The cards of a moon that the seat shoots are taken, but cost nothing.
    """
    taken, moons = tables.taken[seat], tables.moons()
    own, rivals = moons[seat], moons.sum(axis=0) - moons[seat]
    queen, hearts = taken & QUEEN != 0, count(taken & HEARTS)
    jack, clean = taken & tables.jack != 0, tables.clean_bonus & (taken == 0)

    def trace(amounts: Array, costs: Array, is_good: bool = False) -> Trace:
        return Trace(amounts.reshape(moves, -1), costs.reshape(moves, -1), is_good)

    return {
        "queen": trace(queen, points_of(QUEEN_OF_SPADES) * queen * (own == 0)),
        "hearts": trace(hearts, hearts * (own == 0)),
        "jack": trace(jack, JACK_BONUS * jack, is_good=True),
        "moon": trace(own != 0, (own != 0) * (ALL_POINTS - (SEATS - 1) * own) / SEATS, is_good=True),
        "rivals_moon": trace(rivals != 0, (rivals != 0) * (ALL_POINTS + rivals) / SEATS),
        "clean": trace(clean, CLEAN_BONUS * clean, is_good=True),
    }
