"""A record's optional keys."""

from __future__ import annotations

import re
from collections.abc import Mapping
from dataclasses import dataclass, field
from datetime import date, datetime

MOST_MONEY = 10**30  # far above what play can reach, and far below what a chart's floats can hold


@dataclass(frozen=True)
class MatchInfo:
    """They come from anybody's file, so a missing or odd value reads as a default."""

    raw: Mapping[str, object] = field(default_factory=dict)  # unknown keys too, which are saved again

    @property
    def id(self) -> str | None:
        """Safe as part of a file's name on any system."""
        noted = self.raw.get("id")
        return noted if isinstance(noted, str) and re.fullmatch(r"[a-z0-9-]{1,64}", noted) else None

    @property
    def seed(self) -> int:
        noted = self.raw.get("seed")
        return noted if type(noted) is int else 0

    @property
    def assisted_from(self) -> int | None:
        """The index of the round of the first hint or take-back. An odd mark covers the whole game."""
        noted = self.raw.get("assisted_from")
        if noted is None or noted is False:
            return None
        return max(noted, 0) if type(noted) is int else 0

    @property
    def assisted_loss_paid(self) -> bool:
        """Whether a loss in that round reaches the purse. It did not in format 1's first release."""
        return self.raw.get("assisted_loss_paid") is True

    @property
    def took_back(self) -> bool:
        return self.raw.get("took_back") is True

    @property
    def is_from_a_room(self) -> bool:
        return bool(self.raw.get("room"))

    def rounds_under(self, key: str) -> set[int]:
        """The indexes listed under `away` or `fined`."""
        noted = self.raw.get(key)
        return {each for each in noted if type(each) is int} if isinstance(noted, list) else set()

    @property
    def daily(self) -> date | None:
        noted = self.raw.get("daily")
        try:
            return date.fromisoformat(noted) if isinstance(noted, str) else None
        except ValueError:
            return None

    @property
    def started(self) -> datetime | None:
        return _local_time(self.raw.get("started"))

    @property
    def ended(self) -> datetime | None:
        return _local_time(self.raw.get("ended"))

    @property
    def left(self) -> bool:
        return self.raw.get("left") is True

    @property
    def purse(self) -> int | None:
        """After the game."""
        noted = self.raw.get("purse")
        return noted if type(noted) is int and 0 <= noted <= MOST_MONEY else None


def _local_time(noted: object) -> datetime | None:
    try:
        return datetime.fromisoformat(noted).astimezone() if isinstance(noted, str) else None
    except (ValueError, OverflowError, OSError):
        return None
