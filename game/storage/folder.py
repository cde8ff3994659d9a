"""The data folder itself: who may write to it, how its files are read, and what the player is told."""

from __future__ import annotations

import errno
import os
import re
import sys
from collections import deque
from collections.abc import Callable
from contextlib import suppress
from itertools import count
from pathlib import Path
from typing import TypeVar

from filelock import BaseFileLock, FileLock, Timeout

from game.records.loading import Steps
from game.records.record import NewerFormat
from game.records.strict_json import file_bytes, read_json
from game.storage import disk
from game.storage.stored_file import STAND_IN, StoredFile, stand_in_for
from game.storage.writer import Step, Writer
from game.text.errors import UserError
from game.text.language import Phrase

T = TypeVar("T")
FOLDER_NAME = "hearts-hula"


class Taken(Exception):
    """Another copy of the game holds the folder."""


def default_folder() -> Path:
    from platformdirs import user_data_path

    if sys.platform == "darwin":
        os.environ.pop("XDG_DATA_HOME", None)  # platformdirs would follow it, away from what is stored
    return user_data_path(FOLDER_NAME, appauthor=False, roaming=True)


def take_lock(folder: Path) -> BaseFileLock:
    """The system frees it when this process ends, however it ends. Raises `Taken` or `OSError`."""
    lock = FileLock(folder / "lock", blocking=False, thread_local=False)
    try:
        lock.acquire()
    except Timeout as error:
        raise Taken from error
    return lock


class Folder:
    def __init__(self, path: Path) -> None:
        self.path = path
        self.is_saving = True
        self.writer = Writer(self._claim, self._report)
        self._notices: deque[Phrase] = deque()  # filled from any thread
        self._lock: BaseFileLock | None = None
        self._is_second_copy = False
        try:
            self._claim()
        except (Taken, OSError) as error:
            self._report(error)

    def tell(self, key: str, **values: object) -> None:
        self._notices.append(UserError(f"storage.{key}", **values).phrase)

    def take_notices(self) -> list[Phrase]:
        return [self._notices.popleft() for _ in range(len(self._notices))]

    def later(self, lane: str, *steps: Step, replaceable: bool = False) -> None:
        if not self._is_second_copy:
            self.writer.add(lane, *steps, replaceable=replaceable)

    def load(self, name: str, read: Callable[[object], Steps[T]]) -> Steps[list[tuple[StoredFile, T | None]]]:
        """First the file to save in, with what it holds, if anything. Then each stand-in that is in use.

        A file that must be left as it is, being newer or unreadable, is passed over for its stand-in.
        """
        found: list[tuple[StoredFile, T | None]] = []
        path, longest = self.path / f"{name}.json", self._longest_name(name)
        while not found or len(path.name) <= longest:
            opened = yield from self._open(path, read)
            if opened and (not found or opened[1] is not None):
                found.append(opened)
            path = stand_in_for(path)
        return found

    def set_aside(self, path: Path) -> Path | None:
        """Renames a damaged file to a name that is free. None if this copy may not, or cannot."""
        if self._lock is None:
            return None
        names = (path.with_name(f"{path.name}.damaged-{number}") for number in count(1))
        aside = next(name for name in names if not os.path.lexists(name))
        try:
            disk.move(path, aside)
        except OSError:
            return None
        return aside

    def close(self) -> None:
        self.writer.close()
        if self._lock is not None:
            self._lock.release()
        self._lock, self.is_saving = None, False

    def _longest_name(self, name: str) -> int:
        """Of the stand-ins for that file. Each stand-in's name is longer than the one before."""
        with suppress(OSError):
            pattern = rf"{name}({re.escape(STAND_IN)})+\.json"
            return max(
                (len(each) for each in os.listdir(self.path) if re.fullmatch(pattern, each)), default=0
            )
        return 0

    def _open(
        self, path: Path, read: Callable[[object], Steps[T]]
    ) -> Steps[tuple[StoredFile, T | None] | None]:
        """None for a file that must be left as it is."""
        try:
            data = file_bytes(path)
            return StoredFile(path, data, self._tell_foreign), (yield from read(read_json(data)))
        except NewerFormat:
            self.tell("newer", name=path.name)
            return None
        except UserError as cause:
            if aside := self.set_aside(path):
                self.tell("damaged", name=path.name, aside=aside.name, cause=cause)
        except OSError:
            pass
        if os.path.lexists(path):
            self.tell("unreadable", name=path.name)
            return None
        return StoredFile(path, None, self._tell_foreign), None

    def _tell_foreign(self, path: Path) -> None:
        self.tell("foreign", name=path.name)

    def _claim(self) -> None:
        # A second copy stays one even after the first has gone: what it read at its start is stale by then.
        if self._is_second_copy:
            raise Taken
        if self._lock is None:
            self._lock = take_lock(self.path)

    def _report(self, error: Exception | None) -> None:
        if isinstance(error, Taken):
            if not self._is_second_copy:
                self.tell("second_copy")
            self._is_second_copy = True
        elif error is None:
            if not self.is_saving:
                self.tell("saving_again")
        elif self.is_saving:
            is_full = isinstance(error, OSError) and error.errno in (errno.ENOSPC, errno.EDQUOT)
            self.tell("disk_full" if is_full else "cannot_write", folder=str(self.path))
        self.is_saving = error is None
