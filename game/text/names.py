"""The names of people: as they are stored, and as they stand in a sentence."""

from __future__ import annotations

import unicodedata
from collections.abc import Sequence
from dataclasses import dataclass

from game.text.language import Phrase

LONGEST_NAME = 40


def clean_name(raw: object) -> str:
    if not isinstance(raw, str):
        return ""
    # Fonts raise on control characters and half surrogates, and draw Hangul well only when it is composed.
    drawable = "".join(each for each in raw if unicodedata.category(each) not in ("Cc", "Cs"))
    return unicodedata.normalize("NFC", drawable)[:LONGEST_NAME]


@dataclass(frozen=True)
class SeatName:
    """Stands in a phrase for whoever sits there, since a view holds no names."""

    seat: int


def with_names(phrase: Phrase, names: Sequence[str]) -> Phrase:
    def named(value: object) -> object:
        if isinstance(value, Phrase):
            return with_names(value, names)
        return names[value.seat] if isinstance(value, SeatName) else value

    return Phrase(phrase.key, {key: named(value) for key, value in phrase.values.items()})
