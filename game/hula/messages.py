"""Checks that a view from another computer is one that a table of Hula could show."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import replace
from typing import get_args

from game.core import protocols
from game.core.spec import Messages
from game.hula.events import Event, RoundEnded
from game.hula.melds import LONGEST_RUN, Laid, cards_of
from game.hula.moves import read_laid
from game.hula.payments import Settlement
from game.hula.rules import HAND_SIZE
from game.hula.view import View


def is_sound(view: View, events: Sequence[protocols.Event]) -> bool:
    room, end = view.room, view.settlement
    if not len(view.totals) == len(view.counts) == len(view.melded) == room.players:
        return False
    if end and not _is_sound_ending(end, view):
        return False
    laid = [each for meld in view.melds for each in meld.cards]
    table = [*view.discards, *cards_of(laid)]
    shown = [*table, *(card for hand in (end.hands if end else [view.hand]) for card in hand)]
    return (
        len(shown) == len(set(shown) & set(room.deck))
        and all(0 <= count <= HAND_SIZE + 1 for count in view.counts)
        and view.stock_size >= 0
        and sum(view.counts) + len(table) + view.stock_size == len(room.deck)
        and all(0 < len(meld.cards) <= LONGEST_RUN for meld in view.melds)
        and all(each.rank for each in laid)
        and (view.turn is None) == (end is not None)
        and not (view.asked and (view.begun or end or not view.discards))
        and all(event.settlement == end for event in events if isinstance(event, RoundEnded))
    )


def holds_its_hand(view: View) -> bool:
    return (
        len(view.hand) == view.counts[view.seat]
        and view.to_act == (view.asked or view.turn == view.seat)
        and (view.settlement is None or view.settlement.hands[view.seat] == view.hand)
    )


def public(view: View) -> View:
    return replace(view, hand=(), drawn=None, to_act=False, asked=False)


def _is_sound_ending(end: Settlement, view: View) -> bool:
    return sorted(end.ranking) == list(range(view.room.players)) and tuple(map(len, end.hands)) == view.counts


MESSAGES = Messages(View, get_args(Event), is_sound, holds_its_hand, public, {Laid: read_laid})
