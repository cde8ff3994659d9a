"""The new-game sheet's named sets, its options, and the sets that a player saves."""

import json

import pytest

from game.hearts.rules import HouseRules
from game.hula.rules import Room
from game.registry import GAMES, rule_sets_of
from game.storage.saved_sets import saved_sets, with_set
from game.storage.settings import merged_settings
from tests.render.inspecting import shown_text
from tools.driver import match_at
from tools.staged_room import StagedRoom


def push(driver, *names):
    for name in names:
        driver.click(name)


def stored(driver):
    driver.app.store.wait_written()
    return json.loads((driver.app.store.folder / "settings.json").read_text(encoding="utf-8"))


def write_settings(tmp_path, **settings):
    (tmp_path / "data").mkdir()
    (tmp_path / "data/settings.json").write_text(json.dumps({"format": 1, **settings}), encoding="utf-8")


def save_as(driver, name):
    driver.click("save")
    driver.type(name)
    driver.click("ok")


@pytest.mark.parametrize("game", GAMES)
def test_every_named_set_and_every_option_has_a_control(open_window, game):
    driver, sets = open_window((480, 780)), rule_sets_of(game)
    driver.click(f"play:{game}")
    for name, options in sets.named.items():
        driver.click(f"room:{name}")
        assert driver.scene.options == options
    driver.click("options")
    for group, offered in sets.groups.items():
        driver.click(f"group:{group}")
        for option in offered:
            before = getattr(driver.scene.options, option.name)
            own = [each for each in driver.scene.controls.all if each.name.split(":")[0] == option.name]
            driver.click(next(each.name for each in own if each.lit and not (each.chosen and option.values)))
            assert getattr(driver.scene.options, option.name) != before


def test_a_set_saved_under_a_korean_name_is_played_in_the_next_run(open_window):
    driver = open_window((480, 780), lang="ko")
    push(driver, "play:hearts", "options", "group:scoring", "sun", "save")
    push(driver, *(f"key:{key}" for key in "ㅈㅣㅂ"), "ok")
    written = stored(driver)["rule_sets"]["hearts"]["집"]
    assert written["sun"] is True and "passing" not in written
    driver = open_window((480, 780))
    push(driver, "play:hearts", "own", "set:집", "start")
    assert match_at(driver.scene.table).options == HouseRules(sun=True)


def test_a_name_that_is_taken_is_replaced_only_when_the_player_says_so(open_window):
    driver = open_window((480, 780))
    push(driver, "play:hula", "options", "players:3")
    save_as(driver, "Ours")
    push(driver, "options", "players:5")
    save_as(driver, "Ours")
    assert stored(driver)["rule_sets"]["hula"]["Ours"]["players"] == 3
    driver.click("replace")
    assert stored(driver)["rule_sets"]["hula"] == {"Ours": Room(players=5).write()}


def test_sets_with_no_name_are_numbered_and_each_can_be_deleted(open_window):
    driver = open_window((480, 780))
    push(driver, "play:hula", "options", "save", "ok", "options", "save", "ok", "own")
    push(driver, "delete:My rules 1", "keep", "delete:My rules 2", "delete")
    assert list(stored(driver)["rule_sets"]["hula"]) == ["My rules 1"]
    push(driver, "delete:My rules 1", "delete")
    assert stored(driver)["rule_sets"]["hula"] == {} and driver.scene.controls.named("start")


def test_a_room_is_made_with_a_saved_set_from_a_later_page(open_window, tmp_path):
    write_settings(tmp_path, rule_sets={"hula": {str(n): {"players": 5, "rounds": n} for n in range(1, 8)}})
    driver, hellos = open_window((480, 780)), []
    driver.app.router.rooms.dial = lambda find_host, hello: hellos.append(hello) or StagedRoom()
    driver.app.router.rooms.make_room("hula")
    driver.step()
    push(driver, "own", "forward", "set:7", "start")
    assert hellos[0].options == Room(players=5, rounds=7).write()


def test_a_damaged_set_says_why_and_costs_nothing_else(open_window, tmp_path, monkeypatch):
    sets = {"bad": {"players": 9}, "later": {"wild": True}, "\x00😀" * 99: [], "good": {"players": 3}}
    write_settings(tmp_path, felt="claret", rule_sets={"hula": sets, "poker": 1})
    driver = open_window((480, 780))
    push(driver, "play:hula", "own", "set:bad")
    assert "players" in shown_text(driver, monkeypatch)
    push(driver, "ok", "set:good", "options")
    save_as(driver, "new")
    assert stored(driver)["rule_sets"] == {"hula": {**sets, "new": Room(players=3).write()}, "poker": 1}
    assert driver.ui.settings.felt == "claret"


@pytest.mark.parametrize("damaged", [[1], {"hula": [1]}])
def test_what_is_no_table_of_sets_is_listed_as_damaged_and_kept(damaged):
    assert [each.options for each in saved_sets(damaged, GAMES["hula"])] == [None]
    assert with_set(damaged, "hula", "new", Room())["hula"] == {"?": [1], "new": Room().write()}


def test_sets_saved_in_a_stand_in_join_the_stored_ones():
    merged = merged_settings(
        {"rule_sets": {"hula": {"a": {}}, "hearts": {"b": {}}}}, {"rule_sets": {"hula": {"c": {}}}}
    )
    assert merged["rule_sets"] == {"hula": {"a": {}, "c": {}}, "hearts": {"b": {}}}
