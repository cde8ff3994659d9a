"""The player's figures for one game, worked out from the history."""

from __future__ import annotations

from collections import Counter
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from datetime import datetime

from game.core.seats import FRIENDS, MOST_SEATS
from game.storage.entry import Entry, entry_of
from game.storage.store import Store


@dataclass(frozen=True)
class Summary:
    """A game in progress, or left, adds its rounds but is no game, win or loss. Series run oldest first."""

    games: int
    wins: int
    losses: int
    streak: int  # wins in a row, up to the last game
    best_streak: int
    places: tuple[int, ...]  # how often first, second, and so on to fifth
    rounds: int
    mean_score: float  # a round; 0 before the first
    tallies: Mapping[str, int]  # 0 for what never happened
    score_series: tuple[float, ...]  # each game's mean score a round
    purse_series: tuple[tuple[datetime, int], ...]  # after each game, whatever its level: there is one purse
    loss_series: tuple[float, ...]  # what the coach found given away in each round


def summarise(
    store: Store, game: str, level: str | None = None, assisted: bool = False, with_saved: bool = False
) -> Summary:
    """Of one level or of all games played alone, and of the assisted games or the others.

    `with_saved` adds the finished rounds of the game in progress.
    """
    entries = [entry for entry in reversed(store.history()) if entry.game == game]
    saved = store.saved_game(game) if with_saved and store.loading(game).is_done else None
    going_on = [entry_of(saved, "", 0)] if saved and saved.finished_rounds else []
    chosen = [
        entry for entry in entries + going_on if entry.assisted == assisted and _is_filed(entry.level, level)
    ]
    decided = [entry for entry in chosen if not entry.left]
    places = Counter(entry.place for entry in decided)
    rounds = sum(entry.rounds for entry in chosen)
    streak, best_streak = _streaks(decided)
    tallies: Counter[str] = Counter()
    for entry in chosen:
        for name, count in entry.tallies.items():
            tallies[name] += count
    return Summary(
        games=len(decided),
        wins=places[1],
        losses=len(decided) - places[1],
        streak=streak,
        best_streak=best_streak,
        places=tuple(places[place] for place in range(1, MOST_SEATS + 1)),
        rounds=rounds,
        mean_score=sum(entry.scored for entry in chosen) / rounds if rounds else 0.0,
        tallies=tallies,
        score_series=tuple(entry.scored / entry.rounds for entry in chosen if entry.rounds),
        purse_series=tuple((entry.ended, entry.purse) for entry in entries if entry.purse is not None),
        loss_series=tuple(
            each.loss
            for each in store.round_losses()
            if each.game == game and each.assisted == assisted and _is_filed(each.level, level)
        ),
    )


def _is_filed(level: str, under: str | None) -> bool:
    return level == under or (under is None and level != FRIENDS)


def _streaks(oldest_first: Sequence[Entry]) -> tuple[int, int]:
    streak = best = 0
    for entry in oldest_first:
        streak = streak + 1 if entry.won else 0
        best = max(best, streak)
    return streak, best
