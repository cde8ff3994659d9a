"""Checks that a view from another computer is one that a table of Hearts could show."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import replace
from typing import get_args

from game.core import protocols
from game.core.spec import Messages
from game.hearts.moves import CardsExchanged, Event, TrickTaken
from game.hearts.rules import PASS_SIZE, SEATS
from game.hearts.view import View


def is_sound(view: View, events: Sequence[protocols.Event]) -> bool:
    played = [card for trick in (*view.tricks, view.trick) for card in trick.cards]
    shown = [*view.hand, *played, *(view.passed if view.passing else ())]
    return (
        len(view.totals) == len(view.has_passed) == SEATS
        and len(shown) == len(set(shown))
        and not any(card.is_joker for card in (*shown, *view.passed, *view.received))
        and all(len(trick.cards) == SEATS for trick in view.tricks)
        and len(view.trick.cards) < SEATS
        and min(view.counts) >= 0
        and not (view.passing and (played or not view.pass_offset))
        and all(_fits(event, view) for event in events)
    )


def holds_its_hand(view: View) -> bool:
    return (
        len(view.hand) == view.counts[view.seat]
        and len(view.passed) == PASS_SIZE * view.has_passed[view.seat]
        and len(view.received) == (0 if view.passing else len(view.passed))
    )


def public(view: View) -> View:
    return replace(view, hand=(), passed=(), received=())


def _fits(event: protocols.Event, view: View) -> bool:
    match event:
        case TrickTaken(trick):
            return view.tricks[-1:] == (trick,)
        case CardsExchanged():
            return all(view.has_passed) and not view.played and not set(view.passed) & set(view.hand)
    return True


MESSAGES = Messages(View, get_args(Event), is_sound, holds_its_hand, public)
