"""Luck and skill: what Master makes of the player's cards."""

from __future__ import annotations

from random import Random

from game.notes import PLAYER
from game.rules import Move, Round, Rules, View


def masters_result(rules: Rules, opening: Round, level: str, seed: int) -> int:
    """The player's score for the round with Master in that seat. The dice are those of a first round."""
    position, moves_made = opening, [0] * len(opening.hands)
    while (seat := position.turn) is not None:
        dice = Random(f"move {seed} 1 {seat} {moves_made[seat]}")
        position, _ = position.apply(seat, masters_turn(rules, position.view(seat), level, dice))
        moves_made[seat] += 1
    return position.scores[PLAYER]


def masters_turn(rules: Rules, view: View, level: str, dice: Random) -> Move:
    """One move of a round in which Master holds the player's cards."""
    return rules.level("master" if view.seat == PLAYER else level)(view, dice)
