"""What the player has chosen, kept between runs."""

from __future__ import annotations

import os
import re
import sys
from collections.abc import Callable, Mapping
from dataclasses import dataclass, field, fields
from pathlib import Path
from typing import Any

from game.core.options import Options, check_option, option
from game.core.seats import CAST, FACES, LEVELS, USUAL_LEVEL, Seating
from game.core.spec import Game
from game.registry import GAMES
from game.text.errors import UserError
from game.text.language import LANGUAGES
from game.text.names import clean_name

SPEEDS = ("slow", "normal", "fast", "instant")
FELTS = ("forest", "harbour", "claret")
BACKS = ("crimson", "midnight", "jade")
HAND_ORDERS = ("suit", "rank", "suit_descending")
HULA_ORDERS = ("rank", "suit")
LARGEST_WINDOW = 16384
LONGEST_LINK = 300

Report = Callable[[UserError], None]


@dataclass(frozen=True)
class Settings:
    language: str = option("", ("", *LANGUAGES))  # "" follows the system
    name: str = ""
    face: str = option("", ("", *FACES))  # "" takes the one that comes with the seat
    volume: int = option(70, range(101))
    muted: bool = option(False)
    speed: str = option("normal", SPEEDS)
    fullscreen: bool = option(False)
    maximised: bool = option(False)
    window_size: tuple[int, int] = (0, 0)  # (0, 0) lets the game choose
    felt: str = option("forest", FELTS)
    back: str = option("crimson", BACKS)
    four_colour: bool = option(False)
    large_index: bool = option(False)
    reduced_motion: bool = option(False)
    hand_order: str = option("suit", HAND_ORDERS)
    hula_order: str = option("rank", HULA_ORDERS)
    auto_play: bool = option(False)
    counter: bool = option(False)
    warn_costly: bool = option(False)
    table_talk: bool = option(True)  # the computer's characters speak at big moments
    mute_sayings: bool = option(False)
    server: str = ""  # the address of the last one on which a room was made
    uses_server: bool = option(False)
    lessons_offered: bool = option(False)
    level: str = option(USUAL_LEVEL, LEVELS)  # for an opponent that `levels` does not cover
    levels: Mapping[str, tuple[str, ...]] = field(default_factory=dict)  # by game, from the player's left
    options: Mapping[str, dict[str, object]] = field(default_factory=dict)  # by game: the last ones chosen
    rule_sets: object = None  # as stored; `saved_sets.py` reads them when a game is set up

    def opponents(self, game: str) -> tuple[str, ...]:
        """A level for each seat that an opponent may have, from the player's left."""
        return (*self.levels.get(game, ()), *[self.level] * len(CAST))[: len(CAST)]

    def seating(self, game: str, options: Options) -> Seating:
        """For a new game."""
        return Seating.alone(self.opponents(game)[: options.seats - 1], self.name.strip())

    def last_options(self, spec: Game) -> Options:
        return spec.options.read(dict(self.options.get(spec.name, {})))


def read_settings(raw: Mapping[str, object], report: Report = lambda fault: None) -> Settings:
    """One bad value costs that setting alone: it gets its default, and is reported."""
    values: dict[str, Any] = {}
    for each in fields(Settings):
        if each.name in raw and "allowed" in each.metadata:
            try:
                check_option(each, raw[each.name])
                values[each.name] = raw[each.name]
            except UserError as fault:
                report(fault)
    return Settings(
        name=clean_name(raw.get("name")),
        server=server[:LONGEST_LINK] if isinstance(server := raw.get("server"), str) else "",
        levels=_levels(raw.get("levels")),
        window_size=_window_size(raw.get("window_size")),
        options=_last_options(raw.get("options"), report),
        rule_sets=raw.get("rule_sets"),
        **values,
    )


def _levels(raw: object) -> dict[str, tuple[str, ...]]:
    return {
        game: tuple(levels)
        for game, levels in _table(raw).items()
        if isinstance(levels, list | tuple) and all(level in LEVELS for level in levels)
    }


def _window_size(raw: object) -> tuple[int, int]:
    match raw:
        case [int(width), int(height)] if 1 < width <= LARGEST_WINDOW and 1 < height <= LARGEST_WINDOW:
            return width, height
    return 0, 0


def _last_options(raw: object, report: Report) -> dict[str, dict[str, object]]:
    """Only those that their game accepts, so that the menu can rely on them.

    They are tried one by one in the game's own order, in which an option follows any that it needs.
    """
    accepted: dict[str, dict[str, object]] = {}
    for game, options in _table(raw).items():
        if game in GAMES and isinstance(options, dict):
            good = accepted[game] = {}
            for name in filter(options.__contains__, _option_names(game)):
                try:
                    GAMES[game].options.read({**good, name: options[name]})
                    good[name] = options[name]
                except UserError as fault:
                    report(fault)
    return accepted


def merged_settings(stored: Mapping[str, object], beside: Mapping[str, object]) -> dict[str, object]:
    """What was chosen while the file could not be used is the later choice, game by game."""
    by_game = {key: {**_table(stored.get(key)), **_table(beside.get(key))} for key in ("options", "levels")}
    sets, later = _table(stored.get("rule_sets")), _table(beside.get("rule_sets"))
    if later:
        by_game["rule_sets"] = sets | {game: _table(sets.get(game)) | _table(later[game]) for game in later}
    return {**beside, **by_game}


def merged_options(stored: object, chosen: Mapping[str, Mapping[str, object]]) -> dict[str, object]:
    """The chosen games' options replace the stored ones, but for any that only a later version knows."""
    merged = dict(_table(stored))
    for game, options in chosen.items():
        later = {
            key: each for key, each in _table(merged.get(game)).items() if key not in _option_names(game)
        }
        merged[game] = GAMES[game].options.trimmed({**later, **options})
    return merged


def _option_names(game: str) -> list[str]:
    return [each.name for each in fields(GAMES[game].options)]


def _table(raw: object) -> dict[str, object]:
    return raw if isinstance(raw, dict) else {}


def system_language() -> str:
    """The first language in the user's order of preference that the game speaks, else English."""
    codes = (re.split(r"[-_.@]", tag)[0].lower() for tag in _preferred_languages())
    return next((code for code in codes if code in LANGUAGES), "en")


def _preferred_languages() -> list[str]:
    if sys.platform == "win32":
        import ctypes
        import locale

        # The display language, not the region, which only says how dates and money are written.
        return [locale.windows_locale.get(ctypes.windll.kernel32.GetUserDefaultUILanguage(), "")]
    if sys.platform == "darwin" and (languages := _apple_languages()):
        return languages  # a program opened from the Finder has no LANG
    names = ("LC_ALL", "LC_MESSAGES", "LANG")
    in_force = next(filter(None, map(os.environ.get, names)), "")
    return [*os.environ.get("LANGUAGE", "").split(":"), in_force]


def _apple_languages() -> list[str]:
    import plistlib

    try:
        preferences = (Path.home() / "Library/Preferences/.GlobalPreferences.plist").read_bytes()
        return [str(tag) for tag in plistlib.loads(preferences)["AppleLanguages"]]
    except Exception:  # plistlib raises errors of many kinds, and none is a reason not to start
        return []
