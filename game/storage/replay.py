"""Replays the history's files that the index does not know: a few here, many in a process of their own."""

from __future__ import annotations

import os
import signal
import threading
from collections.abc import Callable, Iterator, Sequence
from contextlib import suppress
from enum import Enum
from pathlib import Path
from typing import Any

from game.records.files import read_record_bytes
from game.records.record import NewerFormat
from game.records.strict_json import file_bytes
from game.storage.entry import entry_of
from game.storage.index import Row
from game.text.errors import UserError


class Fault(Enum):
    DAMAGED = "damaged"
    NEWER = "newer"
    UNREADABLE = "unreadable"


Finding = Row | Fault


def examine(path: Path) -> Finding:
    try:
        status = path.stat()
        match = read_record_bytes(file_bytes(path))
        return Row((status.st_size, status.st_mtime_ns), entry_of(match, path.name, status.st_mtime))
    except NewerFormat:
        return Fault.NEWER
    except UserError:
        return Fault.DAMAGED
    except (OSError, OverflowError, ValueError):  # the last two: a file time that is no date
        return Fault.UNREADABLE


class BackgroundReplay:
    """A thread alone would hold Python's lock for minutes, and the window would stutter throughout."""

    def __init__(self, paths: Sequence[Path], found: Callable[[Path, Finding], None]) -> None:
        self._stopping = threading.Event()
        self._thread = threading.Thread(target=self._run, args=(paths, found), name="replay", daemon=True)
        self._thread.start()

    def stop(self) -> None:
        self._stopping.set()
        self._thread.join()

    def _run(self, paths: Sequence[Path], found: Callable[[Path, Finding], None]) -> None:
        done = 0
        with suppress(OSError, EOFError):
            for finding in self._from_process(paths):
                found(paths[done], finding)
                done += 1
        for path in paths[done:]:  # the process could not start, or was killed
            if self._stopping.is_set():
                return
            found(path, examine(path))

    def _from_process(self, paths: Sequence[Path]) -> Iterator[Finding]:
        import multiprocessing

        context = multiprocessing.get_context("spawn")
        ours, theirs = context.Pipe()
        process = context.Process(target=_examine_all, args=(theirs,), daemon=True)
        with ours:
            with theirs:
                process.start()
            try:
                ours.send(paths)
                while not self._stopping.is_set():
                    if ours.poll(0.05):
                        yield ours.recv()
            finally:
                process.terminate()
                process.join()


def _examine_all(pipe: Any) -> None:
    signal.signal(signal.SIGINT, signal.SIG_IGN)  # Ctrl-C is for the game, which then ends this process
    if hasattr(os, "nice"):
        os.nice(10)
    with suppress(OSError, EOFError):  # the game has gone
        for path in pipe.recv():
            pipe.send(examine(path))
