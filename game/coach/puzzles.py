"""Puzzles from self-play: positions with one answer that is clear beyond the noise."""

from __future__ import annotations

from collections.abc import Iterator
from dataclasses import dataclass
from itertools import chain, islice
from random import Random

from game.bots.playout import play_round
from game.coach.hints import Hint, explained
from game.coach.spec import Coach
from game.core.cards import Hand
from game.core.match import Match
from game.core.protocols import Move, View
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
        view = match.position.view(match.seating.me)
        best = coach.judge(view, rng, effort=EFFORT_TO_SIFT)
        given, among = coach.themes.narrowed(view, best[0].move) if coach.themes.narrowed else ((), ())
        scale = NARROWED_EFFORT if among else 1
        first = Hint(
            coach.judge(view, rng, among=among, effort=scale * EFFORT_TO_SIFT) if among else best,
            coach.scale(view),
        )
        if not _is_promising(spec, view, first, bool(among)):
            continue
        appraisals = coach.judge(view, rng, among=among, effort=scale * EFFORT_TO_CONFIRM)
        second = Hint(appraisals, first.scale)
        if second.best not in first.alternatives and all(map(second.is_clearly_worse, second.alternatives)):
            answer = explained(coach, view, second)
            nearest = answer.comparisons[answer.alternatives[0]]
            if nearest.stated and nearest.theme == theme:
                return Puzzle(match, theme, answer=answer, given=given)
    return None


def _openings(spec: Game, coach: Coach, theme: str, seed: int, rng: Random) -> Iterator[Match]:
    """Any seat's turn will do, and that seat becomes the player's."""
    dealt = Match(spec, spec.options()).with_info(level=PLAYED_BY, seed=seed).deal(seed)
    dealt = dealt.with_lone_round(dealt.rounds[0].deal, seed % dealt.options.seats)
    turns = list(chain([dealt], play_round(dealt)))
    for match in rng.sample(turns, len(turns)):
        if (seat := match.turn) is not None:
            view = match.position.view(seat)
            if len(view.legal) > 1 and coach.themes.may_arise[theme](view):
                yield match.with_info(me=seat)


def _is_promising(spec: Game, view: View, found: Hint, is_narrowed: bool) -> bool:
    """One move stands out, and it is not the one that a fair player makes without thought."""
    others = found.alternatives
    stands_out = bool(others) and found.loss_of(others[0]) >= 2 * found.scale.trifle
    return stands_out and (is_narrowed or spec.level(MISSED_BY)(view, Random(0)) in others)
