"""OpenSpiel's information-set Monte Carlo tree search: `python -m benchmarks.peers.ismcts`."""

from __future__ import annotations

from argparse import ArgumentParser
from dataclasses import replace
from functools import partial
from typing import Any

import pyspiel

from benchmarks.peers.stand_in import serve, stand_in
from game.core.cards import Card
from game.hearts.moves import Move, Pass, Play
from game.hearts.rules import PASS_SIZE
from game.hearts.view import View

EXPLORATION = 10.0  # returns run from 0 to 26
EVERY_WORLD_NEW = -1


def action_of(card: Card) -> int:
    return (card.rank - 2) * 4 + card.suit


def state_of(view: View, seed: int) -> Any:
    house, deal = view.house, stand_in(view, seed)
    spec = {
        "qs_breaks_hearts": house.queen_breaks,
        "no_pts_on_first_trick": not house.first_trick_points,
        "jd_bonus": house.jack_diamonds,
        "must_break_hearts": house.must_break,
        "can_lead_hearts_instead_of_qs": house.spare_queen,
        "avoid_all_tricks_bonus": house.clean_bonus,
    }
    state = pyspiel.load_game("hearts", spec).new_initial_state()
    state.apply_action(view.pass_offset)
    dealt = [each for one_each in zip(*deal.hands, strict=True) for each in one_each]
    for each in (*dealt, *deal.moves):
        state.apply_action(action_of(each))
    return state


def choose(simulations: int, view: View, seed: int) -> Move:
    # OpenSpiel 2.0.2 crashes when it resamples a pass for a later seat. All pass at once, so any can be 0.
    state = state_of(replace(view, seat=0) if view.passing else view, seed)
    bot = pyspiel.ISMCTSBot(
        seed,
        pyspiel.RandomRolloutEvaluator(1, seed),
        EXPLORATION,
        simulations,
        EVERY_WORLD_NEW,
        pyspiel.ISMCTSFinalPolicyType.MAX_VISIT_COUNT,
        False,  # know a node by its information state, not its observation
        True,  # its sampled worlds may differ in their legal moves
    )
    held, chosen = {action_of(each): each for each in view.hand}, []
    for _ in range(PASS_SIZE if view.passing else 1):
        action = bot.step(state)
        state.apply_action(action)
        chosen.append(held[action])
    return Pass(tuple(chosen)) if view.passing else Play(chosen[0])


if __name__ == "__main__":
    parser = ArgumentParser(description=__doc__)
    parser.add_argument("--simulations", type=int, default=1000, help="for each card played or passed")
    serve(partial(choose, parser.parse_args().simulations))
