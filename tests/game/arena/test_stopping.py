"""A run that is told to stop ends its outside programs, and reports what it has finished."""

import json
import os
import signal
import subprocess
import sys
import time
from contextlib import contextmanager, suppress

import pytest

from game.bots.signals import Stopped, catching, interruptible, uninterrupted
from tests.game.arena.running import OTHERS, ROOT, program

pytestmark = pytest.mark.skipif(sys.platform == "win32", reason="sends POSIX signals")

# It plays two deals, and then neither answers nor heeds the end of its input.
STUBBORN = """
import json, os, sys, time
for line in sys.stdin:
    request = json.loads(line)
    if request["view"]["round_index"] >= 2:
        break
    print(request["legal"][0], flush=True)
open(f"{__file__}.{os.getpid()}", "w").close()
time.sleep(120)
"""


def programs_in(folder):
    return [int(path.suffix[1:]) for path in folder.glob("*.py.*")]


def is_running(process):
    with suppress(ProcessLookupError):
        os.kill(process, 0)
        return True
    return False


@contextmanager
def stalled_run(folder, jobs, ignored=(), stderr=subprocess.PIPE):
    def prepare():
        for number in (signal.SIGINT, signal.SIGHUP, signal.SIGTERM):
            signal.signal(number, signal.SIG_IGN if number in ignored else signal.SIG_DFL)
        if os.isatty(2):
            os.login_tty(os.dup(2))  # makes it the run's own terminal, and its standard output too
            os.dup2(report.fileno(), 1)
        else:
            os.setsid()

    words = [program(folder, STUBBORN), *OTHERS, "--deals=1000000000", "--timeout=100", f"--jobs={jobs}"]
    command = [sys.executable, "main.py", "arena", "--json", *words]
    with (
        (folder / "report").open("w") as report,
        subprocess.Popen(command, cwd=ROOT, stdout=report, stderr=stderr, preexec_fn=prepare) as run,
    ):
        try:
            while run.poll() is None and len(programs_in(folder)) < jobs:
                time.sleep(0.02)
            yield run
            run.wait(60)
            assert len(programs_in(folder)) == jobs
            assert not any(map(is_running, programs_in(folder)))
        finally:
            run.kill()
            for process in filter(is_running, programs_in(folder)):
                os.kill(process, signal.SIGKILL)
        assert not run.stderr or b"Traceback" not in run.stderr.read()
    assert 1 <= json.loads((folder / "report").read_text())["played"] <= 4


@pytest.mark.parametrize("jobs", [1, 2])
@pytest.mark.parametrize(
    ("name", "send"), [("SIGTERM", "kill"), ("SIGTERM", "killpg"), ("SIGHUP", "killpg"), ("SIGINT", "killpg")]
)
def test_a_signal_ends_every_program_and_the_report_is_printed(tmp_path, name, send, jobs):
    number = getattr(signal, name)
    with stalled_run(tmp_path, jobs) as run:
        for _ in range(2):  # the second arrives while the programs are being ended
            getattr(os, send)(run.pid, number)
            time.sleep(0.1)
    assert run.returncode == 128 + number


@pytest.mark.parametrize("jobs", [1, 2])
def test_closing_the_terminal_ends_every_program_and_the_report_reaches_its_file(tmp_path, jobs):
    window, terminal = os.openpty()
    with stalled_run(tmp_path, jobs, stderr=terminal) as run:
        os.close(terminal)
        os.close(window)
    assert run.returncode == 128 + signal.SIGHUP


def test_a_run_under_nohup_outlasts_its_terminal(tmp_path):
    with stalled_run(tmp_path, 1, ignored=[signal.SIGHUP]) as run:
        os.killpg(run.pid, signal.SIGHUP)
        os.killpg(run.pid, signal.SIGTERM)
    assert run.returncode == 128 + signal.SIGTERM


def test_a_signal_waits_for_a_step_that_must_be_finished():
    done, before = [], signal.getsignal(signal.SIGTERM)
    with catching([signal.SIGTERM]), pytest.raises(Stopped), interruptible():
        with uninterrupted():
            signal.raise_signal(signal.SIGTERM)
            done.append("the step")
        done.append("the next")
    assert done == ["the step"]
    assert signal.getsignal(signal.SIGTERM) == before
