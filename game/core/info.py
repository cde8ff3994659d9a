"""A record's optional keys. They come from anybody's file, so a missing or odd value reads as a default."""

from __future__ import annotations

import hashlib
import re
from datetime import date, datetime

from game.core.match import Match
from game.core.spec import LEVELS

PLAYER = 0  # the seat of the person at this computer


def id_of(match: Match) -> str:
    """Safe as part of a file's name on any system. A game without one is known by its first deal."""
    noted = match.notes.get("id")
    if isinstance(noted, str) and re.fullmatch(r"[a-z0-9-]{1,64}", noted):
        return noted
    first_deal = match.rounds[0].deal.write() if match.rounds else None
    return hashlib.sha256(repr((match.options, first_deal)).encode()).hexdigest()[:16]


def level_of(match: Match) -> str:
    noted = match.notes.get("level")
    level = noted.strip().lower() if isinstance(noted, str) else None
    return level if level in LEVELS else "normal"


def seed_of(match: Match) -> int:
    noted = match.notes.get("seed")
    return noted if type(noted) is int else 0


def assisted_from(match: Match) -> int | None:
    """The index of the round of the first hint or take-back. An odd mark covers the whole game."""
    noted = match.notes.get("assisted_from")
    if noted is None or noted is False:
        return None
    return max(noted, 0) if type(noted) is int else 0


def daily_of(match: Match) -> date | None:
    try:
        return date.fromisoformat(match.notes["daily"])
    except (KeyError, TypeError, ValueError):
        return None


def started_of(match: Match) -> datetime | None:
    return _moment(match.notes.get("started"))


def ended_of(match: Match) -> datetime | None:
    return _moment(match.notes.get("ended"))


def amount_of(match: Match, key: str) -> int | None:
    """A sum of money noted at the game's end: its `fine`, or the `purse` after it."""
    noted = match.notes.get(key)
    return noted if type(noted) is int and noted >= 0 else None


def _moment(noted: object) -> datetime | None:
    """In local time."""
    try:
        return datetime.fromisoformat(noted).astimezone() if isinstance(noted, str) else None
    except (ValueError, OverflowError, OSError):
        return None
