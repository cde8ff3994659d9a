"""The one kind of error that a player or a calling program is meant to read."""

from __future__ import annotations

from game.text.language import Catalogue, Phrase, catalogue


class UserError(Exception):
    """A refusal with a cause that can be said in either language. `str` gives it in English."""

    def __init__(self, key: str, /, **values: object) -> None:
        super().__init__(key)
        self.phrase = Phrase(key, {name: _quotable(value) for name, value in values.items()})

    def say(self, words: Catalogue) -> str:
        return words.say(self.phrase)

    def __str__(self) -> str:
        return self.say(catalogue("en"))


_LONGEST_QUOTE = 200


def _quotable(value: object) -> object:
    if isinstance(value, UserError):
        return value.phrase
    if isinstance(value, str):
        # An invisible character is spelled out: it may be the fault, and it upsets terminals and fonts.
        shown = "".join(each if each.isprintable() else ascii(each)[1:-1] for each in value[:_LONGEST_QUOTE])
        return shown + "…" * (len(value) > _LONGEST_QUOTE)
    return value
