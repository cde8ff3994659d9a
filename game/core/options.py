"""A game's options: a frozen dataclass whose fields say which values they allow."""

from __future__ import annotations

import json
from collections.abc import Mapping, Sequence
from dataclasses import Field, dataclass, field, fields
from typing import Self, TypeVar

from game.text.errors import UserError
from game.text.language import Phrase

T = TypeVar("T")


def option(default: T, allowed: Sequence[object] = (False, True)) -> T:
    return field(default=default, metadata={"allowed": allowed})


def later_option(default: T, allowed: Sequence[object] = (False, True)) -> T:
    """One that format 1's first release does not know, and would refuse."""
    return field(default=default, metadata={"allowed": allowed, "is_later": True})


def check_option(option: Field[object], value: object) -> None:
    allowed = option.metadata["allowed"]
    if type(value) is not type(option.default) or value not in allowed:
        raise UserError(
            "record.bad_option", name=option.name, value=as_json(value), allowed=_describe(allowed)
        )


@dataclass(frozen=True)
class Options:
    def __post_init__(self) -> None:
        for each in fields(self):
            check_option(each, getattr(self, each.name))

    @property
    def seats(self) -> int:
        raise NotImplementedError

    def changed(self, **values: object) -> Self:
        return self.read({**vars(self), **values})

    def write(self) -> dict[str, object]:
        """For a file or a message."""
        return self.trimmed(vars(self))

    @classmethod
    def trimmed(cls, raw: Mapping[str, object]) -> dict[str, object]:
        """Without any later option that has its default."""
        defaults = {each.name: each.default for each in fields(cls) if "is_later" in each.metadata}
        return {name: value for name, value in raw.items() if name not in defaults or value != defaults[name]}

    @classmethod
    def read(cls, raw: object) -> Self:
        if not isinstance(raw, dict):
            raise UserError("record.must_be_object", key="options")
        known = [each.name for each in fields(cls)]
        for name in raw:
            if name not in known:
                raise UserError("record.unknown_option", name=name, known=", ".join(known))
        return cls(**raw)


def as_json(value: object) -> str:
    return json.dumps(value, ensure_ascii=False, default=str)


def _describe(allowed: Sequence[object]) -> Phrase:
    if isinstance(allowed, range):
        key = "record.even_between" if allowed.step == 2 else "record.whole_between"
        return Phrase(key, {"low": allowed[0], "high": allowed[-1]})
    return Phrase("record.one_of", {"choices": ", ".join(map(as_json, allowed))})
