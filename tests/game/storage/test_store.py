import json
import os
import tempfile
import threading
from datetime import date
from pathlib import Path

import pytest

from game import VERSION
from game.coach.rating import Marks
from game.coach.report import Report
from game.core.seats import Seating
from game.records.files import read_record_file
from game.records.loading import Loading
from game.records.record import record_text, write_record
from game.registry import GAMES
from game.storage import disk
from game.storage.settings import Settings
from tests.game.played import between_rounds, finished, mid_round
from tests.game.storage.inspecting import told

each_game = pytest.mark.parametrize("game", GAMES)


def test_a_first_start_makes_its_folder_and_says_nothing(start, tmp_path):
    store = start(tmp_path / "새 폴더" / "data")
    assert (store.settings, store.saved_game("hula"), store.history()) == (Settings(), None, ())
    assert (store.is_saving, told(store)) == (True, [])


def test_new_games_have_ids_of_their_own_even_with_one_seed(start):
    store, spec = start(), GAMES["hula"]
    first, second = (store.new_game(spec, spec.options(), Seating.alone(["hard"] * 3), 0) for _ in range(2))
    assert first.info.raw["id"] == first.id != second.id
    assert (first.seating.level, first.info.seed, first.rounds) == ("hard", 0, ())


@each_game
def test_a_saved_game_resumes(start, game):
    start().save_game(mid_round(game, id="a"))
    assert start().saved_game(game) == mid_round(game, id="a")


@each_game
def test_a_finished_game_is_counted_once_and_its_save_is_cleared(start, tmp_path, game):
    for _ in range(2):
        store = start()
        for match in (mid_round, finished, finished, mid_round):
            store.save_game(match(game, id="a"))
        assert store.saved_game(game) is None
    [entry] = start().history()
    assert (entry.id, entry.score, entry.left) == ("a", finished(game).scores[0], False)
    assert Loading(start().replay_entry(entry)).finish().rounds == finished(game).rounds
    assert not (tmp_path / f"{game}.json").exists()


@each_game
def test_leaving_is_neither_a_win_nor_a_loss(start, game):
    leading = next(match for seed in range(1, 30) if (match := between_rounds(game, seed)).places[0] == 1)
    start().leave_game(leading)
    [entry] = start().history()
    assert (entry.left, entry.won, entry.resigned, entry.rounds) == (True, False, False, 1)


def test_leaving_before_a_round_has_finished_keeps_nothing(start):
    store, match = start(), mid_round("hearts", id="a").rewound(0, 2)
    store.save_game(match)
    store.leave_game(match)
    assert (start().history(), start().saved_game("hearts")) == ((), None)


def test_a_game_whose_save_another_takes_goes_to_the_history(start):
    store = start()
    store.save_game(between_rounds("hula", id="old"))
    store.save_game(mid_round("hula", 2, id="new"))
    store = start()
    assert ([entry.id for entry in store.history()], store.saved_game("hula").id) == (["old"], "new")


@each_game
def test_a_save_written_by_hand_resumes_and_can_be_finished_again_and_again(start, tmp_path, game):
    for played in (1, 2):
        (tmp_path / f"{game}.json").write_text(record_text(mid_round(game)), encoding="utf-16")
        store = start()
        store.save_game(store.saved_game(game).resign(0))
        assert len(start().history()) == played


def test_a_finished_game_copied_back_as_the_save_is_not_counted_again(start, tmp_path):
    start().save_game(finished("hula", id="a"))
    purse = start().purse()
    (tmp_path / "hula.json").write_bytes((tmp_path / "history/hula-a.json").read_bytes())
    store = start()
    assert (store.saved_game("hula"), len(store.history()), store.purse()) == (None, 1, purse)


