"""What the coach needs from a game."""

from __future__ import annotations

from collections.abc import Callable, Iterable, Mapping
from dataclasses import dataclass
from random import Random
from typing import Generic, cast

from game.bots.appraisal import Holdings, Judge
from game.coach.lessons import Lesson
from game.core.cards import Hand
from game.core.protocols import Move, View
from game.core.spec import MoveT, ViewT
from game.text.language import Phrase


@dataclass(frozen=True)
class Scale:
    """Losses, in the game's own points or money."""

    trifle: float  # up to this, a loss is not mentioned
    costly: float  # from this, it is worth a warning


@dataclass(frozen=True)
class Reasons(Generic[ViewT, MoveT]):
    """The game's words for what the play-outs find."""

    # Every true sentence that sets a move apart from another, the most telling first.
    tactics: Callable[[ViewT, MoveT, MoveT], Iterable[Phrase]]
    causes: Mapping[str, frozenset[str]]  # for each outcome, the kinds of tactic that bear on it
    plan: Callable[[ViewT, MoveT, Mapping[str, float]], Phrase | None]  # from each outcome's chance
    instead: Callable[[MoveT, MoveT], Phrase]  # making the second move in place of the first
    figure: Callable[[float, str], str]  # a loss with its unit, in a language


@dataclass(frozen=True)
class Themes(Generic[ViewT, MoveT]):
    """The kinds of choice, by which mistakes are grouped and puzzles are set."""

    of: Callable[[ViewT, MoveT, MoveT, str | None], str]  # the best move, another, and what differs most
    may_arise: Mapping[str, Callable[[ViewT], bool]]  # for each theme, a quick look with no search
    # Where there are too many moves for one to be clearly best: cards to start from, and the moves left.
    narrowed: Callable[[ViewT, MoveT], tuple[Hand, tuple[MoveT, ...]]] | None = None


@dataclass(frozen=True, eq=False)
class CoachSpec(Generic[ViewT, MoveT]):
    """Its functions are module-level ones, so that it can be sent to a worker process."""

    game: str
    judge: Judge[ViewT, MoveT]
    holdings: Callable[[ViewT, Random], Holdings]
    scale: Callable[[ViewT], Scale]
    reasons: Reasons[ViewT, MoveT]
    themes: Themes[ViewT, MoveT]
    lessons: Mapping[str, Callable[[], Lesson]]  # the first teaches the rules
    ratings: Mapping[str, float]  # of each level, as `benchmarks.rating` measures them
    yardsticks: tuple[Callable[[ViewT, Random], MoveT], ...]  # the levels that set the rating's par
    # Where the round may end the game: Master's move for the game, and a word on it.
    for_the_game: Callable[[ViewT, Random], tuple[MoveT, Phrase] | None]

    def shared(self) -> Coach:
        """Without its own types, as `GameSpec.shared`."""
        return cast("Coach", self)


Coach = CoachSpec[View, Move]
