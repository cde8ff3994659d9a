"""A game's options: a frozen dataclass whose fields say which values they allow."""

from __future__ import annotations

import json
from collections.abc import Sequence
from dataclasses import dataclass, field, fields
from typing import Self, TypeVar

from game.language import Phrase
from game.problem import Problem

T = TypeVar("T")


def option(default: T, allowed: Sequence[object] = (False, True)) -> T:
    return field(default=default, metadata={"allowed": allowed})


@dataclass(frozen=True)
class Options:
    def __post_init__(self) -> None:
        for spec in fields(self):
            value, allowed = getattr(self, spec.name), spec.metadata["allowed"]
            if type(value) is not type(spec.default) or value not in allowed:
                raise Problem(
                    "record.bad_option", name=spec.name, value=as_json(value), allowed=_describe(allowed)
                )

    @classmethod
    def read(cls, raw: object) -> Self:
        if not isinstance(raw, dict):
            raise Problem("record.must_be_object", key="options")
        known = [spec.name for spec in fields(cls)]
        for name in raw:
            if name not in known:
                raise Problem("record.unknown_option", name=name, known=", ".join(known))
        return cls(**raw)


def as_json(value: object) -> str:
    return json.dumps(value, ensure_ascii=False, default=str)


def _describe(allowed: Sequence[object]) -> Phrase:
    if isinstance(allowed, range):
        key = "record.even_between" if allowed.step == 2 else "record.whole_between"
        return Phrase(key, {"low": allowed[0], "high": allowed[-1]})
    return Phrase("record.one_of", {"choices": ", ".join(map(as_json, allowed))})
