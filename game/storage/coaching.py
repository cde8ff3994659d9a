"""The coach's figures that take too long to work out again: losses by round, and deals of the day."""

from __future__ import annotations

import math
from dataclasses import dataclass
from datetime import date, datetime
from typing import Any

from game.core.match import Match
from game.storage.document import Content, Document
from game.storage.folder import Folder

MOST_LOSSES = 5000  # more rounds than a trend line can show


@dataclass(frozen=True)
class RoundLoss:
    game: str
    level: str
    assisted: bool
    loss: float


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
        self._file = Document(folder, "losses", self._is_sound)

    def note(self, match: Match, round_index: int, loss: float, now: datetime) -> None:
        if not math.isfinite(loss):
            return
        key = match.spec.name, match.id, round_index
        rows = {(row["game"], row["id"], row["round"]): row for row in self._rows}
        known, first_assisted = rows.get(key, {}), match.info.assisted_from
        rows[key] = {
            "started": int((match.info.started or now).timestamp()),
            **known,
            **dict(zip(("game", "id", "round"), key, strict=True)),
            "level": match.seating.level,
            "assisted": first_assisted is not None and first_assisted <= round_index,
            "loss": float(loss),
        }
        if rows[key] != known:
            as_played = sorted(rows.values(), key=lambda row: (row["started"], row["id"], row["round"]))
            self._file.change(rounds=as_played[-MOST_LOSSES:])

    def as_played(self) -> list[RoundLoss]:
        return [RoundLoss(row["game"], row["level"], row["assisted"], row["loss"]) for row in self._rows]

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


class Dailies:
    def __init__(self, folder: Folder) -> None:
        self._file = Document(folder, "daily", self._is_sound)

    def result(self, game: str, day: date | str) -> tuple[int, int | None] | None:
        found = self._file.content.get("results", {}).get(f"{day} {game}")
        return None if found is None else (found["mine"], found.get("masters"))

    def note(self, game: str, day: date | str, mine: int, masters: int | None) -> None:
        known = self.result(game, day)
        if known is None or (known[1] is None and masters is not None):
            result = {"mine": known[0] if known else int(mine)}
            if masters is not None:
                result["masters"] = int(masters)
            self._file.change(results={**self._file.content.get("results", {}), f"{day} {game}": result})

    @staticmethod
    def _is_sound(content: Content) -> bool:
        results = content.get("results")
        return isinstance(results, dict) and all(
            isinstance(each, dict) and type(each.get("mine")) is type(each.get("masters", 0)) is int
            for each in results.values()
        )
