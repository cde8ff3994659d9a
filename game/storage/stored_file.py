"""A file of the data folder that is changed only while it holds what this run last read or wrote there."""

from __future__ import annotations

import os
from collections.abc import Callable
from pathlib import Path

from game.core.match import Match
from game.records.record import FORMAT, record_text
from game.storage import disk

STAND_IN = f".format-{FORMAT}"


def stand_in_for(path: Path) -> Path:
    """Where to save in place of a file that must be left as it is."""
    return path.with_name(f"{path.stem}{STAND_IN}{path.suffix}")


def free_name(path: Path) -> Path:
    while os.path.lexists(path):
        path = stand_in_for(path)
    return path


def write_new_record(path: Path, match: Match) -> None:
    """Beside whatever has that name already."""
    disk.write(free_name(path), record_text(match).encode())


class StoredFile:
    """Its methods are steps for the writer's thread, and raise `OSError`."""

    def __init__(self, path: Path, seen: bytes | None, on_foreign: Callable[[Path], None]) -> None:
        self.path, self._seen, self._on_foreign = path, seen, on_foreign
        self.has_stepped_aside = False

    def step_aside_if_foreign(self) -> None:
        """Moves to a stand-in if something else has put a file here, as when a stick is plugged in late."""
        if self._is_foreign():
            self._on_foreign(self.path)
            self.path, self._seen, self.has_stepped_aside = free_name(self.path), None, True

    def write(self, data: bytes) -> None:
        self.step_aside_if_foreign()
        disk.write(self.path, data)
        self._seen = data

    def remove(self) -> None:
        if not self._is_foreign():
            disk.remove(self.path)

    def move_out(self, target: Path, data: bytes) -> None:
        """One rename where that can be done. `data` is what was last written."""
        target = free_name(target)
        try:
            if not self._is_foreign():
                disk.move(self.path, target)
                return
        except OSError:  # the target is on another drive, or somebody has removed the file
            pass
        disk.write(target, data)
        self.remove()

    def _is_foreign(self) -> bool:
        try:
            size = self.path.stat().st_size
            return self._seen is None or size != len(self._seen) or self.path.read_bytes() != self._seen
        except (FileNotFoundError, NotADirectoryError):
            return False
