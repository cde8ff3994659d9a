"""A game's options as a player is offered them: a few named sets, and each option on its own."""

from __future__ import annotations

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field

from game.core.options import Options
from game.text.language import Catalogue


@dataclass(frozen=True)
class Offered:
    """One option. With no `values` it is a switch."""

    name: str
    values: Sequence[int | str] = ()
    figure: Callable[[Catalogue, int], str] = lambda words, value: str(value)
    needs: Mapping[object, Mapping[str, object]] = field(default_factory=dict)  # other options, by value

    def changes(self, value: object) -> dict[str, object]:
        """All that choosing the value sets."""
        return {self.name: value, **self.needs.get(value, {})}


@dataclass(frozen=True)
class RuleSets:
    game: str
    named: Mapping[str, Options]  # the first is the default
    groups: Mapping[str, Sequence[Offered]]  # every option, under a heading

    @property
    def offered(self) -> list[Offered]:
        return [each for group in self.groups.values() for each in group]

    def set_label(self, words: Catalogue, name: str) -> str:
        return words(f"{self.game}.room.{name}")

    def set_note(self, words: Catalogue, name: str) -> str:
        return words(f"{self.game}.room.{name}_note")

    def label(self, words: Catalogue, option: Offered) -> str:
        return words(f"{self.game}.option.{option.name}")

    def note(self, words: Catalogue, option: Offered, value: object = None) -> str:
        """What the option means: at that value, if it has a note of its own."""
        key = f"{self.game}.option.{option.name}"
        return words.texts.get(f"{key}_{value}_note") or words(f"{key}_note")

    def value_label(self, words: Catalogue, option: Offered, value: int | str) -> str:
        key = f"{self.game}.option.{option.name}_{value}"
        return words(key) if isinstance(value, str) or key in words.texts else option.figure(words, value)
