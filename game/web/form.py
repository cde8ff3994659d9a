"""The form with which a page makes a room: a game's named rules, and each of its options."""

from __future__ import annotations

from game.core.rule_sets import Offered, RuleSets
from game.text.language import Catalogue
from game.web.parts import Field, Setting


def named_rules(words: Catalogue, sets: RuleSets) -> list[Setting]:
    """Each sets every option, so nothing is left over from an earlier choice."""
    return [
        Setting(sets.set_label(words, name), vars(options), sets.set_note(words, name))
        for name, options in sets.named.items()
    ]


def fields(words: Catalogue, sets: RuleSets) -> list[Field]:
    return [_field(words, sets, option) for option in sets.offered]


def _field(words: Catalogue, sets: RuleSets, option: Offered) -> Field:
    label = sets.label(words, option)
    if not option.values:
        off_and_on = [Setting("", option.changes(value)) for value in (False, True)]
        return Field(option.name, label, off_and_on, sets.note(words, option), is_switch=True)
    settings = [
        Setting(
            sets.value_label(words, option, value), option.changes(value), sets.note(words, option, value)
        )
        for value in option.values
    ]
    return Field(option.name, label, settings)
