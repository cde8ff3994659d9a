"""A host's process, held to one core together with its workers, and what it uses. Linux only."""

from __future__ import annotations

import os
import re
import subprocess
import sys
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from pathlib import Path

ROOT = Path(__file__).resolve().parents[2]


@dataclass(frozen=True)
class Host:
    pid: int
    url: str

    def processor_seconds(self) -> float:
        """Of all its threads, in the kernel too, but not of its workers."""
        user, system = Path(f"/proc/{self.pid}/stat").read_text().rpartition(")")[2].split()[11:13]
        return (int(user) + int(system)) / os.sysconf("SC_CLK_TCK")

    def peak_megabytes(self) -> float:
        """With its workers."""
        lists = Path(f"/proc/{self.pid}/task").glob("*/children")
        family = [self.pid, *(pid for each in lists for pid in each.read_text().split())]
        statuses = "".join(Path(f"/proc/{pid}/status").read_text() for pid in family)
        return sum(map(int, re.findall(r"VmHWM:\s*(\d+)", statuses))) * 1024 / 1e6


@contextmanager
def pinned(core: int, *arguments: str) -> Iterator[Host]:
    command = ["taskset", "--cpu-list", str(core), sys.executable, *arguments]
    with subprocess.Popen(command, cwd=ROOT, stdout=subprocess.PIPE, stderr=subprocess.DEVNULL) as process:
        try:
            if not (process.stdout and (url := process.stdout.readline().decode().strip())):
                raise SystemExit(f"This did not start: {' '.join(command)}")
            yield Host(process.pid, url)
        finally:
            process.terminate()