def test_saving_does_not_wait_for_the_disk_and_says_when_it_is_done(start, tmp_path, monkeypatch):
    disk_is_ready, write = threading.Event(), disk.write
    monkeypatch.setattr(disk, "write", lambda *what: disk_is_ready.wait(30) and write(*what))
    store = start()
    store.save_game(between_rounds("hearts", id="a"))
    store.save_game(mid_round("hearts", id="a"))
    assert not store.is_written
    disk_is_ready.set()
    store.wait_written()
    assert store.is_written
    assert read_record_file(tmp_path / "hearts.json") == mid_round("hearts", id="a")


def test_settings_are_kept_between_runs(start):
    store = start()
    store.change_settings(name="민준", window_size=(800, 600), options={"hula": {"players": 2}})
    store.change_settings(options={"hearts": {"moon": "subtract"}})
    store.change_settings(volume=0, options={"hearts": {"target": 50}})
    options = {"hula": {"players": 2}, "hearts": {"target": 50}}
    assert (
        store.settings
        == start().settings
        == Settings(name="민준", window_size=(800, 600), volume=0, options=options)
    )


def test_what_a_later_version_added_to_the_settings_survives(start, tmp_path):
    later = {"format": 1, "felt": "sand", "music": True, "options": {"hula": {"teams": 2}, "poker": {}}}
    (tmp_path / "settings.json").write_text(json.dumps(later))
    store = start()
    store.change_settings(options={"hula": {"players": 3}})
    store.close()
    later["options"]["hula"]["players"] = 3
    assert (json.loads((tmp_path / "settings.json").read_text()), store.settings.felt) == (later, "forest")


def test_unknown_keys_of_a_save_reach_the_history(start, tmp_path):
    (tmp_path / "hearts.json").write_text(json.dumps(write_record(mid_round("hearts")) | {"event": ["cup"]}))
    store = start()
    store.save_game(store.saved_game("hearts").resign(0))
    store = start()
    assert Loading(store.replay_entry(store.history()[0])).finish().info.raw["event"] == ["cup"]


def test_a_round_has_one_loss_however_often_and_late_it_is_judged(start):
    store = start()
    old, new = (finished("hearts", id=day, started=f"2026-01-0{day}T10:00") for day in "12")
    for match, index, loss in [(new, 0, 3), (old, 1, 9), (old, 0, 1), (old, 1, 2), (new, 1, float("nan"))]:
        store.note_report(match, index, Report(loss, Marks(1, 4), {}, {}))
    assert [each.loss for each in start().round_losses()] == [1, 2, 3]


def test_masters_result_of_the_day_joins_the_first_attempt_later(start):
    for mine in (9, 0):
        start().note_daily("hearts", "2026-12-25", mine)
    assert start().daily_result("hearts", "2026-12-25") == (9, None)
    for masters in (4, None):
        start().note_daily("hearts", "2026-12-25", 0, masters)
    assert start().daily_result("hearts", "2026-12-25") == (9, 4)


def test_the_first_attempt_at_a_deal_of_the_day_stands(start):
    start().note_daily("hearts", date(2026, 12, 25), 9, 4)
    start().note_daily("hearts", "2026-12-25", 0, 4)
    store = start()
    assert (store.daily_result("hearts", "2026-12-25"), store.daily_result("hula", "2026-12-25")) == (
        (9, 4),
        None,
    )


def test_a_log_holds_the_traceback_and_falls_back_to_the_temporary_folder(start, tmp_path, monkeypatch):
    with pytest.raises(KeyError) as fault:
        {}["카드"]
    log = start(tmp_path / "data").write_log(fault.value)
    assert log.parent == tmp_path / "data" / "logs"
    assert all(
        part in log.read_text(encoding="utf-8") for part in (VERSION, Path(__file__).name, "KeyError: '카드'")
    )
    monkeypatch.setattr(tempfile, "tempdir", str(tmp_path))
    assert start(log).write_log(fault.value).parent == tmp_path
    monkeypatch.setattr(tempfile, "tempdir", os.devnull)
    assert start(log).write_log(fault.value) is None
