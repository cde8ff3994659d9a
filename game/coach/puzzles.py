"""Puzzles from self-play: positions with one answer that is clear beyond the noise."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from itertools import chain, islice
from random import Random

from game.bots.playout import play_round
from game.coach.hints import Hint, explained
from game.coach.spec import Coach
from game.core.cards import Hand
from game.core.match import Match
from game.core.protocols import Move
from game.core.spec import Game

PLAYED_BY, MISSED_BY = "hard", "normal"
TRIED_A_DEAL = 4
EFFORT_TO_SIFT, EFFORT_TO_CONFIRM = 0.15, 1.0
NARROWED_EFFORT = 4.0  # times those: a pass is played out on few deals


@dataclass(frozen=True)
class Puzzle:
    match: Match  # at the turn of its own seat
    theme: str
    played: Move | None = None  # if it is a mistake of the player's own
    answer: Hint | None = None  # if it is from self-play
    given: Hand = ()  # cards that the answer is said to hold


def find_puzzle(spec: Game, coach: Coach, theme: str, seed: int) -> Puzzle | None:
    """Looks through one deal, so that no call takes long."""
    rng = Random(f"puzzle {seed}")
    for match in islice(_openings(spec, coach, theme, seed, rng), TRIED_A_DEAL):
        if puzzle := _puzzle_at(match, coach, theme, rng):
            return puzzle
    return None


def _puzzle_at(match: Match, coach: Coach, theme: str, rng: Random) -> Puzzle | None:
    """Two searches, on different deals, must agree."""
    view = match.position.view(match.seating.me)

    def search(effort: float, among: Sequence[Move] = ()) -> Hint:
        appraisals = coach.judge(view, rng, among=among, effort=effort * (NARROWED_EFFORT if among else 1))
        return Hint(appraisals, coach.scale(view))

    first = search(EFFORT_TO_SIFT)
    given, among = coach.themes.narrowed(view, first.best) if coach.themes.narrowed else ((), ())
    first = search(EFFORT_TO_SIFT, among) if among else first
    tempting = first.next_best if among else match.spec.level(MISSED_BY)(view, Random(0))
    if tempting is None or tempting not in first.alternatives or not _stands_out(first):
        return None
    second = search(EFFORT_TO_CONFIRM, among)
    if second.best in first.alternatives or not all(map(second.is_clearly_worse, second.alternatives)):
        return None
    answer = explained(coach, view, second)
    mistake = answer.comparisons[tempting]
    return (
        Puzzle(match, theme, answer=answer, given=given)
        if mistake.stated and mistake.theme == theme
        else None
    )


def _openings(spec: Game, coach: Coach, theme: str, seed: int, rng: Random) -> Iterator[Match]:
    """Any seat's turn will do, and that seat becomes the player's."""
    dealt = Match(spec, spec.options()).with_info(level=PLAYED_BY, seed=seed).deal(seed)
    dealt = dealt.with_lone_round(dealt.rounds[0].deal, seed % dealt.options.seats)
    turns = list(chain([dealt], play_round(dealt)))
    for match in rng.sample(turns, len(turns)):
        if (seat := match.turn) is not None:
            view = match.position.view(seat)
            # Where two levels differ, the weaker is most often wrong, and finding that out takes no search.
            choices = (spec.level(level)(view, Random(0)) for level in (PLAYED_BY, MISSED_BY))
            if len(view.legal) > 1 and coach.themes.may_arise[theme](view) and len(set(choices)) > 1:
                yield match.with_info(me=seat)


def _stands_out(found: Hint) -> bool:
    rivals = (each for each in found.appraisals if each.move in found.alternatives)
    return all(each.loss >= max(2 * found.scale.trifle, each.error) for each in rivals)
