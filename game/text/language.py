"""Korean and English text, from the catalogues in `locales/`.

A language is a folder of TOML files whose tables merge into dotted keys. Beside `{name}`, a text may use
`{n:point|points}` for the word that fits a number, and `{name:이/가}` for a value with its Korean particle.
"""

from __future__ import annotations

import string
import tomllib
from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from functools import cache, cached_property
from pathlib import Path
from typing import Protocol, cast

LANGUAGE_NAMES = {"en": "English", "ko": "한국어"}
LANGUAGES = tuple(LANGUAGE_NAMES)
LOCALES = Path(__file__).with_name("locales")
_MENU_FILES = ("screens", "hearts_table", "hula_table", "friends")  # the rest can wait, for a quicker start


@dataclass(frozen=True)
class Phrase:
    """A sentence not yet put into a language. Its values may be phrases too."""

    key: str
    values: Mapping[str, object] = field(default_factory=dict)


@dataclass(frozen=True)
class Figure:
    """An amount in a phrase, which each language writes with its own unit."""

    amount: float
    write: Callable[[float, str], str]


def one_after_another(sentences: Sequence[Phrase]) -> Phrase:
    first, *rest = sentences
    return Phrase("reason.both", {"first": first, "second": one_after_another(rest)}) if rest else first


class Labelled(Protocol):
    """Cards carry a label: a player reads 10♥, not TH."""

    @property
    def label(self) -> str: ...


class Catalogue(string.Formatter):
    def __init__(self, language: str) -> None:
        self.language = language
        self._first_texts = _read(LOCALES / language / f"{name}.toml" for name in _MENU_FILES)

    @cached_property
    def texts(self) -> dict[str, str]:
        return _read(sorted((LOCALES / self.language).glob("*.toml")))

    def __call__(self, key: str, /, **values: object) -> str:
        text = self._first_texts.get(key) or self.texts[key]
        return self.vformat(text, (), values) if "{" in text else text

    def say(self, phrase: Phrase) -> str:
        return self(phrase.key, **phrase.values)

    def name_of(self, thing: Labelled) -> str:
        """Its label, or the word for it where the label is a sign that cannot be read aloud."""
        return self.texts.get(f"label.{thing.label}", thing.label)

    def format_field(self, value: object, format_spec: str) -> str:
        if "|" in format_spec:
            # By the figure as it is written, which may already be text: “−1 point”, but “1.0 points”.
            return format_spec.split("|")[str(value).lstrip("+-−") != "1"]
        shown = self.say(value) if isinstance(value, Phrase) else value
        if isinstance(value, Figure):
            shown = value.write(value.amount, self.language)
        if hasattr(value, "label"):
            shown = self.name_of(cast("Labelled", value))
        if "/" in format_spec:
            return with_particle(str(shown), *format_spec.split("/"))
        return format(shown, format_spec)


@cache
def catalogue(language: str) -> Catalogue:
    return Catalogue(language)


def _read(paths: Iterable[Path]) -> dict[str, str]:
    tables = (tomllib.loads(path.read_text(encoding="utf-8")) for path in paths)
    return {key: text for table in tables for key, text in _flatten(table)}


def _flatten(table: Mapping[str, object], prefix: str = "") -> Iterator[tuple[str, str]]:
    for key, value in table.items():
        if isinstance(value, dict):
            yield from _flatten(value, f"{prefix}{key}.")
        else:
            yield prefix + key, str(value)


_NO_FINAL, _FINAL_M, _FINAL_L = 0, 16, 8  # a syllable's last consonant, in Unicode's order


def with_particle(word: str, after_consonant: str, after_vowel: str) -> str:
    final = _final_consonant(word)
    is_open = final == _NO_FINAL or (final == _FINAL_L and after_consonant == "으로")
    return word + (after_vowel if is_open else after_consonant)


def _final_consonant(word: str) -> int:
    """How the word ends when it is read aloud in Korean."""
    spoken = word.rstrip(" .!?'\")”’").lower()
    last = spoken[-1:]
    if "가" <= last <= "힣":
        return (ord(last) - ord("가")) % 28
    if last in ("1", "7", "8", "l"):
        return _FINAL_L
    return _FINAL_M if spoken.endswith(("0", "3", "6", "m", "n", "ng", "ck")) else _NO_FINAL
