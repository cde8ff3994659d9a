"""Records as people pass them around: files and bytes."""

from __future__ import annotations

from pathlib import Path

from game.core.match import Match
from game.records.loading import Loading, Steps
from game.records.record import read_record, replay_record
from game.records.strict_json import file_bytes, read_json
from game.text.errors import UserError
from game.text.language import Phrase


def read_record_bytes(data: bytes) -> Match:
    return read_record(read_json(data))


def read_record_file(path: Path | str) -> Match:
    """Raises `UserError`, which names the file and the cause."""
    return Loading(replay_file(Path(path))).finish()


def replay_file(path: Path) -> Steps[Match]:
    cause: UserError | Phrase
    try:
        return (yield from replay_record(read_json(file_bytes(path))))
    except UserError as error:
        cause = error
    except (FileNotFoundError, NotADirectoryError, ValueError):  # ValueError: a name that no file can have
        cause = Phrase("record.no_such_file")
    except PermissionError:
        cause = Phrase("record.no_permission")
    except OSError as error:
        cause = Phrase("record.unreadable", {"reason": error.strerror})
    raise UserError("record.in_file", name=path.name or str(path), cause=cause)
