"""From the menu to the last scoreboard, through the real loop, with one device at a time."""

import pytest

from game.records.files import read_record_file
from tests.render.players import PLAYERS, ByFinger, play_to_the_end

pytestmark = pytest.mark.soak


def open_for(open_window, player_kind, **flags):
    driver = open_window((480, 800) if player_kind is ByFinger else (1000, 660), **flags)
    return driver, player_kind(driver)


def assert_kept(driver, match):
    driver.app.store.wait_written()
    folder = driver.app.store.folder
    [kept] = (folder / "history").glob("*.json")
    assert read_record_file(kept).rounds == match.rounds
    assert not (folder / f"{match.spec.name}.json").exists()
    assert [entry.place for entry in driver.app.store.history()] == [match.places[0]]


@pytest.mark.parametrize("player_kind", PLAYERS)
def test_a_whole_game_of_hearts(open_window, player_kind):
    driver, player = open_for(open_window, player_kind)
    player.push("play:hearts")
    player.push("start")
    match = play_to_the_end(player)
    assert max(match.scores) >= 100
    assert_kept(driver, match)


@pytest.mark.parametrize("room", ["classic", "battle", "jokers", "two_player"])
@pytest.mark.parametrize("player_kind", PLAYERS)
def test_a_whole_game_of_hula(open_window, player_kind, room):
    driver, player = open_for(open_window, player_kind, seed=PLAYERS.index(player_kind))
    for name in ("play:hula", f"room:{room}", "start"):
        player.push(name)
    match = play_to_the_end(player)
    assert match.options == match.spec.rooms[room]
    assert len(match.rounds) == 10
    assert_kept(driver, match)
    assert driver.app.store.purse() == 100_000_000_000 + match.scores[0]


@pytest.mark.parametrize("game", ["hearts", "hula"])
def test_the_pace_changes_no_move(open_window, game):
    played = []
    for speed in ("instant", "fast"):
        driver, player = open_for(open_window, PLAYERS[2], speed=speed)
        driver.ui.change_settings(options={"hearts": {"target": 1}, "hula": {"rounds": 2, "battle": True}})
        player.push(f"play:{game}")
        player.push("start")
        played.append(play_to_the_end(player).rounds)
    assert played[0] == played[1]
