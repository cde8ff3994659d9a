"""Hard: counts the discards, avoids feeding a thank, holds back for a Hula, and stops on good odds."""

from __future__ import annotations

from random import Random

from game.core.cards import Card
from game.hula.layouts import Layout
from game.hula.levels import tactics
from game.hula.levels.counting import (
    bridging,
    chance_of_a_thank,
    chance_to_go_out,
    chance_to_win_a_stop,
    completing,
    others,
    thankers,
)
from game.hula.levels.tactics import fullest_layout, is_precious, spare
from game.hula.moves import Discard, Move, Stop
from game.hula.rules import value_of, without
from game.hula.view import View

SAFE_STOP = 0.8
# The chance that a seat which has melded ends the round in its next turn, by the cards that it holds.
THREAT_BY_COUNT = {1: 0.6, 2: 0.35, 3: 0.15}
FAINT_THREAT = 0.04
HULA_GAIN = 6.0  # what a Hula adds to a plain win, in the plain losses that holding back puts at risk
# What counts for and against a discard, in live cards that would help the hand.
PER_POINT, PER_THANK, PER_LAST_THANK = 0.15, 6.0, 60.0


def stop_when_likely_to_win(view: View) -> Move | None:
    return Stop() if Stop() in view.legal and chance_to_win_a_stop(view) >= SAFE_STOP else None


def best_discard(layout: Layout, view: View) -> Card:
    def merit(thrown: Card) -> float:
        kept = without(layout.left, (thrown,))
        live = 1.5 * len(completing(kept, view)) + len(bridging(kept, layout.melds, view))
        feeding = sum(
            chance_of_a_thank(thrown, seat, view) * (PER_LAST_THANK if view.counts[seat] <= 3 else PER_THANK)
            for seat in thankers(view)
        )
        return live - feeding + (0 if view.room.hula_only else PER_POINT * value_of(thrown, view.room))

    return max(spare(layout.left), key=merit)


def hold_back_for_a_hula(view: View) -> Move | None:
    if not view.may_lay or view.has_melded or view.stock_size < view.room.players:
        return None
    layout = fullest_layout(view)
    if not layout.plan:
        return None
    thrown = best_discard(layout, view)
    hope = chance_to_go_out(without(layout.left, (thrown,)), layout.melds, view)
    threat = sum(THREAT_BY_COUNT.get(view.counts[seat], FAINT_THREAT) for seat in others(view))
    at_risk = view.room.no_meld * 2 ** sum(map(is_precious, view.hand)) - 1
    return Discard(thrown) if hope * HULA_GAIN > threat * at_risk else None


def discard_by_the_count(view: View) -> Move:
    return Discard(best_discard(fullest_layout(view), view))


TACTICS = (
    tactics.go_out,
    stop_when_likely_to_win,
    tactics.thank,
    tactics.draw,
    hold_back_for_a_hula,
    tactics.lay_down,
    discard_by_the_count,
)


def choose(view: View, rng: Random) -> Move:
    return tactics.first_that_applies(TACTICS, view)
