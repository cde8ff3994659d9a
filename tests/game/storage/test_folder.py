import json
import os
import shutil
import subprocess
import sys
from datetime import datetime
from pathlib import Path
from random import Random

import platformdirs
import pytest
from platformdirs.macos import MacOS
from platformdirs.unix import Unix
from platformdirs.windows import Windows

from game.coach.rating import Marks
from game.coach.report import Report
from game.storage import folder
from game.storage.folder import default_folder
from game.storage.settings import Settings
from game.storage.statistics import summarise
from game.text.language import catalogue
from tests.game.played import finished, mid_round
from tests.game.storage.inspecting import SAMPLES, contents, told, whole_history

STORED = sorted(contents(SAMPLES))
DAMAGE = {
    "empty": lambda data: b"",
    "truncated": lambda data: data[: len(data) // 2],
    "zeroed": lambda data: bytes(len(data)),
    "garbled": lambda data: Random(1).randbytes(len(data)),
    "other json": lambda data: b"[1, 2]",
    "no format": lambda data: data.replace(b'"format": 1', b'"format": "x"'),
}


@pytest.fixture(autouse=True)
def samples(tmp_path):
    shutil.copytree(SAMPLES, tmp_path, dirs_exist_ok=True)


def use_everything(store):
    """Reads every stored file, then writes every one."""
    whole_history(store)
    for game in ("hearts", "hula"):
        summarise(store, game)
        store.save_game(finished(game, id="x"))
        store.save_game(mid_round(game, id="y"))
    store.change_settings(volume=1)
    store.note_report(finished("hula"), 0, Report(1.5, Marks(1, 4), {}, {}))
    store.note_daily("hula", "2027-01-01", 1, 2)
    return store.purse()


def assert_everything_was_kept(store, purse):
    assert (store.settings.volume, store.purse(), store.daily_result("hula", "2027-01-01")) == (
        1,
        purse,
        (1, 2),
    )
    assert all(store.saved_game(game) == mid_round(game, id="y") for game in ("hearts", "hula"))
    assert 1.5 in [each.loss for each in store.round_losses()]


def test_the_samples_of_format_1_still_open(start):
    store = start(clock=lambda: datetime(2026, 12, 20, 22))
    assert store.settings == Settings(
        language="ko",
        name="민준",
        volume=40,
        window_size=(1280, 800),
        felt="claret",
        four_colour=True,
        level="hard",
        options={"hula": {"players": 3, "jokers": True}},
    )
    hearts, hula = store.saved_game("hearts"), store.saved_game("hula")
    assert (hearts.turn, hearts.scores, hula.turn) == (1, (8, 0, 4, 14), 2)
    assert (store.purse(), store.fine(hula)) == (100_090_000_000, 300_000_000)
    assert [
        (e.game, e.level, e.place, e.resigned, e.left, e.assisted, e.purse) for e in whole_history(store)
    ] == [
        ("hula", "easy", 4, True, False, False, 99_790_000_000),
        ("hearts", "easy", 2, False, True, True, None),
        ("hula", "normal", 1, False, False, False, 100_040_000_000),
        ("hearts", "hard", 2, False, False, False, None),
    ]
    assert summarise(store, "hearts").loss_series == (2.5, 0.75)
    assert (store.daily_result("hearts", "2026-12-20"), told(store)) == ((7, 3), [])
    assert store.daily_result("hula", "2026-12-20") == (-40_000_000, None)


@pytest.mark.parametrize("damage", DAMAGE)
@pytest.mark.parametrize("name", STORED)
def test_a_damaged_file_is_set_aside_and_the_game_goes_on(start, tmp_path, name, damage):
    damaged = DAMAGE[damage]((tmp_path / name).read_bytes())
    (tmp_path / name).write_bytes(damaged)
    (tmp_path / f"{name}.damaged-1").write_bytes(b"earlier")
    store = start()
    purse = use_everything(store)
    [notice] = store.take_notices()
    assert (notice.key, notice.values["aside"]) == ("storage.damaged", f"{Path(name).name}.damaged-2")
    assert [(tmp_path / f"{name}.damaged-{n}").read_bytes() for n in (1, 2)] == [b"earlier", damaged]
    store = start()
    assert_everything_was_kept(store, purse)
    assert told(store) == []


@pytest.mark.parametrize(
    ("name", "change"),
    [
        ("purse.json", {"amount": -1}),
        ("purse.json", {"given_up": "1"}),
        ("losses.json", {"rounds": [{"loss": 1}]}),
        ("daily.json", {"results": {"2027-01-01 hula": 3}}),
        ("daily.json", {"results": {"2027-01-01 hula": {"mine": 1, "masters": "2"}}}),
        ("hula.json", json.loads((SAMPLES / "hearts.json").read_bytes())),
    ],
)
def test_json_that_says_nonsense_is_damage_too(start, tmp_path, name, change):
    (tmp_path / name).write_text(json.dumps(json.loads((tmp_path / name).read_bytes()) | change))
    store = start()
    use_everything(store)
    assert told(store) == ["damaged"]


@pytest.mark.parametrize("name", STORED)
def test_a_stray_comma_is_named_with_its_line(start, tmp_path, name):
    (tmp_path / name).write_bytes((tmp_path / name).read_bytes().replace(b'"format": 1,', b'"format": 1,,'))
    store = start()
    use_everything(store)
    [notice] = store.take_notices()
    assert catalogue("en").say(notice).endswith("line 2 has a comma too many.")


def test_a_lost_purse_is_found_again_in_the_history(start, tmp_path):
    (tmp_path / "purse.json").write_bytes(b"")
    assert start().purse() == 100_090_000_000


@pytest.mark.parametrize("name", STORED)
def test_a_newer_file_is_left_untouched_and_play_is_saved_beside_it(start, tmp_path, name):
    (tmp_path / name).write_bytes(b'{"format": 2}')
    store = start()
    purse = use_everything(store)
    assert told(store) == ["newer"]
    assert_everything_was_kept(start(), purse)
    assert (tmp_path / name).read_bytes() == b'{"format": 2}'


def test_a_file_that_cannot_be_read_is_not_written_over(start, tmp_path, monkeypatch):
    def file_bytes(path, read=folder.file_bytes):
        if path.name == "hearts.json":
            raise PermissionError
        return read(path)

    monkeypatch.setattr(folder, "file_bytes", file_bytes)
    store = start()
    use_everything(store)
    assert told(store) == ["unreadable"]
    assert (tmp_path / "hearts.json").read_bytes() == (SAMPLES / "hearts.json").read_bytes()


def test_a_read_only_folder_is_read_and_play_goes_on(start, tmp_path, monkeypatch):
    def refuse(path):
        raise PermissionError

    monkeypatch.setattr(folder, "take_lock", refuse)  # permissions alone would not stop an administrator
    store = start()
    assert store.settings.name == "민준"
    use_everything(store)
    assert (told(store), store.is_saving, store.is_written) == (["cannot_write"], False, True)
    assert store.saved_game("hula") == mid_round("hula", id="y")
    store.close()
    assert contents(tmp_path) == contents(SAMPLES)


def test_a_second_copy_changes_nothing_even_after_the_first_has_gone(start, tmp_path):
    (tmp_path / "hula.json").write_bytes(b"{")
    first, second = start(), start(beside=True)
    assert (told(second), second.is_saving, first.is_saving) == (["second_copy"], False, True)
    first.close()
    before = contents(tmp_path)
    use_everything(second)
    second.close()
    assert contents(tmp_path) == before


def test_a_killed_copy_frees_the_folder_though_its_worker_lives(start, tmp_path):
    script = (
        "import os, sys; from game.storage.store import Store; store = Store(sys.argv[1]);"
        "hasattr(os, 'fork') and os.fork() or print(flush=True); sys.stdin.read(); os._exit(0)"
    )
    pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE}
    with subprocess.Popen([sys.executable, "-c", script, tmp_path], cwd=SAMPLES.parents[2], **pipes) as first:
        first.stdout.readline()
        assert told(start()) == ["second_copy"]
        first.kill()
        first.wait()
        assert told(start()) == []


@pytest.mark.parametrize(
    ("platform", "variable", "inside"),
    [
        ("linux", "UNUSED", ".local/share"),
        ("linux", "XDG_DATA_HOME", "chosen"),
        ("darwin", "UNUSED", "Library/Application Support"),
        ("darwin", "XDG_DATA_HOME", "Library/Application Support"),
        ("win32", "APPDATA", "chosen"),
    ],
)
def test_the_default_folder_is_where_format_1_put_it(monkeypatch, tmp_path, platform, variable, inside):
    monkeypatch.delenv("XDG_DATA_HOME", raising=False)
    monkeypatch.setenv("HOME", str(tmp_path))
    monkeypatch.setenv(variable, str(tmp_path / "chosen"))
    monkeypatch.setattr(
        platformdirs, "PlatformDirs", {"linux": Unix, "darwin": MacOS, "win32": Windows}[platform]
    )
    with monkeypatch.context() as patch:
        patch.setattr(sys, "platform", platform)
        patch.setattr(
            "platformdirs.windows.get_win_folder", lambda name: os.environ[name.removeprefix("CSIDL_")]
        )
        assert default_folder() == tmp_path / inside / "hearts-hula"
