"""A file that this run has not read is never written over, and what is saved beside it comes back."""

import json
import shutil

import pytest

from game.coach.rating import Marks
from game.coach.report import Report
from game.records.record import record_text
from game.storage import folder
from game.storage.statistics import summarise
from tests.game.played import finished, mid_round, short_course
from tests.game.storage.inspecting import OPENING, SAMPLES, contents, kills_during, told, whole_history

WON = finished("hula", 4, id="20270101-000000-a")


def play_a_while(store):
    store.change_settings(volume=1, options={"hearts": {"target": 50}})
    store.save_game(WON)
    store.note_report(WON, 0, Report(1.5, Marks(1, 4), {}, {}))
    store.note_daily("hula", "2027-01-01", 1, 2)
    store.save_game(mid_round("hearts", id="new"))
    store.wait_written()


def read_everything(store):
    store.purse(), store.round_losses(), store.daily_result("hula", ""), whole_history(store)


def assert_both_runs_are_there(store):
    settings = store.settings
    assert (settings.volume, settings.name, settings.options.keys()) == (1, "민준", {"hearts", "hula"})
    assert store.purse() == 100_090_000_000 + WON.scores[0]
    assert (summarise(store, "hearts").loss_series, summarise(store, "hula").loss_series[-1]) == (
        (2.5, 0.75),
        1.5,
    )
    assert [store.daily_result("hula", day)[0] for day in ("2026-12-20", "2027-01-01")] == [-40_000_000, 1]
    assert len(whole_history(store)) == 5
    assert (store.saved_game("hearts").scores, store.other_save("hearts").rounds) == ((8, 0, 4, 14), 2)


def refusing(patch, *names):
    def file_bytes(path, read=folder.file_bytes):
        if path.name in names:
            raise PermissionError
        return read(path)

    patch.setattr(folder, "file_bytes", file_bytes)


@pytest.fixture
def data(tmp_path):
    return shutil.copytree(SAMPLES, tmp_path / "data")


@pytest.mark.parametrize("could_be_made", [False, True])
def test_a_folder_moved_into_place_during_play_is_left_whole_and_merged_at_the_next_start(
    start, tmp_path, could_be_made
):
    stick = tmp_path / "stick"
    stick.mkdir() if could_be_made else stick.write_text("not plugged in")
    store = start(stick / "data")
    read_everything(store)
    if not could_be_made:
        play_a_while(store)
    shutil.rmtree(stick) if could_be_made else stick.unlink()
    shutil.copytree(SAMPLES, stick / "data")
    if could_be_made:
        play_a_while(store)
    store.close()
    assert contents(SAMPLES).items() <= contents(stick / "data").items()
    assert told(store).count("foreign") == 6
    store = start(stick / "data")
    assert_both_runs_are_there(store)
    assert sorted(told(store)) == ["merged"] * 4 + ["two_saves"]
    store = start(stick / "data")
    assert_both_runs_are_there(store)
    assert told(store) == ["two_saves"]


def test_what_is_played_while_files_are_unreadable_comes_back_once_however_the_merging_is_cut_short(
    start, data
):
    with pytest.MonkeyPatch.context() as patch:
        refusing(patch, *(path.name for path in data.glob("*.json")))
        play_a_while(start(data))

    def next_start():
        store = start(data)
        read_everything(store)
        store.wait_written()

    copies = kills_during(next_start, data)
    assert len(copies) > 12
    for copy in (*copies, data):
        assert_both_runs_are_there(start(copy))
    assert [path.name for path in data.glob("*format-1*")] == ["hearts.format-1.json"]


def test_a_file_changed_by_another_program_keeps_its_changes(start, data):
    store = start(data)
    store.change_settings(volume=1)
    store.wait_written()
    theirs = json.loads((data / "settings.json").read_bytes()) | {"felt": "harbour"}
    (data / "settings.json").write_text(json.dumps(theirs))
    store.change_settings(muted=True)
    assert told(store) == ["foreign"]
    settings = start(data).settings
    assert (settings.felt, settings.muted, settings.volume) == ("harbour", True, 1)


def test_a_save_that_this_run_has_not_read_is_not_removed(start, tmp_path):
    store = start()
    store.save_game(short_course("hearts")[3].with_info(id="a"))
    store.wait_written()
    shutil.copy(SAMPLES / "hearts.json", tmp_path)
    store.leave_game(store.saved_game("hearts"))
    assert start().saved_game("hearts").scores == (8, 0, 4, 14)


def test_a_purse_beside_an_unreadable_one_adds_up_over_several_runs(start, data):
    with pytest.MonkeyPatch.context() as patch:
        refusing(patch, "purse.json", "hula.json")
        for name in "ab":
            start(data).save_game(WON.with_info(id=f"20270101-000000-{name}"))
        start(data).close()
    assert start(data).purse() == 100_090_000_000 + 2 * WON.scores[0]


@pytest.mark.parametrize(
    ("last_game", "began_with"),
    [("20270101-000000-a", 99_790_000_000), ("20261220-192200-a", 100_040_000_000)],
)
def test_a_purse_that_the_first_release_saved_beside_is_merged(start, data, last_game, began_with):
    """It began with the purse of the history's latest game at the time."""
    beside = {"format": 1, "amount": began_with + 50, "last_game": f"hula-{last_game}.json"}
    (data / "purse.format-1.json").write_text(json.dumps(beside))
    assert start(data).purse() == 100_090_000_000 + 50


@pytest.mark.parametrize(
    ("usual", "beside", "kept", "notices"),
    [(None, 9, 9, ["restored"]), (9, 20, 20, ["restored"]), (20, 9, 20, [])],
)
def test_of_two_saves_of_one_game_the_one_that_is_further_on_is_kept(
    start, tmp_path, usual, beside, kept, notices
):
    states = [match.with_info(id="a") for match in short_course("hearts")]
    for name, count in (("hearts.json", usual), ("hearts.format-1.json", beside)):
        if count:
            (tmp_path / name).write_text(record_text(states[count]), encoding="utf-8")
    store = start()
    assert (store.saved_game("hearts"), store.other_save("hearts"), told(store)) == (
        states[kept],
        None,
        notices,
    )
    assert [path.name for path in tmp_path.glob("hearts*")] == ["hearts.json"]


@pytest.mark.parametrize("take_other", [False, True])
def test_of_two_games_the_one_not_chosen_is_left_for_free_with_its_money(start, tmp_path, take_other):
    games = [mid_round("hula", seed, id=f"game-{seed}") for seed in (1, 4)]
    for name, match in zip(("hula.json", "hula.format-1.json"), games, strict=True):
        (tmp_path / name).write_text(record_text(match), encoding="utf-8")
    start().choose_save("hula", take_other)
    store = start()
    [entry] = store.history()
    assert (store.saved_game("hula"), store.other_save("hula")) == (games[take_other], None)
    assert (entry.id, entry.left) == (games[not take_other].id, True)
    assert store.purse() == OPENING + games[0].scores[0] + games[1].scores[0]
