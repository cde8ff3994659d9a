"""What the command line asks the window to open with."""

from __future__ import annotations

from dataclasses import dataclass
from pathlib import Path

from game.core.match import Match
from game.records.loading import Loading


@dataclass(frozen=True)
class Launch:
    """None means that the flag was not given."""

    data_dir: Path
    game: str | None = None
    level: tuple[str, ...] | None = None  # one for every opponent, or one each from the player's left
    seed: int | None = None
    speed: str | None = None
    lang: str | None = None
    size: tuple[int, int] | None = None
    fullscreen: bool = False
    review: Match | None = None
    replaying: Loading[Match] | None = None  # a record to review that is too long to wait for
    seat: int | None = None  # whose play to review
    refused: Path | None = None  # a file dropped on the program that is no record: the window says why
    join: str | None = None  # a room's link
    host: str | None = None  # where a room made in the window listens
    port: int | None = None
