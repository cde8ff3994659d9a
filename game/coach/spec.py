"""What the coach needs from a game."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from random import Random
from typing import Generic, cast

from game.bots.appraisal import Judge
from game.coach.lessons import Lesson
from game.core.protocols import Move, View
from game.core.spec import MoveT, ViewT
from game.text.language import Phrase


@dataclass(frozen=True)
class Scale:
    """Losses, in the game's own points or money."""

    trifle: float  # up to this, a loss is not mentioned
    costly: float  # from this, it is worth a warning


@dataclass(frozen=True)
class CoachSpec(Generic[ViewT, MoveT]):
    """Its functions are module-level ones, so that it can be sent to a worker process."""

    judge: Judge[ViewT, MoveT]
    scale: Callable[[ViewT], Scale]
    # For a move and the moves that it beats: a true sentence that sets it apart from one of them.
    explain: Callable[[ViewT, MoveT, Sequence[MoveT]], Phrase | None]
    figure: Callable[[float, str], str]  # a loss with its unit, in a language
    lesson: Callable[[], Lesson]
    # Where the round may end the game: Master's move for the game, and a word on it.
    for_the_game: Callable[[ViewT, Random], tuple[MoveT, Phrase] | None] | None = None

    def shared(self) -> Coach:
        """Without its own types, as `GameSpec.shared`."""
        return cast("Coach", self)


Coach = CoachSpec[View, Move]
