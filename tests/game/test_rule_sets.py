from dataclasses import fields

import pytest

from game.registry import GAMES, rule_sets_of
from game.text.language import LANGUAGES, catalogue

pytestmark = pytest.mark.parametrize("game", GAMES)


def test_the_named_sets_differ_and_begin_with_the_default(game):
    named = list(rule_sets_of(game).named.values())
    assert named[0] == GAMES[game].options() and len(set(named)) == len(named)


def test_every_option_is_offered_once(game):
    offered = [each.name for each in rule_sets_of(game).offered]
    assert sorted(offered) == sorted(each.name for each in fields(GAMES[game].options))


def test_any_value_can_be_chosen_from_any_set(game):
    sets = rule_sets_of(game)
    for options in sets.named.values():
        for option in sets.offered:
            for value in option.values or (False, True):
                assert getattr(options.changed(**option.changes(value)), option.name) == value


@pytest.mark.parametrize("language", LANGUAGES)
def test_each_set_option_and_value_has_its_words(game, language):
    sets, words = rule_sets_of(game), catalogue(language)
    assert all(sets.set_label(words, name) and sets.set_note(words, name) for name in sets.named)
    for option in sets.offered:
        assert sets.label(words, option) and sets.note(words, option)
        assert len({sets.value_label(words, option, each) for each in option.values}) == len(option.values)
