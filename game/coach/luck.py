"""How good the cards were: what Master scores with them, against the same opponents."""

from __future__ import annotations

from dataclasses import replace

from game.bots.playout import play_round
from game.core.match import Match


def with_master_in(match: Match, round_index: int, seat: int) -> Match:
    """That round alone, at its deal, for `play_round` to play.

    It does not use the record's seed, which a table never sends: the result is the same from any copy.
    """
    start, day = match.rewound(round_index, 0), match.info.daily
    start = replace(start, rounds=start.rounds[-1:]).with_info(seed=day.toordinal() if day else 0)
    return start.with_seating(match.seating.with_level(seat, "master"))


def one_move_on(match: Match) -> Match:
    return next(play_round(match))
