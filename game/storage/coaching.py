"""What the coach keeps: losses by round, and deals of the day."""

from __future__ import annotations

import math
import os
from collections.abc import Iterable, Mapping
from contextlib import suppress
from dataclasses import dataclass
from datetime import date, datetime
from functools import partial
from pathlib import Path
from typing import Any

from game.core.info import MOST_MONEY
from game.core.match import Match
from game.records.files import replay_file
from game.records.loading import Steps, at_once
from game.storage.document import Content, Document
from game.storage.folder import Folder
from game.storage.stored_file import write_new_record

MOST_LOSSES = 5000  # more rounds than a trend line can show


@dataclass(frozen=True)
class RoundLoss:
    game: str
    level: str
    assisted: bool
    loss: float
    marks: tuple[float, float] | None  # for the rating: given, and par. A release before it kept none.
    habits: Mapping[str, tuple[int, float]]  # by theme: the mistakes, and their cost


class Losses:
    _FIELDS = (
        ("game", str),
        ("id", str),
        ("round", int),
        ("started", int),
        ("level", str),
        ("assisted", bool),
    )

    def __init__(self, folder: Folder) -> None:
        self._file = Document(folder, "losses", self._merged, self._is_sound)

    def note(self, match: Match, round_index: int, loss: float, now: datetime, **more: object) -> bool:
        """Whether the round is new here."""
        if not math.isfinite(loss):
            return False
        key = match.spec.name, match.id, round_index
        rows = {(row["game"], row["id"], row["round"]): row for row in self._rows}
        known, first_assisted = rows.get(key, {}), match.info.assisted_from
        rows[key] = {
            "started": int((match.info.started or now).timestamp()),
            **known,
            **dict(zip(("game", "id", "round"), key, strict=True)),
            "level": match.company,
            "assisted": first_assisted is not None and first_assisted <= round_index,
            "loss": float(loss),
            **more,
        }
        if rows[key] != known:
            self._file.change(rounds=_latest(rows.values()))
        return not known

    def as_played(self) -> list[RoundLoss]:
        """Without any that no round could have cost."""
        rows = (row for row in self._rows if 0 <= row["loss"] <= MOST_MONEY)
        return [
            RoundLoss(
                row["game"], row["level"], row["assisted"], row["loss"], _pair(row.get("marks")), _habits(row)
            )
            for row in rows
        ]

    @staticmethod
    def _merged(content: Content, beside: Content) -> Content:
        rows = (*beside["rounds"], *content.get("rounds", []))
        return {"rounds": _latest({(row["game"], row["id"], row["round"]): row for row in rows}.values())}

    @property
    def _rows(self) -> list[dict[str, Any]]:
        return list(self._file.content.get("rounds", []))

    def _is_sound(self, content: Content) -> bool:
        rows = content.get("rounds")
        return isinstance(rows, list) and all(
            isinstance(row, dict)
            and type(row.get("loss")) in (int, float)
            and all(type(row.get(name)) is kind for name, kind in self._FIELDS)
            for row in rows
        )


def _pair(raw: Any) -> Any:
    """Two figures that a round could have, or None."""
    is_pair = isinstance(raw, list) and len(raw) == 2
    return (
        tuple(raw)
        if is_pair and all(type(each) in (int, float) and 0 <= each < 1e6 for each in raw)
        else None
    )


def _habits(row: dict[str, Any]) -> dict[str, tuple[int, float]]:
    written = row.get("habits")
    pairs = {theme: _pair(each) for theme, each in written.items()} if isinstance(written, dict) else {}
    return {theme: (int(pair[0]), pair[1]) for theme, pair in pairs.items() if pair}


def _latest(rows: Iterable[dict[str, Any]]) -> list[dict[str, Any]]:
    return sorted(rows, key=lambda row: (row["started"], row["id"], row["round"]))[-MOST_LOSSES:]


class Dailies:
    def __init__(self, folder: Folder) -> None:
        self._file = Document(folder, "daily", self._merged, self._is_sound)
        self._folder = folder
        self._played: dict[Path, Match] = {}  # in this run, and perhaps not on the disk

    def result(self, game: str, day: date | str) -> tuple[int, int | None] | None:
        found = self._file.content.get("results", {}).get(f"{day} {game}")
        return None if found is None else (found["mine"], found.get("masters"))

    def days(self, game: str) -> list[date]:
        """Those on which it was played."""
        days = []
        for key in self._file.content.get("results", {}):
            with suppress(ValueError):  # another game's
                days.append(date.fromisoformat(key.removesuffix(f" {game}")))
        return days

    def note(self, game: str, day: date | str, mine: int, masters: int | None) -> None:
        known = self.result(game, day)
        if known is None or (known[1] is None and masters is not None):
            result = {"mine": known[0] if known else int(mine)}
            if masters is not None:
                result["masters"] = int(masters)
            self._file.change(results={**self._file.content.get("results", {}), f"{day} {game}": result})

    def keep(self, match: Match, day: date) -> None:
        """The finished round's score, and its record for a later review. The first attempt stands."""
        game = match.spec.name
        if self.result(game, day) is None:
            path = self._path(game, day)
            self._played[path] = match
            self._folder.later("daily", partial(write_new_record, path, match))
            self.note(game, day, match.scores[match.seating.me], None)

    def has_record(self, game: str, day: date) -> bool:
        path = self._path(game, day)
        return path in self._played or os.path.exists(path)

    def replay(self, game: str, day: date) -> Steps[Match]:
        path = self._path(game, day)
        return at_once(self._played[path]) if path in self._played else replay_file(path)

    def _path(self, game: str, day: date) -> Path:
        return self._folder.path / "daily" / f"{day}-{game}.json"

    @staticmethod
    def _merged(content: Content, beside: Content) -> Content:
        return {"results": {**beside["results"], **content.get("results", {})}}

    @staticmethod
    def _is_sound(content: Content) -> bool:
        results = content.get("results")
        return isinstance(results, dict) and all(
            isinstance(each, dict) and type(each.get("mine")) is type(each.get("masters", 0)) is int
            for each in results.values()
        )
