"""What each level gives away, and whether ten rounds' rating names it: `python -m benchmarks.rating`."""

from __future__ import annotations

import argparse
from collections.abc import Mapping, Sequence
from random import Random
from statistics import fmean, stdev

from benchmarks.coach_rounds import played
from game.coach.rating import added_up, rating_of
from game.coach.report import Report, report_of
from game.coach.review import choices, judge
from game.core.seats import LEVELS
from game.registry import GAMES, coach_of

ROUNDS_GIVEN, DRAWS = 10, 4000


def judged(game: str, level: str, seed: int) -> Report:
    log, coach = played(GAMES[game], level, seed), coach_of(game)
    return report_of({at: judge(coach, view, log.moves[at][1]) for at, view in choices(log, 0)})


def summary(level: str, reports: Sequence[Report], levels: Mapping[str, float]) -> str:
    rng, marks, losses = Random(0), [each.marks for each in reports], [each.loss for each in reports]
    whole = rating_of([added_up(marks)])
    assert whole
    tens = [rating for _ in range(DRAWS) if (rating := rating_of(rng.choices(marks, k=ROUNDS_GIVEN)))]
    named = fmean(each.nearest(levels) == level for each in tens)
    covered = fmean(abs(each.value - whole.value) <= each.margin for each in tens)
    return (
        f"{level}: loss a round {fmean(losses):,.1f} ± {stdev(losses) / len(losses) ** 0.5:,.1f};"
        f" rating {whole.value:.1f}; from ten rounds, named {named:.0%}, within the margin {covered:.0%}"
    )


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("game", choices=list(GAMES))
    parser.add_argument("--rounds", type=int, default=100, help="for each level, and a fifth for Master")
    parser.add_argument("--seed", type=int, default=50_000, help="the first round's")
    arguments = parser.parse_args()
    seeds = range(arguments.seed, arguments.seed + arguments.rounds)
    for level in LEVELS:
        reports = [
            judged(arguments.game, level, seed) for seed in (seeds[::5] if level == "master" else seeds)
        ]
        print(summary(level, reports, coach_of(arguments.game).ratings), flush=True)


if __name__ == "__main__":
    main()
