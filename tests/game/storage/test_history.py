import multiprocessing.context
import os
import shutil
from random import Random

import pytest

from game.records.loading import Loading
from game.records.record import record_text
from game.storage import history, replay
from game.storage.index import INDEX_NAME
from game.text.errors import UserError
from tests.game.played import finished
from tests.game.storage.inspecting import told, whole_history


@pytest.fixture
def entries(start):
    store = start()
    for seed in (1, 2, 3):
        store.save_game(finished("hula", seed, id=f"{seed}", daily="2026-12-25"))
    entries = store.history()
    store.close()
    return entries


@pytest.fixture
def replayed(monkeypatch):
    names = []
    monkeypatch.setattr(history, "PATIENCE_SECONDS", 60)
    monkeypatch.setattr(history, "examine", lambda path: names.append(path.name) or replay.examine(path))
    return names


def test_the_history_is_listed_newest_first_without_replaying(start, entries, replayed):
    assert [entry.id for entry in entries] == ["3", "2", "1"]
    assert (start().history(), replayed) == (entries, [])


@pytest.mark.parametrize(
    ("damage", "lost"),
    [
        (lambda data: b"", 3),
        (lambda data: data[:-9], 1),
        (lambda data: data.replace(b'"normal"', b'"hard"', 1), 1),
        (lambda data: Random(1).randbytes(999), 3),
    ],
)
def test_a_damaged_index_is_mended_from_the_history_once(start, tmp_path, entries, replayed, damage, lost):
    (tmp_path / INDEX_NAME).write_bytes(damage((tmp_path / INDEX_NAME).read_bytes()))
    assert start().history() == start().history() == entries
    assert len(replayed) == lost


def test_files_added_changed_and_removed_by_hand_are_noticed(start, tmp_path, entries, replayed):
    (tmp_path / "history/hula-1.json").unlink()
    (tmp_path / "history/hula-2.json").write_text(record_text(finished("hula", 5, id="changed")))
    (tmp_path / "history/친구.JSON").write_text(
        record_text(finished("hearts", id="added")), encoding="utf-16"
    )
    (tmp_path / "history/._hula-3.json").write_bytes(b"\0\5")
    store = start()
    assert ({entry.id for entry in store.history()}, told(store)) == ({"changed", "3", "added"}, [])
    with pytest.raises(UserError, match="no such file"):
        Loading(store.replay_entry(entries[-1])).finish()


@pytest.mark.parametrize("can_start_a_process", [True, False])
def test_a_lost_index_is_rebuilt_in_the_background(
    start, tmp_path, entries, monkeypatch, can_start_a_process
):
    def refuse(process):
        raise OSError

    shutil.rmtree(tmp_path / "cache")
    for name in "ab":
        (tmp_path / f"history/{name}.json").write_text("{")
    monkeypatch.setattr(history, "PATIENCE_SECONDS", 0)
    if can_start_a_process:
        monkeypatch.setattr(replay, "read_record_bytes", None)  # so that only another process can do it
    else:
        monkeypatch.setattr(multiprocessing.context.SpawnProcess, "start", refuse)
    store = start()
    assert store.history() == ()
    assert (whole_history(store), told(store)) == (entries, ["many_damaged"])
    assert start().history() == entries


def test_a_folder_copied_with_new_times_is_listed_while_it_is_checked(start, tmp_path, entries, monkeypatch):
    for path in (tmp_path / "history").iterdir():
        os.utime(path, (1e9, 1e9))
    monkeypatch.setattr(history, "PATIENCE_SECONDS", 0)
    store = start()
    assert store.history() == entries
    assert store.history_unread


def test_the_index_sheds_the_lines_of_games_that_are_gone(start, tmp_path, entries, monkeypatch):
    monkeypatch.setattr(history, "MOST_DEAD_LINES", 1)
    for seed in (1, 2):
        (tmp_path / f"history/hula-{seed}.json").unlink()
    assert start().history() == start().history() == entries[:1]
    assert (tmp_path / INDEX_NAME).read_bytes().count(b"\n") == 1


def test_a_game_counts_once_however_many_copies_of_it_there_are(start, tmp_path, entries):
    history = tmp_path / "history"
    shutil.copy(history / "hula-1.json", history / "hula-1 (copy).json")
    (history / "a.json").write_text(record_text(finished("hula", 2, id="2").rewound(1, 3)))
    assert whole_history(start()) == entries


def test_records_with_no_id_are_one_game_only_if_their_moves_are_the_same(start, tmp_path):
    (tmp_path / "history").mkdir()
    match = finished("hearts")
    for name, each in {"a": match, "b": match, "c": match.rewound(1, 3).resign(0)}.items():
        (tmp_path / f"history/{name}.json").write_text(record_text(each))
    assert sorted(entry.resigned for entry in whole_history(start())) == [False, True]
