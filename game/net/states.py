"""A table's state on the wire: written by the host, and read back strictly by a client."""

from __future__ import annotations

from dataclasses import fields
from enum import Enum
from functools import cache
from types import UnionType
from typing import TypeVar, cast, get_args, get_origin, get_type_hints

from msgspec.json import encode

from game.core.cards import Card, card
from game.core.info import MOST_MONEY
from game.core.options import Options
from game.core.plain import json_text
from game.core.protocols import Event
from game.core.spec import Game
from game.net.protocol import StateNews
from game.table.messages import Dealt, State, TakenBack
from game.text.errors import UserError
from game.web.parts import Table

T = TypeVar("T")
_NAME_A_SEAT = {"seat", "leader", "owner", "discarder", "first", "turn", "stopper", "penalised", "ranking"}
_LONGEST_LIST = 400


def write_state(state: State, claims: float | None, clock: float | None, page: Table | None = None) -> str:
    """Joined by hand, since most of a view's text is already known from the last move."""
    rest: dict[str, object] = {
        "ask": state.ask,
        "legal": list(map(str, state.legal)),
        "scores": state.scores,
        "round_over": state.round_over,
        "over": state.over,
        "can_take_back": state.can_take_back,
        "assisted": state.is_assisted,
        "claims": claims,
        "clock": clock,
    }
    if page:
        rest["page"] = page
    view, events = json_text(state.view), json_text(state.events)
    return f'{{"type":"state","view":{view},"events":{events},{encode(rest).decode()[1:]}'


def read_state(news: StateNews, spec: Game, options: Options, seat: int | None) -> State:
    """Raises `UserError` for a state that no table of these rules could send to that seat, or to a screen."""
    messages, reader = spec.messages(), _Reader(spec, options)
    known = {kind.__name__: kind for kind in (*messages.events, Dealt, TakenBack)}
    view = reader.read(messages.view, news.view, "view")
    events: tuple[Event, ...] = tuple(
        reader.read(known[name], raw, "events")
        for raw in news.events
        if (name := str(raw.get("type"))) in known
    )
    require(
        len(events) <= _LONGEST_LIST and view.seat == (seat or 0) and messages.is_sound(view, events), "view"
    )
    require(view == messages.public(view) if seat is None else messages.holds_its_hand(view), "view")
    require(Dealt() not in events or len(set(view.counts)) == 1, "events")
    require(len(news.scores) == options.seats and max(map(abs, news.scores)) <= MOST_MONEY, "scores")
    legal = () if news.ask is None else tuple(view.legal)
    require(sorted(map(str, legal)) == sorted(news.legal) and (news.ask is None or bool(legal)), "legal")
    require(news.round_over or not news.over, "over")
    flags = (news.round_over, news.over, news.can_take_back, news.claims is not None, news.assisted)
    return State(view, events, news.ask, legal, news.scores, *flags)


def require(holds: bool, key: str) -> None:
    """Refuses a host's message for what it has under that key."""
    if not holds:
        raise UserError("room.bad_value", key=key)


@cache
def _fields_of(kind: type) -> dict[str, object]:
    hints = get_type_hints(kind)
    return {each.name: hints[each.name] for each in fields(kind)}


class _Reader:
    """The inverse of `json_text`, led by the type annotations."""

    def __init__(self, spec: Game, options: Options) -> None:
        self._options, self._texts = options, {Card: card, **spec.messages().texts}

    def read(self, kind: type[T], raw: object, key: str) -> T:
        return cast("T", self._read(kind, raw, key))

    def _read(self, kind: object, raw: object, key: str) -> object:
        if isinstance(kind, UnionType):
            return self._one_of(get_args(kind), raw, key)
        if get_origin(kind) is tuple and isinstance(raw, list) and len(raw) <= _LONGEST_LIST:
            return tuple(self._read(get_args(kind)[0], each, key) for each in raw)
        if kind is bool and isinstance(raw, bool):
            return raw
        if kind is int and type(raw) is int:
            require(0 <= raw < self._options.seats if key in _NAME_A_SEAT else abs(raw) <= MOST_MONEY, key)
            return raw
        if isinstance(kind, type) and isinstance(raw, str):
            if kind in self._texts:
                return self._texts[kind](raw)
            if issubclass(kind, Enum) and raw.upper() in kind.__members__:
                return kind[raw.upper()]
        if isinstance(kind, type) and isinstance(raw, dict) and hasattr(kind, "__dataclass_fields__"):
            if issubclass(kind, Options):
                # An older host leaves out the options that it does not know.
                sent = {**vars(kind()), **raw}
                require(all(sent[name] == value for name, value in vars(self._options).items()), key)
                return self._options
            return self._build(kind, raw)
        raise UserError("room.bad_value", key=key)

    def _build(self, kind: type, raw: dict[str, object]) -> object:
        return kind(
            **{name: self._read(hint, raw.get(name), name) for name, hint in _fields_of(kind).items()}
        )

    def _one_of(self, kinds: tuple[type, ...], raw: object, key: str) -> object:
        if type(None) in kinds:
            return None if raw is None else self._read(kinds[0], raw, key)
        named = [kind for kind in kinds if isinstance(raw, dict) and raw.get("type") == kind.__name__]
        require(bool(named), key)
        return self._read(named[0], raw, key)
