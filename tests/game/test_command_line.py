import json
import os
import re
import signal
import subprocess
import sys
from pathlib import Path

import pytest

from game import VERSION
from game.cli.command_line import run_command_line
from game.cli.launch import Launch
from game.records.record import record_text
from game.storage.folder import default_folder
from tests.game.arena.running import program as outside_program
from tests.game.played import finished, mid_round

MAIN = str(Path(__file__).parents[2] / "main.py")
REQUEST = b'{"record": {"format": 1, "game": "hearts", "rounds": []}}\n'


def launched(*argv):
    launches = []
    assert run_command_line(argv, lambda launch: launches.append(launch) or 7) == 7
    return launches[0]


def program(*argv, python=(), **keywords):
    pipes = dict.fromkeys(("stdin", "stdout", "stderr"), subprocess.PIPE)
    return subprocess.Popen([sys.executable, *python, MAIN, *argv], **pipes, **keywords)


def test_with_no_arguments_nothing_is_chosen():
    assert launched() == Launch(data_dir=default_folder())


def test_every_flag_reaches_the_window():
    flags = "--game hula --level hard --seed -3 --speed instant --lang ko --size 800X600 --fullscreen"
    assert launched(*flags.split(), "--data-dir=~/a") == Launch(
        Path.home() / "a", "hula", ("hard",), -3, "instant", "ko", (800, 600), True
    )


def test_review_reads_its_file_and_takes_flags_on_either_side(tmp_path):
    (tmp_path / "game.json").write_text(record_text(finished("hula")), encoding="utf-16")
    launch = launched("--lang", "ko", "review", str(tmp_path / "game.json"), "--size", "640x480")
    assert (launch.review, launch.lang, launch.size) == (finished("hula"), "ko", (640, 480))


@pytest.mark.parametrize("name", ["받은 게임.json", "game", "review.JSON"])
def test_a_record_dropped_on_the_program_opens_its_review(tmp_path, name):
    (tmp_path / name).write_text(record_text(finished("hula")), encoding="utf-8")
    assert launched(str(tmp_path / name)) == Launch(default_folder(), review=finished("hula"))
    assert launched(str(tmp_path / name), "--seat", "1").seat == 1


def test_a_dropped_file_that_is_no_record_is_refused_in_the_window_as_there_is_no_console(tmp_path, capsys):
    path = tmp_path / "photo.png"
    path.write_bytes(b"\x89PNG")
    assert launched(str(path)) == Launch(default_folder(), refused=path)
    for argv in (["review", str(path)], [str(path), "--json"]):
        assert run_command_line(argv, None) == 2
        assert "photo.png" in capsys.readouterr().err


def test_a_command_is_not_taken_for_a_file_of_the_same_name(tmp_path, monkeypatch, capsys):
    monkeypatch.chdir(tmp_path)
    (tmp_path / "arena").mkdir()
    assert run_command_line(["arena", "--help"], None) == 0
    assert "--deals" in capsys.readouterr().out


def test_each_opponent_can_be_given_a_level():
    assert launched("--level", "easy, Hard,normal").level == ("easy", "hard", "normal")


def test_review_takes_a_seat_and_names_one_that_is_not_at_the_table(tmp_path, capsys):
    path = tmp_path / "game.json"
    path.write_text(record_text(finished("hula")), encoding="utf-8")
    assert launched("review", str(path), "--seat", "2").seat == 2
    for seat in ("4", "-1"):
        assert run_command_line(["review", str(path), "--seat", seat], print) == 2
        assert (
            capsys.readouterr().err
            == f"hearts-hula: --seat: There is no seat {seat}. The seats are 0 to 3.\n"
        )


def test_a_flag_before_arena_is_not_lost(monkeypatch):
    monkeypatch.setattr("game.arena.contest.hold_contest", lambda arguments: (arguments.game, arguments.seed))
    assert run_command_line(["--game", "hula", "--seed", "4", "arena", "easy", "hard"], None) == ("hula", 4)


