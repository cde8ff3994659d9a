"""A room's file: its roll, its record, and a line for each move since. Each line ends in a checksum."""

from __future__ import annotations

import os
import zlib
from collections.abc import Callable
from functools import partial
from pathlib import Path

import msgspec

from game.core.match import Match
from game.net.roll import Roll
from game.records.record import RecordWriter, check_format, read_record
from game.records.strict_json import read_json
from game.storage import disk
from game.text.errors import UserError

Step = Callable[[], None]
# Runs a step off the event loop, again and again until it works, and then calls back on the loop.
Writer = Callable[[Step, Callable[[], None]], None]


class Journal:
    """A room's `MatchStore`. One write is in flight at a time, and takes in all that changed before it."""

    def __init__(self, path: Path, writer: Writer) -> None:
        self.path, self._writer = path, writer
        self.on_written: Callable[[], None] = lambda: None
        self._record = RecordWriter()
        self.roll_text = b""
        self._match: Match | None = None
        self._stored: tuple[bytes, Match | None] = (b"", None)  # as of the last write that was started
        self._is_writing = self._is_removed = False

    @property
    def is_written(self) -> bool:
        return not self._is_writing

    def hold_roll(self, roll: Roll) -> None:
        """For the next write, so that a roll and the game that it belongs with are written together."""
        self.roll_text = msgspec.json.encode(roll)

    def save_roll(self, roll: Roll) -> None:
        self.hold_roll(roll)
        if self.roll_text != self._stored[0]:
            self._write()

    def save_game(self, match: Match) -> None:
        self._match = match
        self._write()

    def remove(self) -> None:
        self._is_removed = True
        self._write()

    def _write(self) -> None:
        if self._is_writing:
            return
        step = partial(disk.remove, self.path) if self._is_removed else self._step()
        self._is_writing, self._stored = True, (self.roll_text, self._match)
        self._writer(step, partial(self._done, self._is_removed))

    def _done(self, was_removal: bool) -> None:
        self._is_writing = False
        has_changed = self.roll_text != self._stored[0] or self._match is not self._stored[1]
        if not was_removal and (has_changed or self._is_removed):
            self._write()
        self.on_written()

    def _step(self) -> Step:
        (roll, before), match = self._stored, self._match
        if roll != self.roll_text or before is None or match is None or not _adds_moves(before, match):
            record = b"null" if match is None else self._record.write(match).replace(b"\n", b"")
            return partial(disk.write, self.path, _sealed(self.roll_text) + b"\n" + _sealed(record))
        start = len(before.rounds[-1].moves)
        new = enumerate(match.rounds[-1].moves[start:], start)
        # The line break comes first, so that a torn line does not take the next one with it.
        lines = [b"\n" + _sealed(f"{number} {seat} {move}".encode()) for number, (seat, move) in new]
        return partial(_append, self.path, b"".join(lines) or b"\n")


def _adds_moves(before: Match, after: Match) -> bool:
    old, new = before.rounds[-1], after.rounds[-1]
    return before.info is after.info and old.deal is new.deal and new.moves[: len(old.moves)] == old.moves


def _append(path: Path, data: bytes) -> None:
    with open(os.open(path, os.O_WRONLY | os.O_APPEND | os.O_CREAT), "wb", buffering=0) as file:
        if file.write(data) < len(data):
            raise OSError("the disk took only a part")
        os.fsync(file.fileno())


def _sealed(line: bytes) -> bytes:
    return b"%b\t%08x" % (line, zlib.crc32(line))


def _unsealed(line: bytes) -> bytes | None:
    text = line.rpartition(b"\t")[0]
    return text if _sealed(text) == line else None


def read_journal(path: Path) -> tuple[Roll, Match | None]:
    """Raises `UserError` or `OSError`. A broken move is passed over only if no whole one depends on it."""
    first, record, *lines = map(_unsealed, (*path.read_bytes().split(b"\n"), b""))
    if first is None or record is None:
        raise UserError("room.damaged_file", line=1 if first is None else 2)
    try:
        raw = msgspec.json.decode(first, type=dict[str, object])
        check_format(raw)
        roll = msgspec.convert(raw, Roll, str_keys=True)
    except msgspec.DecodeError:
        raise UserError("room.damaged_file", line=1) from None
    if record == b"null":
        return roll, None
    match, whole = read_record(read_json(record)), 2
    for index, line in enumerate(lines, 3):
        if line is None:
            continue
        number, seat, move = line.decode().split(maxsplit=2)
        made = len(match.rounds[-1].moves)
        if int(number) > made:
            raise UserError("room.damaged_file", line=whole + 1)
        if int(number) == made:  # a write that failed half way was made again, so a move may stand twice
            match, _ = match.play(int(seat), match.spec.read_move(move))
        whole = index
    return roll, match
