import ctypes
import plistlib
import sys
from dataclasses import fields
from pathlib import Path
from unittest.mock import Mock

import pytest

from game.storage.settings import Settings, read_settings, system_language


@pytest.mark.parametrize("odd", [None, -1, 101, 0.5, [], [1, "2"], [10**6, 10**6], {"hula": 3}])
def test_a_bad_value_costs_that_setting_alone(odd):
    for each in fields(Settings):
        if each.name == "rule_sets":  # kept as stored, so that the list can say what is wrong with it
            continue
        other = {"muted": True} if each.name != "muted" else {"volume": 5}
        assert read_settings({each.name: odd, **other}) == Settings(**other)


def test_one_bad_option_is_named_and_the_games_other_options_stay():
    faults, chosen = [], {"hula_only": True, "rounds": 5000, "jokers": True, "players": 2}
    settings = read_settings({"volume": 500, "options": {"hula": chosen}}, faults.append)
    assert settings.options == {"hula": {"players": 2, "jokers": True, "hula_only": True}}
    assert [str(fault).partition(".")[0] for fault in faults] == [
        "Option “volume” cannot be 500",
        "Option “rounds” cannot be 5000",
    ]


def test_a_name_is_made_fit_to_draw():
    assert read_settings({"name": "\u1106\u1175\u11ab준\x00\n\ud800"}).name == "민준"


def test_last_options_are_offered_only_if_their_game_accepts_them():
    chosen = {"hearts": {"target": 50, "later": 1}, "hula": {"players": 3, "hula_only": True}, "poker": {}}
    assert read_settings({"options": chosen}).options == {"hearts": {"target": 50}, "hula": {"players": 3}}


@pytest.fixture
def system(monkeypatch):
    def system(platform, **variables):
        monkeypatch.setattr(sys, "platform", platform)
        for name in ("LANGUAGE", "LC_ALL", "LC_MESSAGES", "LANG"):
            monkeypatch.setenv(name, variables.get(name, ""))

    return system


@pytest.mark.parametrize(
    ("variables", "language"),
    [
        ({}, "en"),
        ({"LANG": "ko_KR.UTF-8"}, "ko"),
        ({"LANG": "kok_IN"}, "en"),
        ({"LANG": "ko_KR.UTF-8", "LC_ALL": "C"}, "en"),
        ({"LANG": "en_US", "LC_MESSAGES": "ko_KR"}, "ko"),
        ({"LANG": "en_US", "LANGUAGE": "ja:ko:en"}, "ko"),
    ],
)
def test_linux_says_its_language_in_the_environment(system, variables, language):
    system("linux", **variables)
    assert system_language() == language


def test_macos_says_its_language_in_its_preferences(system, monkeypatch, tmp_path):
    system("darwin")
    monkeypatch.setattr(Path, "home", lambda: tmp_path)
    assert system_language() == "en"
    preferences = tmp_path / "Library/Preferences/.GlobalPreferences.plist"
    preferences.parent.mkdir(parents=True)
    preferences.write_bytes(plistlib.dumps({"AppleLanguages": ["ko-KR", "en"]}, fmt=plistlib.FMT_BINARY))
    assert system_language() == "ko"


@pytest.mark.parametrize(("code", "language"), [(0x0412, "ko"), (0x0409, "en"), (0x0457, "en"), (0, "en")])
def test_windows_says_its_display_language_by_number(system, monkeypatch, code, language):
    system("win32", LANG="ko_KR")
    monkeypatch.setattr(
        ctypes, "windll", Mock(**{"kernel32.GetUserDefaultUILanguage.return_value": code}), False
    )
    assert system_language() == language
