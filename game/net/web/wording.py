"""All that a page says before it has a room, or about itself: its labels, and the rooms that it can make."""

from __future__ import annotations

from game.core.cards import DECK, FULL_DECK, JOKERS, RANK_LETTERS, SUITS
from game.core.seats import LEVELS, USUAL_LEVEL
from game.core.spec import Game
from game.net.protocol import PROTOCOL, SAYINGS, Json
from game.registry import GAMES, rule_sets_of
from game.server_settings import CLOCKS
from game.text.language import LANGUAGE_NAMES, Catalogue, catalogue
from game.web.form import fields, named_rules
from game.web.parts import Field, Setting

# The page has every key under `web.page`, and these that it shares with the window.
SHARED_LABELS = (
    *("title", "web.says", "new_game.start", "results.next", "results.standings"),
    *("settings.language", "settings.name"),
    *(f"friends.{name}" for name in ("make", "join", "code", "copy", "copied", "remove", "rematch", "say")),
    *(f"friends.{name}" for name in ("connecting", "reconnecting", "cannot_enter", "ended", "back")),
    *(f"friends.{name}" for name in ("your_turn", "stay", "leave_title", "leave_lobby", "leave_playing")),
    *(f"friends.{name}" for name in ("leave_now", "leave_after")),
)


def wording(longest_name: int) -> Json:
    return {
        "protocol": PROTOCOL,
        "longest_name": longest_name,
        "usual_level": USUAL_LEVEL,
        "deck": [str(each) for each in FULL_DECK],
        "languages": {language: _in(catalogue(language)) for language in LANGUAGE_NAMES},
    }


def _in(words: Catalogue) -> Json:
    own = [key for key in words.texts if key.startswith("web.page.")]
    clocks = [
        Setting(
            words("friends.seconds", seconds=each) if each else words("friends.no_clock"), {"clock": each}
        )
        for each in CLOCKS
    ]
    return {
        "name": LANGUAGE_NAMES[words.language],
        "labels": {key: words.texts[key] for key in (*SHARED_LABELS, *own)},
        "spoken": _spoken(words),
        "sayings": {each: words(f"saying.{each}") for each in SAYINGS},
        "levels": {each: words(f"level.{each}") for each in LEVELS},
        "games": [_game(words, spec) for spec in GAMES.values()],
        "clock": Field("clock", words("friends.clock"), clocks),
    }


def _spoken(words: Catalogue) -> dict[str, str]:
    """How to read out each card and suit that a sentence may hold."""
    suits = {suit: words(f"reason.suit.{suit.name.lower()}") for suit in SUITS}
    ranks = {rank: words(f"web.rank.{letter}") for rank, letter in enumerate(RANK_LETTERS, 2)}
    return {
        **{each.label: words("web.card", rank=ranks[each.rank], suit=suits[each.suit]) for each in DECK},
        **{suit.symbol: name for suit, name in suits.items()},
        JOKERS[0].label: words.name_of(JOKERS[0]),
    }


def _game(words: Catalogue, spec: Game) -> Json:
    sets = rule_sets_of(spec.name)
    return {
        "name": spec.name,
        "label": words(f"{spec.name}.name"),
        "pitch": words(f"{spec.name}.pitch"),
        "options": vars(spec.options()),
        "rooms": named_rules(words, sets),
        "fields": fields(words, sets),
    }
