"""Both peers want a whole deal. They get one that is made up to fit the view, and so gives nothing away."""

from __future__ import annotations

import json
import sys
from collections.abc import Callable, Mapping
from dataclasses import dataclass, fields
from typing import Any

import numpy as np

from game.core.cards import DECK, Hand, card
from game.hearts.master.masks import cards_in
from game.hearts.master.worlds import guess_passes, hidden_hands, others_of, played_by, replay
from game.hearts.moves import Move
from game.hearts.rules import PASS_SIZE, SEATS, HouseRules, Trick
from game.hearts.view import View


@dataclass(frozen=True)
class StandIn:
    hands: tuple[Hand, ...]  # as dealt
    moves: Hand  # the cards passed, seat by seat from 0, then the cards played


def stand_in(view: View, seed: int) -> StandIn:
    rng = np.random.default_rng(seed)
    table, _ = replay(view)
    table.hands[others_of(view)] = hidden_hands(view, np.ones((SEATS - 1, len(DECK))), 1, rng)
    if view.passing:
        hands = tuple(cards_in(int(hand)) for hand in table.hands[:, 0])
        return StandIn(hands, tuple(each for hand in hands[: view.seat] for each in hand[:PASS_SIZE]))
    guess_passes(view, table, np.zeros(len(DECK)), rng)
    dealt = (table.hands[:, 0] | played_by(view)) & ~table.received[:, 0] | table.passed[:, 0]
    passed = [each for cards in table.passed[:, 0] for each in cards_in(int(cards))]
    played = [each for trick in (*view.tricks, view.trick) for each in trick.cards]
    return StandIn(tuple(cards_in(int(hand)) for hand in dealt), (*passed, *played))


def read_view(raw: Mapping[str, Any]) -> View:
    def read_trick(trick: Mapping[str, Any]) -> Trick:
        return Trick(trick["leader"], tuple(map(card, trick["cards"])))

    rebuilt: dict[str, Any] = {
        "house": HouseRules(**_fields_of(HouseRules, raw["house"])),
        "totals": tuple(raw["totals"]),
        "has_passed": tuple(raw["has_passed"]),
        "tricks": tuple(map(read_trick, raw["tricks"])),
        "trick": read_trick(raw["trick"]),
        **{key: tuple(map(card, raw[key])) for key in ("hand", "passed", "received")},
    }
    return View(**_fields_of(View, raw) | rebuilt)


def _fields_of(kind: type, raw: Mapping[str, Any]) -> dict[str, Any]:
    return {each.name: raw[each.name] for each in fields(kind)}


def serve(peer: Callable[[View, int], Move]) -> None:
    """Answers the arena. The peer is not troubled with moves that cannot matter."""
    for line in sys.stdin:
        request = json.loads(line)
        view = read_view(request["view"])
        idle = len(view.legal) == 1 or view.is_settled
        print(view.legal[0] if idle else peer(view, request["seed"]), flush=True)
