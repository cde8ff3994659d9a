"""A figure for each move, and who holds what, for the coach."""

from __future__ import annotations

from collections.abc import Sequence
from random import Random

import numpy as np

from game.bots.appraisal import Appraisal, Holdings
from game.hula.master.bits import bits_in
from game.hula.master.traces import traces
from game.hula.master.verdict import ENDS_WEIGHED, blend, look_ahead, sampled
from game.hula.master.worth import opinion
from game.hula.moves import Move
from game.hula.rules import seats_from
from game.hula.view import View

PLAY_OUTS_TO_APPRAISE = 6000
CHOICES_PLAYED_OUT = 10
WORLDS_FOR_HOLDINGS = 4000


def appraisals(
    view: View, rng: Random, also: Sequence[Move], among: Sequence[Move], effort: float
) -> tuple[Appraisal[Move], ...]:
    """A move is worth the best end of the turn that it still leads to."""
    found, money = opinion(view, ENDS_WEIGHED), view.room.stake * (1.0 + view.double_stage)
    aims = {
        move: next(each for each in found.worth if each in found.leads_to[move])
        for move in among or view.legal
    }
    ranked = [each for each in found.worth if each in aims.values()]
    looked_at = list(
        dict.fromkeys([*ranked[:CHOICES_PLAYED_OUT], *(aims[move] for move in also if move in aims)])
    )
    choices = list(dict.fromkeys([*looked_at, *ranked]))
    worth, error, befell = np.array([found.worth[each] for each in choices]), np.zeros(len(choices)), {}
    if (count := len(looked_at)) > 1:
        played = look_ahead(view, looked_at, PLAY_OUTS_TO_APPRAISE, rng, effort)
        stakes, befell = played.stakes[0], traces(played, looked_at)
        if choices[0] not in found.wins:
            worth[:count] = blend(view, worth[:count], stakes)
        gaps = stakes - stakes[worth[:count].argmax()]
        error[:count] = gaps.std(axis=1, ddof=1) / np.sqrt(gaps.shape[1])
        error[count:] = error.max()
    figures = money * np.stack([worth, worth.max() - worth, error], axis=1)
    order = np.argsort(-worth, kind="stable").tolist()

    def appraisal(move: Move) -> Appraisal[Move]:
        row = next(row for row in order if choices[row] in found.leads_to[move])
        expected, loss, noise = figures[row].tolist()
        own = {name: each.of_move(row, money) for name, each in befell.items() if row < count}
        return Appraisal(move, expected, loss, noise, row, own)

    return tuple(sorted(map(appraisal, aims), key=lambda each: order.index(each.line)))


def holdings(view: View, rng: Random) -> Holdings:
    room, (deals, _) = view.room, sampled(view, WORLDS_FOR_HOLDINGS, rng)
    jokers = [each for each in view.unseen if each.is_joker]
    # The play-outs do not tell one joker from the other.
    alike = {each: jokers if each.is_joker else [each] for each in view.unseen}
    return {
        seat: {
            each: float(np.bitwise_count(hands & bits_in(room, kind)).mean()) / len(kind)
            for each, kind in alike.items()
        }
        for seat, hands in zip(seats_from(view.seat, room.players)[1:], deals.hands[1:], strict=True)
    }
