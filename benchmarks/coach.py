"""How long the coach takes: `python -m benchmarks.coach`."""

from __future__ import annotations

import time
from collections.abc import Callable, Iterable
from functools import partial
from statistics import median

from benchmarks.coach_rounds import OPPONENTS, played
from game.bots.playout import finish_round
from game.coach.hints import hint
from game.coach.luck import with_master_in
from game.coach.review import choices, judge
from game.coach.spec import Coach
from game.core.match import Match, RoundLog
from game.registry import GAMES, coach_of

ROUNDS_TIMED = 6
# Where a hint has most to do: Master must also choose for the game, or there are jokers to place.
SLOWEST_OPTIONS: dict[str, dict[str, object]] = {
    "hearts": {"target": 20},
    "hula": {"jokers": True, "battle": True},
}


def report_time(what: str, jobs: Iterable[Callable[[], object]]) -> None:
    seconds = []
    for job in jobs:
        started = time.process_time()
        job()
        seconds.append(time.process_time() - started)
    print(f"  {what}: median {median(seconds):.3f} s, longest {max(seconds):.3f} s of CPU in {len(seconds)}")


def review(coach: Coach, log: RoundLog) -> object:
    return [judge(coach, view, log.moves[index][1]) for index, view in choices(log, 0)]


def main() -> None:
    for name, spec in GAMES.items():
        print(name)
        coach = coach_of(name)
        usual, slowest = (
            [played(spec, "normal", seed, **options) for seed in range(ROUNDS_TIMED)]
            for options in ({}, SLOWEST_OPTIONS[name])
        )
        report_time("the first hint, which loads Master", [partial(hint, coach, choices(usual[0], 0)[0][1])])
        for what, logs in (("a hint", usual), (f"a hint {SLOWEST_OPTIONS[name]}", slowest)):
            report_time(what, (partial(hint, coach, view) for log in logs for _, view in choices(log, 0)))
        report_time("a round's review", (partial(review, coach, log) for log in usual))
        for level in (OPPONENTS, "master"):
            deals = (Match(spec, spec.options()).with_info(level=level).deal(seed) for seed in range(3))
            report_time(
                f"Master's result against {level}",
                (partial(finish_round, with_master_in(each, 0, 0)) for each in deals),
            )


if __name__ == "__main__":
    main()