@pytest.mark.parametrize(
    ("argv", "named"),
    [
        (["--game", "poker"], "poker"),
        (["--level"], "--level"),
        (["--level", "easy,expert"], "expert"),
        (["--level", "easy,"], "--level"),
        (["--level", "easy,easy,easy,easy,easy"], "at most 4"),
        (["--seed", "1.5"], "1.5"),
        (["--seed", "9" * 101], "--seed"),
        (["--size", "800"], "--size"),
        (["--size", "0x600"], "0x600"),
        (["--data-dir", ""], "--data-dir"),
        (["--full"], "--full"),
        (["dance"], "dance"),
        (["engine", "two\nlines"], "two lines"),
        (["review"], "FILE"),
        (["no-such.json"], "no-such.json: There is no such file."),
        (["review", "no-such.json"], "no-such.json: There is no such file."),
        (["review", "no-such.json", "--lang", "ko"], "파일이 없습니다"),
        (["arena", "easy", "--game", "poker"], "poker"),
    ],
)
def test_a_wrong_argument_gets_one_line_that_names_it_and_status_2(capsys, argv, named):
    assert run_command_line(argv, None) == 2
    out, err = capsys.readouterr()
    assert (out, err.count("\n")) == ("", 1)
    assert named in err


@pytest.mark.parametrize(("flag", "shown"), [("--version", VERSION), ("--help", "--data-dir")])
def test_version_and_help_print_and_succeed(capsys, flag, shown):
    assert run_command_line([flag], None) == 0
    assert shown in capsys.readouterr().out


def test_the_engine_answers_at_once_without_pygame_or_the_data_folder(tmp_path):
    with program("engine", "--data-dir", str(tmp_path / "data"), python=("-X", "importtime")) as engine:
        engine.stdin.write(REQUEST)
        engine.stdin.flush()
        assert json.loads(engine.stdout.readline())["over"] is False
        rest, imports = engine.communicate()
    assert (engine.returncode, rest, list(tmp_path.iterdir())) == (0, b"", [])
    assert b"game.cli.engine" in imports
    assert b"pygame" not in imports and b"numpy" not in imports


def test_output_is_utf8_whatever_the_locale():
    with program("--lang", "ko", "review", "x", env={**os.environ, "PYTHONIOENCODING": "ascii"}) as run:
        assert "파일이 없습니다" in run.communicate()[1].decode()


@pytest.mark.parametrize("command", ["review", "engine", "arena"])
def test_json_reads_the_same_through_a_cp949_pipe(tmp_path, command):
    path = tmp_path / "game.json"
    path.write_text(record_text(mid_round("hearts")), encoding="utf-8")
    argv = {
        "review": [str(path), "--json", "--lang", "ko"],
        "engine": [],
        "arena": [
            "--json",
            "--deals",
            "1",
            "--jobs",
            "1",
            "--lang",
            "ko",
            outside_program(tmp_path, ""),
            *["easy"] * 3,
        ],
    }[command]
    with program(command, *argv, env={**os.environ, "PYTHONIOENCODING": "cp949"}) as run:
        printed = run.communicate(REQUEST.replace(b"hearts", "하트♠".encode()))[0]
    assert printed.isascii()
    assert re.search("[가-힣]", str(json.loads(printed.decode("cp949"))))


def test_a_reader_that_goes_away_leaves_no_traceback():
    with program("engine") as engine:
        engine.stdout.close()
        engine.stdin.write(REQUEST)
        engine.stdin.close()
        assert (engine.stderr.read(), engine.wait()) == (b"", 141)


@pytest.mark.skipif(sys.platform == "win32", reason="Ctrl-C cannot be sent to one process")
def test_ctrl_c_leaves_no_traceback():
    # A shell starts its background jobs deaf to Ctrl-C, and their children inherit that.
    with program("engine", preexec_fn=lambda: signal.signal(signal.SIGINT, signal.SIG_DFL)) as engine:
        engine.stdin.write(REQUEST)
        engine.stdin.flush()
        engine.stdout.readline()
        engine.send_signal(signal.SIGINT)
        assert (engine.stderr.read(), engine.wait()) == (b"", 130)
