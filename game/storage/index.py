"""A cache of the history's entries, one a line, so that ten thousand games need not be replayed.

Lines are only added, and the last one for a file stands. Each starts with its own checksum, so a torn or
garbled line is skipped, and its game is read again from the history.
"""

from __future__ import annotations

import gc
import json
import zlib
from collections.abc import Iterable
from contextlib import suppress
from datetime import date, datetime
from pathlib import Path
from typing import Any, NamedTuple

from game.storage import disk
from game.storage.entry import Entry

INDEX_NAME = "cache/history-2.txt"  # the number rises whenever an entry is worked out differently
_LAYOUT = zlib.crc32(" ".join(Entry.__annotations__).encode())  # a line with other fields fails its checksum

FileStamp = tuple[int, int]  # a file's size, and the time of its last change in nanoseconds


class Row(NamedTuple):
    stamp: FileStamp
    entry: Entry


def read_index(path: Path) -> list[Row]:
    try:
        lines = path.read_bytes().splitlines() if path.is_file() else []
    except OSError:
        return []
    sound = [line[9:] for line in lines if line[:8] == _checksum(line[9:]) and line[9:]]
    was_collecting = gc.isenabled()
    gc.disable()  # collections during so many allocations would double the time, and find no cycle
    try:
        return [_row(*values) for values in json.loads(b"[%b]" % b",".join(sound))]
    finally:
        if was_collecting:
            gc.enable()


def add_to_index(path: Path, rows: Iterable[Row]) -> None:
    path.parent.mkdir(exist_ok=True)
    with open(path, "ab") as file:
        file.write(_lines(rows))


def rewrite_index(path: Path, rows: Iterable[Row]) -> None:
    disk.write(path, _lines(rows))


def remove_other_indexes(path: Path) -> None:
    """Those of earlier versions, which are never read again."""
    with suppress(OSError):
        for other in set(path.parent.glob("history-*.txt")) - {path}:
            other.unlink()


def _checksum(text: bytes) -> bytes:
    return b"%08x" % zlib.crc32(text, _LAYOUT)


def _lines(rows: Iterable[Row]) -> bytes:
    texts = (
        json.dumps([stamp, *vars(entry).values()], default=str, separators=(",", ":")).encode()
        for stamp, entry in rows
    )
    # The line break comes first, so that a torn line does not take the next one with it.
    return b"".join(b"\n%b %b" % (_checksum(text), text) for text in texts)


def _row(stamp: list[int], *values: Any) -> Row:
    file, id, key, game, level, ended, *plain, daily = values
    plain.append(daily and date.fromisoformat(daily))
    entry = Entry(file, id, key, game, level, datetime.fromisoformat(ended), *plain)
    return Row((stamp[0], stamp[1]), entry)
