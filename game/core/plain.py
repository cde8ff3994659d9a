"""Views and events as JSON, for outside programs and for clients."""

from __future__ import annotations

import json
from collections.abc import Callable
from dataclasses import fields, is_dataclass
from enum import Enum
from functools import cache, lru_cache

from game.core.cards import FULL_DECK, Card
from game.core.options import Options

_CARDS = tuple(f'"{each}"' for each in FULL_DECK)
_KEPT_AS = "_json_text"


def json_text(value: object) -> str:
    """A card is its name, and a dataclass an object with a `type`. All that is passed must be immutable."""
    kind: type = type(value)
    return _writer_for(kind)(value)


def _write_tuple(items: tuple[object, ...]) -> str:
    return f"[{','.join([getattr(each, _KEPT_AS, None) or json_text(each) for each in items])}]"


@cache
def _writer_for(kind: type) -> Callable[..., str]:
    if kind is Card:
        return _CARDS.__getitem__
    if kind is int:
        return str
    if kind in (bool, type(None)):
        return {None: "null", False: "false", True: "true"}.__getitem__
    if kind is tuple:
        return _write_tuple
    if issubclass(kind, Enum):
        return lambda member: json.dumps(member.name.lower())
    if issubclass(kind, tuple):  # a named tuple is a value with a text form, like a card
        return lambda value: json.dumps(str(value))
    if not is_dataclass(kind):
        return json.dumps
    names, opening = [each.name for each in fields(kind)], f'{{"type":"{kind.__name__}"'
    # Each field's last value and its text: the views of one move share most of theirs.
    latest: dict[str, tuple[object, str]] = dict.fromkeys(names, (object(), ""))

    def write(value: object) -> str:
        parts = [opening]
        for name in names:
            item, (known, text) = getattr(value, name), latest[name]
            if item is not known:
                text = f',"{name}":{json_text(item)}'
                latest[name] = (item, text)
            parts.append(text)
        return "".join(parts) + "}"

    def write_once(value: object) -> str:
        """A trick or an event is in every later view of the round, for every seat."""
        kept = vars(value)
        text: str = kept.get(_KEPT_AS) or kept.setdefault(_KEPT_AS, write(value))
        return text

    return lru_cache(maxsize=256)(write) if issubclass(kind, Options) else write_once
