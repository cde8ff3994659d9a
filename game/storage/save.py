"""The file of one game in progress."""

from __future__ import annotations

from functools import partial
from pathlib import Path

from game.core.match import Match
from game.records.loading import Steps
from game.records.record import RecordWriter, replay_record
from game.storage.folder import Folder
from game.storage.stored_file import StoredFile
from game.storage.writer import Step
from game.text.errors import UserError


class Save:
    def __init__(self, folder: Folder, game: str, file: StoredFile, match: Match | None) -> None:
        self._folder, self._game, self._file, self.match = folder, game, file, match
        self._record = RecordWriter()

    @property
    def name(self) -> str:
        return self._file.path.name

    def keep(self, match: Match) -> None:
        self.match = match
        self._folder.later(self._game, partial(self._write, match), replaceable=True)

    def drop(self) -> None:
        self.match = None
        self._folder.later(self._game, self._file.remove)

    def archive(self, ended: Match, settling: list[Step], target: Path, index: Step) -> None:
        """The ending is saved like any move, and one rename then both counts the game and clears the save.

        After a crash on the way, the next start finds a save that has ended, and does the rest.
        """
        self.match = None
        write, move = partial(self._write, ended), partial(self._move, ended, target)
        self._folder.later(self._game, write, *settling, move, index)

    def _write(self, match: Match) -> None:
        self._file.write(self._record.write(match))

    def _move(self, match: Match, target: Path) -> None:
        self._file.move_out(target, self._record.write(match))


def load_saves(folder: Folder, game: str) -> Steps[list[Save]]:
    """The one to play in, and then any that were saved beside it."""

    def read(raw: object) -> Steps[Match]:
        match = yield from replay_record(raw)
        if match.spec.name != game:
            raise UserError("storage.unsound")
        return match

    return [Save(folder, game, file, match) for file, match in (yield from folder.load(game, read))]


def goes_on_from(later: Match, earlier: Match) -> bool:
    """Whether one is the same game as the other, with all its moves."""
    return (
        later.id == earlier.id
        and len(later.rounds) >= len(earlier.rounds)
        and all(
            (new.deal, new.moves[: len(old.moves)]) == (old.deal, old.moves)
            for new, old in zip(later.rounds, earlier.rounds, strict=False)
        )
    )
