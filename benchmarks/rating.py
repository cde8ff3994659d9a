"""What each level gives away, and whether ten rounds' rating names it: `python -m benchmarks.rating`."""

from __future__ import annotations

import argparse
from random import Random
from statistics import fmean, stdev

from benchmarks.coach_rounds import played
from game.coach.rating import Marks, added_up, rating_of
from game.coach.report import report_of
from game.coach.review import choices, judge
from game.core.seats import LEVELS
from game.registry import GAMES, coach_of

ROUNDS_GIVEN, DRAWS = 10, 4000


def measure(game: str, level: str, seeds: range) -> str:
    coach, rng, marks, losses = coach_of(game), Random(0), list[Marks](), []
    for seed in seeds:
        log = played(GAMES[game], level, seed)
        report = report_of({at: judge(coach, view, log.moves[at][1]) for at, view in choices(log, 0)})
        marks.append(report.marks)
        losses.append(report.loss)
    given, at_stake = added_up(marks)
    whole = 100 * (1 - given / at_stake)
    tens = [rating for _ in range(DRAWS) if (rating := rating_of(rng.choices(marks, k=ROUNDS_GIVEN)))]
    named = fmean(each.nearest(coach.ratings) == level for each in tens)
    covered = fmean(abs(each.value - whole) <= each.margin for each in tens)
    return (
        f"{game} {level}: loss a round {fmean(losses):,.1f} ± {stdev(losses) / len(losses) ** 0.5:,.1f};"
        f" rating {whole:.1f}; from ten rounds, named {named:.0%}, and within the margin {covered:.0%}"
    )


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("game", choices=list(GAMES))
    parser.add_argument("--rounds", type=int, default=100, help="for each level")
    parser.add_argument("--seed", type=int, default=50_000, help="the first round's")
    parser.add_argument("--levels", nargs="+", choices=LEVELS, default=LEVELS)
    arguments = parser.parse_args()
    for level in arguments.levels:
        print(
            measure(arguments.game, level, range(arguments.seed, arguments.seed + arguments.rounds)),
            flush=True,
        )


if __name__ == "__main__":
    main()
