"""What the history list and the statistics need to know of a game, without replaying it."""

from __future__ import annotations

from collections import Counter
from collections.abc import Mapping
from dataclasses import dataclass
from datetime import date, datetime

from game.core.info import PLAYER, amount_of, assisted_from, daily_of, ended_of, id_of, level_of
from game.core.match import Match
from game.core.spec import Scores


@dataclass(frozen=True)
class Entry:
    file: str  # its name in history/
    id: str
    game: str
    level: str
    ended: datetime  # with a time zone
    scores: Scores
    place: int  # the player's, from 1
    resigned: bool
    left: bool  # between rounds: neither a win nor a loss
    assisted: bool
    rounds: int  # the finished ones
    tallies: Mapping[str, int]
    purse: int | None  # after the game, if it is played for money
    daily: date | None

    @property
    def won(self) -> bool:
        return self.place == 1 and not self.left


def entry_of(match: Match, file: str, modified: float) -> Entry:
    """`modified` is the file's time, which stands in for a record that does not say when it ended."""
    finished = match.finished_rounds
    tallies: Counter[str] = Counter()
    for log in finished:
        tallies.update(match.spec.tally(log, PLAYER))
    return Entry(
        file=file,
        id=id_of(match),
        game=match.spec.name,
        level=level_of(match),
        ended=ended_of(match) or datetime.fromtimestamp(modified).astimezone(),
        scores=match.scores,
        place=match.places[PLAYER],
        resigned=match.resigned == PLAYER,
        left=not match.over,
        assisted=assisted_from(match) is not None,
        rounds=len(finished),
        tallies=dict(tallies),
        purse=amount_of(match, "purse") if match.spec.purse else None,
        daily=daily_of(match),
    )
