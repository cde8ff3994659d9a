"""What the coach needs from a game. `GameSpec.subject` loads it only when it is asked for."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from random import Random
from typing import Any

from game.bots.appraisal import Judge
from game.coach.lessons import Lesson
from game.core.spec import Move
from game.text.language import Phrase


@dataclass(frozen=True)
class Scale:
    """Losses, in the game's own points or money."""

    trifle: float  # up to this, a loss is not worth a word
    costly: float  # from this, it is worth a warning


@dataclass(frozen=True)
class CoachSpec:
    judge: Judge
    scale: Callable[[Any], Scale]  # of a view
    # A view, a move, and the moves that it beats: a true sentence that sets it apart from one of them.
    explain: Callable[[Any, Move, Sequence[Move]], Phrase | None]
    figure: Callable[[float, str], str]  # a loss with its unit, in a language
    lesson: Callable[[], Lesson]
    # A view and dice: where the round may end the game, Master's move for the game and a word on it.
    for_the_game: Callable[[Any, Random], tuple[Move, Phrase] | None] = lambda view, rng: None
