"""Where a take-back goes back to, and how help marks a game."""

from __future__ import annotations

from collections.abc import Collection

from game.core.match import Match


def can_take_back(match: Match, seat: int) -> bool:
    return match.turn is not None and match.rounds[-1].moves_by(seat) > 0


def taken_back(match: Match, seat: int, continued: Collection[int]) -> Match:
    """Before the seat's last press that was a choice. `continued` are moves that followed from a press."""
    log = match.rounds[-1]
    presses = [
        (index, len(position.view(seat).legal) > 1)
        for index, ((mover, _), position) in enumerate(zip(log.moves, log.positions(), strict=False))
        if mover == seat
    ]
    choices = (index for index, had_choice in presses if had_choice and index not in continued)
    index = max(choices, default=presses[0][0])
    return assisted(match).with_info(took_back=True).rewound(len(match.rounds) - 1, index)


def assisted(match: Match) -> Match:
    if match.info.assisted_from is not None:
        return match
    return match.with_info(assisted_from=len(match.rounds) - 1, assisted_loss_paid=True)
