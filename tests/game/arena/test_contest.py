import json
import os
import signal
import subprocess
import sys
import time
from io import StringIO

import pytest

from game.arena.progress import ProgressBar
from game.text.language import catalogue
from tests.game.arena.running import ONE_AGAINST_THREE, ROOT, arena, figures, untimed


def test_results_do_not_depend_on_the_number_of_jobs():
    alone, shared = (figures(*ONE_AGAINST_THREE, "--deals", 9, "--jobs", jobs) for jobs in (1, 3))
    assert untimed(alone) == untimed(shared)
    assert (alone["played"], [each["rounds"] for each in alone["entrants"]]) == (9, [36, 108])


def test_another_seed_gives_other_deals():
    one, other = (figures(*ONE_AGAINST_THREE, "--deals", 3, "--seed", seed) for seed in (1, 2))
    assert one["leads"] != other["leads"]


def test_every_point_is_accounted_for():
    entrants = figures(*ONE_AGAINST_THREE, "--deals", 40)["entrants"]
    moons, conceded, queens = (
        sum(e["counts"][key] for e in entrants) for key in ("moons", "moons_conceded", "queens")
    )
    assert moons > 0
    assert (conceded, queens) == (3 * moons, 160)
    assert sum(e["result"]["mean"] * e["rounds"] for e in entrants) == pytest.approx(26 * 160 + 52 * moons)


def test_money_won_is_money_lost():
    entrants = figures("--game", "hula", "--option", "stake=2", *ONE_AGAINST_THREE, "--deals", 3)["entrants"]
    assert entrants[0]["result"]["mean"] == pytest.approx(-3 * entrants[1]["result"]["mean"])
    assert entrants[0]["result"]["mean"] != 0


def test_whole_games_share_out_every_win_ties_included():
    report = figures(*ONE_AGAINST_THREE, "--games", 8, "--option", "target=20")
    assert sum(each["seats"] * each["win_share"]["mean"] for each in report["entrants"]) == pytest.approx(1)
    assert report["entrants"][0]["rounds"] > 8 * 4
    assert report["entrants"][0]["win_share"]["mean"] > 0.25


def test_only_moves_with_a_choice_are_timed():
    (easy,) = figures("easy", "easy", "easy", "easy", "--deals", 1)["entrants"]
    assert 4 < easy["timed_moves"] <= 4 + 52 - 5  # the 2♣ and the last trick are forced


def test_the_table_goes_to_standard_output_and_the_bar_to_standard_error(capsys):
    status, printed = arena(*ONE_AGAINST_THREE, "--games", 2, "--option", "target=1")
    assert (status, "games won by a seat" in printed, "#" in printed) == (0, True, False)
    assert capsys.readouterr().err == f"[{'#' * 30}] 2/2\n"


def test_a_terminal_has_the_bar_redrawn_in_place(monkeypatch):
    now, terminal = [0.0], StringIO()
    terminal.isatty = lambda: True
    monkeypatch.setattr(time, "monotonic", lambda: now[0])
    bar = ProgressBar(30, 5, terminal, catalogue("en"))
    now[0] = 20.0
    bar.advance(10)
    assert terminal.getvalue().split("\r")[-1].rstrip() == f"[{'#' * 10}{'-' * 20}] 10/30  0:01:20 left"


@pytest.mark.skipif(sys.platform == "win32", reason="sends Ctrl-C as a POSIX terminal does")
@pytest.mark.parametrize("jobs", ["1", "2"])
def test_ctrl_c_reports_what_is_done(tmp_path, jobs):
    kept = tmp_path / "run.jsonl"
    with subprocess.Popen(
        [
            sys.executable,
            "main.py",
            "arena",
            *ONE_AGAINST_THREE,
            "--deals=100000",
            "--json",
            f"--jobs={jobs}",
            f"--checkpoint={kept}",
        ],
        cwd=ROOT,
        stdout=subprocess.PIPE,
        stderr=subprocess.PIPE,
        text=True,
        start_new_session=True,
        preexec_fn=lambda: signal.signal(signal.SIGINT, signal.SIG_DFL),  # a background job ignores it
    ) as run:
        while run.poll() is None and not (kept.exists() and kept.read_text().count("\n") > 3):
            time.sleep(0.02)
        os.killpg(run.pid, signal.SIGINT)
        printed, complaints = run.communicate(timeout=60)
    assert (run.returncode, "Traceback" in complaints) == (130, False)
    assert 2 <= json.loads(printed)["played"] < 100_000


def test_no_more_jobs_are_started_than_the_machine_can_use(monkeypatch, capsys):
    started = []

    def share_out(service, numbers, count):
        started.append(count)
        yield from ()

    monkeypatch.setattr("game.arena.contest.cores", lambda: 2)
    monkeypatch.setattr("game.arena.workers.share_out", share_out)
    for deals in (3, 10**9):
        arena(*ONE_AGAINST_THREE, "--deals", deals, "--jobs", 10**9)
    assert started == [3, 8]
    assert capsys.readouterr().err.count("Running 8 jobs") == 1


def test_the_bar_gives_the_time_left_of_the_longest_run(monkeypatch):
    now, log = [0.0], StringIO()
    monkeypatch.setattr(time, "monotonic", lambda: now[0])
    bar = ProgressBar(10**12, 0, log, catalogue("ko"))
    now[0] = 3600.0
    bar.advance(1)
    assert "999,999,999,999:00:00 남음" in log.getvalue()
