"""How long the coach takes, and what each level loses: python -m benchmarks.coach [--rounds N]"""

from __future__ import annotations

import argparse
import time
from dataclasses import dataclass, field
from statistics import mean, median, stdev

from game.bots.playout import finish_round
from game.coach.hints import hint
from game.coach.luck import with_master_in
from game.coach.review import Verdict, choices, judge
from game.core.match import Match
from game.core.seats import LEVELS, Seating
from game.core.spec import Game
from game.registry import GAMES, coach_of

OPPONENTS = "hard"
ROUNDS_TIMED = 10
# Where a hint has most to do: Master must also choose for the game, or there are jokers to place.
SLOWEST_OPTIONS: dict[str, dict[str, object]] = {
    "hearts": {"target": 20},
    "hula": {"jokers": True, "battle": True},
}


@dataclass
class Reviews:
    rounds: list[list[Verdict]] = field(default_factory=list)
    seconds: list[float] = field(default_factory=list)


def played(match: Match, level: str, seed: int) -> Match:
    seating = Seating.alone([OPPONENTS] * 3).with_level(0, level)
    return finish_round(match.with_seating(seating).with_info(seed=seed).deal(seed))


def review(spec: Game, level: str, rounds: int) -> Reviews:
    reviews = Reviews()
    for seed in range(rounds):
        log = played(Match(spec, spec.options()), level, seed).rounds[0]
        started = time.process_time()
        reviews.rounds.append(
            [judge(coach_of(spec.name), view, log.moves[index][1]) for index, view in choices(log, 0)]
        )
        reviews.seconds.append(time.process_time() - started)
    return reviews


def report_losses(spec: Game, rounds: int) -> None:
    seconds: list[float] = []
    for level in LEVELS:
        reviews = review(spec, level, rounds)
        seconds += reviews.seconds
        losses = [sum(verdict.loss for verdict in verdicts) for verdicts in reviews.rounds]
        every = [verdict for verdicts in reviews.rounds for verdict in verdicts]
        print(
            f"  {level:7} loss a round {mean(losses):,.2f} ± {stdev(losses) / rounds**0.5:,.2f};"
            f" of {len(every)} choices, mistakes {mean(each.is_mistake for each in every):.0%},"
            f" costly {mean(each.hint.is_costly(each.move) for each in every):.0%},"
            f" hints with a reason {mean(each.hint.reason is not None for each in every):.0%}"
        )
    report_time("a round's review", seconds)


def report_first_hint(spec: Game) -> None:
    _, view = choices(played(Match(spec, spec.options()), "normal", 0).rounds[0], 0)[0]
    started = time.process_time()
    hint(coach_of(spec.name), view)
    report_time("the first hint, which loads Master", [time.process_time() - started])


def report_hint_times(spec: Game, options: dict[str, object]) -> None:
    seconds = []
    for seed in range(ROUNDS_TIMED):
        for _, view in choices(played(Match(spec, spec.options(**options)), "normal", seed).rounds[0], 0):
            started = time.process_time()
            hint(coach_of(spec.name), view)
            seconds.append(time.process_time() - started)
    report_time(f"a hint {options or ''}".strip(), seconds)


def report_luck_times(spec: Game, level: str) -> None:
    seconds = []
    for seed in range(3):
        started = time.process_time()
        finish_round(with_master_in(Match(spec, spec.options()).with_info(level=level).deal(seed), 0, 0))
        seconds.append(time.process_time() - started)
    report_time(f"Master's result against {level}", seconds)


def report_time(what: str, seconds: list[float]) -> None:
    print(f"  {what}: median {median(seconds):.3f} s, longest {max(seconds):.3f} s of CPU in {len(seconds)}")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--rounds", type=int, default=50, help="for each level; under 2 measures only times")
    parser.add_argument("--game", choices=list(GAMES))
    arguments = parser.parse_args()
    for name in [arguments.game] if arguments.game else GAMES:
        print(name)
        report_first_hint(GAMES[name])
        report_hint_times(GAMES[name], {})
        report_hint_times(GAMES[name], SLOWEST_OPTIONS[name])
        for level in (OPPONENTS, "master"):
            report_luck_times(GAMES[name], level)
        if arguments.rounds > 1:
            report_losses(GAMES[name], arguments.rounds)


if __name__ == "__main__":
    main()
