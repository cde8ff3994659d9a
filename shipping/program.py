"""A built program, run as a player would run it: far from the checkout, and with no Python on the path."""

from __future__ import annotations

import os
import subprocess
import sys
import time
from collections.abc import Callable, Iterator, Mapping
from contextlib import contextmanager, suppress
from dataclasses import dataclass
from pathlib import Path

from game.core.match import Match
from game.records.files import read_record_file

PATIENCE = 180.0  # seconds; only a failure ever waits this long
_GLANCE = 0.02


class CheckFailed(Exception):
    pass


def expect(holds: object, otherwise: str) -> None:
    if not holds:
        raise CheckFailed(otherwise)


def comes_true(condition: Callable[[], object], seconds: float = PATIENCE) -> bool:
    deadline = time.monotonic() + seconds
    while not condition():
        if time.monotonic() > deadline:
            return False
        time.sleep(_GLANCE)
    return True


@dataclass(frozen=True)
class Program:
    path: Path
    home: Path  # an empty folder, which takes all that the program writes

    @property
    def data(self) -> Path:
        return self.home / "data"

    @property
    def temporary(self) -> Path:
        return self.home / "temporary"

    def answer(self, *arguments: str, given: str = "") -> str:
        """All that a headless command prints, once it has ended well."""
        ran = subprocess.run(
            [self.path, *arguments],
            input=given,
            capture_output=True,
            encoding="utf-8",
            cwd=self.home,
            env=self._environment({}),
            timeout=PATIENCE,
        )
        expect(
            ran.returncode == 0 and "Traceback" not in ran.stderr,
            f"`{' '.join(arguments)}` ended with status {ran.returncode}: {ran.stderr}",
        )
        return ran.stdout

    @contextmanager
    def running(
        self, *arguments: str, variables: Mapping[str, str], stdout: int = subprocess.DEVNULL
    ) -> Iterator[subprocess.Popen[bytes]]:
        """In a process group of its own, so that its workers can be found, and none outlives the check."""
        with subprocess.Popen(
            [self.path, *arguments, "--data-dir", self.data],
            cwd=self.home,
            env=self._environment(variables),
            stdout=stdout,
            start_new_session=True,
        ) as process:
            try:
                yield process
            finally:
                _end_with_workers(process.pid)
                process.kill()  # should that have failed, or the wait for it would never end

    def saved(self, game: str) -> Match | None:
        path = self.data / f"{game}.json"
        return read_record_file(path) if path.exists() else None

    def expect_no_error_log(self) -> None:
        for log in self.home.rglob("*.log"):
            raise CheckFailed(f"the game wrote an error log:\n{log.read_text('utf-8')}")

    def _environment(self, variables: Mapping[str, str]) -> dict[str, str]:
        self.temporary.mkdir(exist_ok=True)
        return {
            **{name: os.environ[name] for name in ("SYSTEMROOT", "LANG") if name in os.environ},
            **dict.fromkeys(("PATH", "HOME", "USERPROFILE"), str(self.home)),
            **dict.fromkeys(("TMPDIR", "TEMP", "TMP"), str(self.temporary)),
            **variables,
        }


def _end_with_workers(leader: int) -> None:
    if sys.platform == "win32":
        subprocess.run(["taskkill", "/T", "/F", "/PID", str(leader)], capture_output=True)
    else:
        from signal import SIGKILL

        with suppress(ProcessLookupError, PermissionError):  # each says that the group has gone
            os.killpg(leader, SIGKILL)
