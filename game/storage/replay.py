"""Replays the history's files that the index does not know: a few here, many in a process of their own."""

from __future__ import annotations

import threading
from collections.abc import Callable, Sequence
from enum import Enum
from pathlib import Path
from typing import NamedTuple

from game.bots.workers import WorkerPool
from game.records.files import read_record_bytes
from game.records.record import NewerFormat
from game.records.strict_json import file_bytes
from game.storage.entry import entry_of
from game.storage.index import Row
from game.text.errors import UserError
from game.text.language import Phrase


class Fault(Enum):
    DAMAGED = "damaged"
    NEWER = "newer"
    UNREADABLE = "unreadable"


class Unlisted(NamedTuple):
    fault: Fault
    cause: Phrase | None = None  # of damage


Finding = Row | Unlisted


def examine(path: Path) -> Finding:
    try:
        status = path.stat()
        match = read_record_bytes(file_bytes(path))
        return Row((status.st_size, status.st_mtime_ns), entry_of(match, path.name, status.st_mtime))
    except NewerFormat:
        return Unlisted(Fault.NEWER)
    except UserError as cause:
        return Unlisted(Fault.DAMAGED, cause.phrase)
    except (OSError, OverflowError, ValueError):  # the last two: a file time that is no date
        return Unlisted(Fault.UNREADABLE)


class BackgroundReplay:
    """A thread alone would hold Python's lock for minutes, and the window would stutter throughout."""

    def __init__(self, paths: Sequence[Path], found: Callable[[Path, Finding], None]) -> None:
        self._workers = WorkerPool(niceness=10)
        self._is_stopping = False
        self._thread = threading.Thread(target=self._run, args=(paths, found), name="replay", daemon=True)
        self._thread.start()

    def stop(self) -> None:
        self._is_stopping = True
        self._workers.close()
        self._thread.join()

    def _run(self, paths: Sequence[Path], found: Callable[[Path, Finding], None]) -> None:
        try:
            for path in paths:
                found(path, self._workers.deep(examine, path).result())
        except Exception:
            if not self._is_stopping:  # a closed pool refuses or cancels its jobs
                raise
        finally:
            self._workers.close()
