"""What the history list and the statistics need to know of a game, without replaying it."""

from __future__ import annotations

import hashlib
from collections import Counter
from collections.abc import Mapping
from dataclasses import dataclass
from datetime import date, datetime

from game.core.match import Match


@dataclass(frozen=True)
class Entry:
    file: str  # its name in history/
    id: str
    key: str  # the same in every copy of a game's file
    game: str
    level: str  # or "mixed", or "friends"
    ended: datetime  # with a time zone
    score: int  # the player's total
    scored: int  # the sum of the player's rounds, which no reset of the total changes
    place: int  # from 1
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
    finished, me = match.finished_rounds, match.seating.me
    tallies: Counter[str] = Counter()
    for log in finished:
        tallies.update(match.spec.tally(log.position, me))
    return Entry(
        file=file,
        id=match.id,
        key=_key(match),
        game=match.spec.name,
        level=match.company,
        ended=match.info.ended or datetime.fromtimestamp(modified).astimezone(),
        score=match.scores[me],
        scored=match.scored_by(me),
        place=match.places[me],
        resigned=match.resigned == me,
        left=not match.over,
        assisted=match.info.assisted_from is not None,
        rounds=len(finished),
        tallies=dict(tallies),
        purse=match.info.purse if match.spec.purse else None,
        daily=match.info.daily,
    )


def _key(match: Match) -> str:
    """A record with no id is known by its moves, since one deal may be played more than once."""
    moves = None if match.info.id else [(seat, str(move)) for log in match.rounds for seat, move in log.moves]
    first_deal = match.rounds[0].deal.write() if match.rounds else None
    return hashlib.sha256(repr((match.id, first_deal, moves, match.seating.me)).encode()).hexdigest()[:16]
