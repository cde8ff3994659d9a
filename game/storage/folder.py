"""The data folder itself: who may write to it, how its files are read, and what the player is told."""

from __future__ import annotations

import errno
import os
import sys
from collections import deque
from collections.abc import Callable
from itertools import count
from pathlib import Path
from typing import TypeVar

from filelock import BaseFileLock, FileLock, Timeout

from game.records.record import FORMAT, NewerFormat
from game.records.strict_json import file_bytes, read_json
from game.storage import disk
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

    def load(self, name: str, read: Callable[[object], T]) -> tuple[T | None, Path]:
        """What a file holds, if anything, and the path to save it under from now on.

        A file that must be left as it is gets a stand-in beside it, so that play is still saved.
        """
        for attempt in count():
            path, stand_in = self._variant(name, attempt), self._variant(name, attempt + 1)
            try:
                return read(read_json(file_bytes(path))), path
            except (FileNotFoundError, NotADirectoryError):
                if not os.path.exists(stand_in):
                    return None, path
            except NewerFormat:
                self.tell("newer", name=path.name)
            except UserError:
                if aside := self.set_aside(path):
                    self.tell("damaged", name=path.name, aside=aside.name)
                    return None, path
                self.tell("unreadable", name=path.name)
            except OSError:
                if not os.path.lexists(path):  # the folder itself is closed to us
                    return None, stand_in
                self.tell("unreadable", name=path.name)
        raise AssertionError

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

    def _variant(self, name: str, attempt: int) -> Path:
        return self.path / f"{name}{f'.format-{FORMAT}' * attempt}.json"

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
