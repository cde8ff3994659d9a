"""The finished games: one record each in history/, listed through the index."""

from __future__ import annotations

import os
import re
import threading
import time
from contextlib import suppress
from functools import partial
from pathlib import Path

from game.core.info import MatchInfo
from game.core.match import Match
from game.records.files import replay_file
from game.records.loading import Steps, at_once
from game.records.record import write_record
from game.records.strict_json import file_bytes, read_json
from game.storage.entry import Entry, entry_of
from game.storage.folder import Folder
from game.storage.index import (
    INDEX_NAME,
    FileStamp,
    Row,
    add_to_index,
    read_index,
    remove_other_indexes,
    rewrite_index,
)
from game.storage.replay import BackgroundReplay, Fault, Finding, Unlisted, examine
from game.text.errors import UserError

# What may be replayed while the player waits. The rest goes to the background.
PATIENCE_SECONDS = 0.1
PATIENCE_BYTES = 100_000
MOST_DEAD_LINES = 1000
MOST_PEEKS = 20
FILES_A_REVISION = 100


def file_name(match: Match) -> str:
    return f"{match.spec.name}-{match.id}.json"


class History:
    """Touches the disk only when first asked for its entries."""

    def __init__(self, folder: Folder) -> None:
        self.path = folder.path / "history"
        self.unread = 0
        self.revision = 0  # rises when the entries have changed enough to be worth showing again
        self._folder = folder
        self._index = folder.path / INDEX_NAME
        self._recent: dict[str, Match] = {}  # ended in this run, and perhaps not on the disk
        self._entries: dict[str, Entry] = {}
        self._listing: tuple[Entry, ...] | None = None
        self._faults: list[tuple[Path, Unlisted]] = []
        self._replay: BackgroundReplay | None = None
        self._is_open = False
        self._guard = threading.RLock()

    def holds(self, match: Match) -> bool:
        name = file_name(match)
        return name in self._recent or os.path.lexists(self.path / name)

    def has_copy_of(self, match: Match) -> bool:
        return self._peek(file_name(match)) == write_record(match)

    def last_purse(self, game: str, before: str) -> int | None:
        """As the latest game noted it, or the latest before the file of that name. Our ids sort by date."""
        names = []
        with suppress(OSError):
            names = [
                name for name in os.listdir(self.path) if re.fullmatch(rf"{game}-\d{{8}}-.*\.json", name)
            ]
        names = sorted((name for name in names if not before or name < before), reverse=True)
        return next(filter(None, (MatchInfo(self._peek(name)).purse for name in names[:MOST_PEEKS])), None)

    def add(self, match: Match) -> None:
        with self._guard:
            self._recent[file_name(match)] = match
            self._listing, self.revision = None, self.revision + 1

    def index(self, match: Match) -> None:
        """A writer's step, once the game's file is in place."""
        with suppress(OSError):
            name = file_name(match)
            status = (self.path / name).stat()
            self._remember(Row((status.st_size, status.st_mtime_ns), entry_of(match, name, status.st_mtime)))

    def entries(self) -> tuple[Entry, ...]:
        with self._guard:
            if not self._is_open:
                self._open()
            if self._listing is None:
                for name in self._recent.keys() - self._entries.keys():
                    self._entries[name] = entry_of(self._recent[name], name, time.time())
                # Of several copies of one game the fullest counts, and then the one with the shortest name.
                ranked = sorted(
                    self._entries.values(), key=lambda e: (not e.left, e.rounds, -len(e.file), e.file)
                )
                self._listing = tuple(sorted({e.key: e for e in ranked}.values(), key=_age, reverse=True))
            return self._listing

    def replay(self, entry: Entry) -> Steps[Match]:
        recent = self._recent.get(entry.file)
        return at_once(recent) if recent else replay_file(self.path / entry.file)

    def close(self) -> None:
        if self._replay is not None:
            self._replay.stop()

    def _peek(self, name: str) -> dict[str, object]:
        """A record's JSON, without the cost of replaying it."""
        try:
            raw = read_json(file_bytes(self.path / name))
        except (OSError, UserError):
            return {}
        return raw if isinstance(raw, dict) else {}

    def _open(self) -> None:
        self._is_open = True
        stamps = self._stamps()
        rows = read_index(self._index)
        if not rows and stamps:
            self._folder.later(INDEX_NAME, partial(remove_other_indexes, self._index))
        # A folder copied from another computer has new times. Its entries are shown while they are checked.
        live = {row.entry.file: row for row in rows if row.entry.file in stamps}
        self._entries = {name: row.entry for name, row in live.items() if row.stamp[0] == stamps[name][0]}
        if len(rows) - len(live) > MOST_DEAD_LINES:
            self._folder.later(INDEX_NAME, partial(self._compact, list(live.values())))
        fresh = {name for name, row in live.items() if row.stamp == stamps[name]}
        unknown = sorted(stamps.keys() - fresh - self._recent.keys(), key=lambda name: stamps[name][1])
        self.unread = len(unknown)
        deadline = time.monotonic() + PATIENCE_SECONDS
        while unknown and time.monotonic() < deadline and stamps[unknown[-1]][0] < PATIENCE_BYTES:
            path = self.path / unknown.pop()
            self._found(path, examine(path))
        if unknown:
            self._replay = BackgroundReplay([self.path / name for name in reversed(unknown)], self._found)

    def _stamps(self) -> dict[str, FileStamp]:
        stamps = {}
        with suppress(OSError), os.scandir(self.path) as files:
            for file in files:
                # Names that start with a dot are our drafts, or what macOS leaves on a memory stick.
                if file.name.lower().endswith(".json") and not file.name.startswith("."):
                    try:
                        status = file.stat()
                    except OSError:
                        continue
                    stamps[file.name] = status.st_size, status.st_mtime_ns
        return stamps

    def _found(self, path: Path, finding: Finding) -> None:
        with self._guard:
            if isinstance(finding, Row):
                self._entries[path.name] = finding.entry
                self._folder.later(INDEX_NAME, partial(self._remember, finding))
            else:
                self._entries.pop(path.name, None)
                self._faults.append((path, finding))
            self._listing = None
            if self.unread == 1:
                self._deal_with_faults()
            self.unread -= 1
            self.revision += self.unread % FILES_A_REVISION == 0

    def _deal_with_faults(self) -> None:
        """One sentence for each kind of fault, however many files have it."""
        told: dict[Fault, list[dict[str, object]]] = {}
        for path, (fault, cause) in self._faults:
            aside = self._folder.set_aside(path) if fault is Fault.DAMAGED else None
            kind = Fault.UNREADABLE if fault is Fault.DAMAGED and aside is None else fault
            told.setdefault(kind, []).append(
                {"name": path.name, "aside": aside.name if aside else "", "cause": cause}
            )
        for kind, files in told.items():
            self._folder.tell(
                kind.value if len(files) == 1 else f"many_{kind.value}", count=len(files), **files[0]
            )

    def _remember(self, row: Row) -> None:
        with suppress(OSError):  # the index is only a cache, so the player is not told
            add_to_index(self._index, [row])

    def _compact(self, rows: list[Row]) -> None:
        with suppress(OSError):
            rewrite_index(self._index, rows)


def _age(entry: Entry) -> tuple[float, str]:
    return entry.ended.timestamp(), entry.file
