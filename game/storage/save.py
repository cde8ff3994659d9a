"""The file of one game in progress."""

from __future__ import annotations

from functools import partial
from pathlib import Path

from game.core.match import Match
from game.records.record import RecordWriter, read_record
from game.storage import disk
from game.storage.folder import Folder
from game.storage.writer import Step
from game.text.errors import UserError


class Save:
    def __init__(self, folder: Folder, game: str) -> None:
        self._folder, self._game = folder, game
        self._record = RecordWriter()
        self.match, self._path = folder.load(game, self._read)

    def keep(self, match: Match) -> None:
        self.match = match
        self._folder.later(self._game, partial(self._write, match), replaceable=True)

    def drop(self) -> None:
        self.match = None
        self._folder.later(self._game, partial(disk.remove, self._path))

    def archive(self, ended: Match, settling: list[Step], target: Path, index: Step) -> None:
        """The ending is saved like any move, and one rename then both counts the game and clears the save.

        After a crash on the way, the next start finds a save that has ended, and does the rest.
        """
        self.match = None
        write, move = partial(self._write, ended), partial(self._move, ended, target)
        self._folder.later(self._game, write, *settling, move, index)

    def _read(self, raw: object) -> Match:
        match = read_record(raw)
        if match.spec.name != self._game:
            raise UserError("storage.unsound")
        return match

    def _write(self, match: Match) -> None:
        disk.write(self._path, self._record.write(match))

    def _move(self, match: Match, target: Path) -> None:
        try:
            disk.move(self._path, target)
        except OSError:  # history/ is on another drive, or somebody has removed the save
            disk.write(target, self._record.write(match))
            disk.remove(self._path)
