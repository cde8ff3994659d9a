"""Whether hints and puzzles hold at ten times the search: `python -m benchmarks.reasons --help`."""

from __future__ import annotations

import argparse
import time
from collections import Counter
from collections.abc import Iterator, Mapping
from itertools import count, cycle, islice
from random import Random
from statistics import median

from benchmarks.coach_rounds import played
from game.coach.differences import differences
from game.coach.hints import Hint, hint
from game.coach.puzzles import NARROWED_EFFORT, find_puzzle
from game.coach.review import choices
from game.core.protocols import Move, View
from game.registry import GAMES, coach_of
from game.text.language import Phrase, catalogue
from game.text.names import with_names

TEN_TIMES = 10
NAMES = ("You", "Mio", "Leo", "Noa", "Kai")
HOUSES: dict[str, list[Mapping[str, object]]] = {
    "hearts": [
        {},
        {"jack_diamonds": True},
        {"clean_bonus": True, "sun": True, "must_break": False},
        {"queen_breaks": True, "first_trick_points": True, "spare_queen": True, "moon": "subtract"},
    ],
    "hula": [
        {},
        {"battle": True, "jokers": True},
        {"players": 5, "upcard": True, "thank_seven": True},
        {"players": 3, "stop_at": 25, "no_meld": 4, "high": 83},
    ],
}


def views(game: str, seed: int) -> Iterator[View]:
    for number, options in zip(count(seed), cycle(HOUSES[game])):
        yield from (
            view for _, view in choices(played(GAMES[game], "hard", number + number // 4, **options), 0)
        )


def _mentions(phrase: Phrase, part: Phrase) -> bool:
    return any(
        each == part or (isinstance(each, Phrase) and _mentions(each, part))
        for each in phrase.values.values()
    )


def _holds_again(game: str, view: View, found: Hint, other: Move, rng: Random) -> bool:
    """The two moves alone, each on ten times the deals that it had."""
    coach, stated = coach_of(game), found.comparisons[other].stated
    assert stated is not None
    pair = [found.best, other]
    deals = len(next(iter(coach.judge(view, rng, among=pair, effort=0.1)[0].traces.values())).amounts)
    again = {each.move: each for each in coach.judge(view, rng, among=pair, effort=stated.deals / deals)}
    assert len(again[other].traces[stated.outcome].amounts) >= 0.9 * TEN_TIMES * stated.deals
    return any(
        each.outcome == stated.outcome and each.gain > 0
        for each in differences(again[found.best], again[other])
    )


def check_hints(game: str, hints: int, seed: int, language: str | None) -> None:
    coach, rng, tally, seconds = coach_of(game), Random(seed), Counter[str](), []
    for view in islice(views(game, seed), hints):
        began = time.process_time()
        found = hint(coach, view)
        seconds.append(time.process_time() - began)
        if language:
            said = catalogue(language).say(with_names(found.reason, NAMES))
            print(" ".join(each.label for each in view.hand), "|", found.best, "|", said, flush=True)
            continue
        tally["hints"] += 1
        if (second := found.next_best) is None:
            continue
        tally["with a real choice"] += 1
        is_named = _mentions(found.reason, coach.reasons.instead(found.best, second))
        tally["naming the next best"] += is_named
        tally["calling all equal"] += found.sentences[-1].key == "reason.all_close"
        for other, comparison in found.comparisons.items():
            if comparison.stated and comparison.sentences[0] in found.sentences:
                tally["stating a difference"] += 1
                tally["which holds"] += _holds_again(game, view, found, other, rng)
                break
        if tally["with a real choice"] % 200 == 0:
            print(dict(tally), flush=True)
    print(dict(tally), "A hint:", _times(seconds))


def check_puzzles(game: str, puzzles: int, seed: int) -> None:
    coach, rng, seeds = coach_of(game), Random(seed), count(seed)
    for theme in coach.themes.may_arise:
        held, seconds = 0, []
        for _ in range(puzzles):
            began = time.process_time()
            puzzle = next(filter(None, (find_puzzle(GAMES[game], coach, theme, each) for each in seeds)))
            seconds.append(time.process_time() - began)
            assert puzzle.answer is not None
            view, moves = (
                puzzle.match.position.view(puzzle.match.seating.me),
                [each.move for each in puzzle.answer.appraisals],
            )
            effort = TEN_TIMES * (NARROWED_EFFORT if puzzle.given else 1)
            held += (
                coach.judge(view, rng, among=moves, effort=effort)[0].move not in puzzle.answer.alternatives
            )
        print(f"{theme}: {held} of {puzzles} hold. Finding one:", _times(seconds), flush=True)


def _times(seconds: list[float]) -> str:
    slow = sorted(seconds)[len(seconds) * 99 // 100]
    return f"median {median(seconds):.2f} s of CPU, 99% {slow:.2f} s, longest {max(seconds):.2f} s"


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("part", choices=("hints", "puzzles"))
    parser.add_argument("game", choices=list(GAMES))
    parser.add_argument("number", type=int, help="of hints, or of puzzles of each theme")
    parser.add_argument("--seed", type=int, default=60_000)
    parser.add_argument("--read", metavar="LANGUAGE", help="print the hints, and check nothing")
    arguments = parser.parse_args()
    if arguments.part == "hints":
        check_hints(arguments.game, arguments.number, arguments.seed, arguments.read)
    else:
        check_puzzles(arguments.game, arguments.number, arguments.seed)


if __name__ == "__main__":
    main()
