"""From the menu to the last scoreboard, through the real loop, with one device at a time."""

import pytest

from game.record_file import read_record_file
from tests.render.players import PLAYERS, ByFinger, play_to_the_end


def open_for(open_stage, player_kind, **flags):
    stage = open_stage((480, 800) if player_kind is ByFinger else (1000, 660), **flags)
    return stage, player_kind(stage)


def assert_kept(stage, match):
    stage.app.store.wait_written()
    folder = stage.app.store.folder
    [kept] = (folder / "history").glob("*.json")
    assert read_record_file(kept).rounds == match.rounds
    assert not (folder / f"{match.rules.name}.json").exists()
    assert [entry.place for entry in stage.app.store.history()] == [match.places[0]]


@pytest.mark.parametrize("player_kind", PLAYERS)
def test_a_whole_game_of_hearts(open_stage, player_kind):
    stage, player = open_for(open_stage, player_kind)
    player.push("play:hearts")
    player.push("start")
    match = play_to_the_end(player)
    assert max(match.scores) >= 100
    assert_kept(stage, match)


@pytest.mark.parametrize("room", ["classic", "battle", "jokers", "two_player"])
@pytest.mark.parametrize("player_kind", PLAYERS)
def test_a_whole_game_of_hula(open_stage, player_kind, room):
    stage, player = open_for(open_stage, player_kind, seed=PLAYERS.index(player_kind))
    for name in ("play:hula", f"room:{room}", "start"):
        player.push(name)
    match = play_to_the_end(player)
    assert match.options == match.rules.rooms[room]
    assert len(match.rounds) == 10
    assert_kept(stage, match)
    assert stage.app.store.purse() == 100_000_000_000 + match.scores[0]


@pytest.mark.parametrize("game", ["hearts", "hula"])
def test_the_pace_changes_no_move(open_stage, game):
    played = []
    for speed in ("instant", "fast"):
        stage, player = open_for(open_stage, PLAYERS[2], speed=speed)
        stage.app.change_settings(options={"hearts": {"target": 1}, "hula": {"rounds": 2, "battle": True}})
        player.push(f"play:{game}")
        player.push("start")
        played.append(play_to_the_end(player).rounds)
    assert played[0] == played[1]
