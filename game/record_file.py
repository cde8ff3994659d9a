"""Records as people pass them around: files and bytes."""

from __future__ import annotations

from pathlib import Path

from game.language import Phrase
from game.match import Match
from game.problem import Problem
from game.record import read_record
from game.strict_json import file_bytes, read_json


def read_record_bytes(data: bytes) -> Match:
    return read_record(read_json(data))


def read_record_file(path: Path | str) -> Match:
    """Raises `Problem`, which names the file and the cause."""
    path = Path(path)
    cause: Problem | Phrase
    try:
        return read_record_bytes(file_bytes(path))
    except Problem as problem:
        cause = problem
    except (FileNotFoundError, NotADirectoryError, ValueError):  # ValueError: a name that no file can have
        cause = Phrase("record.no_such_file")
    except PermissionError:
        cause = Phrase("record.no_permission")
    except OSError as error:
        cause = Phrase("record.unreadable", {"reason": error.strerror})
    raise Problem("record.in_file", name=path.name or str(path), cause=cause)
