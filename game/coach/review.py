"""Each of a seat's choices, judged by what that seat could know then."""

from __future__ import annotations

import json
from dataclasses import dataclass
from random import Random

from game.coach.hints import SEED, Hint, hint
from game.coach.spec import Coach
from game.core.match import Match, RoundLog
from game.core.protocols import Move, View
from game.text.language import Phrase, catalogue, one_after_another
from game.text.names import with_names

_FIGURES = ("best", "other", "error", "cost")
_EFFORT_APART = 0.4


@dataclass(frozen=True)
class Verdict:
    move: Move
    hint: Hint
    yardsticks: tuple[float, ...]  # what the levels that set the rating's par would have given away

    @property
    def compared(self) -> Move | None:
        """What the best move is set against: the move made, or if that comes to the same, the next best."""
        return self.move if self.move in self.hint.alternatives else self.hint.next_best

    @property
    def sentences(self) -> tuple[Phrase, ...]:
        if self.compared != self.move or self.move == self.hint.for_the_game:
            return self.hint.sentences
        difference, *tactic = self.hint.comparisons[self.move].sentences
        return (difference, self.hint.plan) if self.hint.plan and not tactic else (difference, *tactic)

    @property
    def reason(self) -> Phrase:
        return one_after_another(self.sentences)

    @property
    def theme(self) -> str:
        """Of a mistake."""
        return self.hint.comparisons[self.move].theme

    @property
    def best(self) -> Move:
        return self.hint.best

    @property
    def is_mistake(self) -> bool:
        return not self.hint.is_near_best(self.move)

    @property
    def loss(self) -> float:
        return self.hint.loss_of(self.move) if self.is_mistake else 0.0

    @property
    def expected(self) -> float:
        """The seat's result for the round, before the move and with the best play."""
        return self.hint.appraisals[0].expected


def choices(log: RoundLog, seat: int) -> list[tuple[int, View]]:
    """The index in `log.moves`, and the seat's view, of each of its moves that was not forced."""
    before = enumerate(zip(log.moves, log.positions(), strict=False))
    views = ((index, position.view(seat)) for index, ((mover, _), position) in before if mover == seat)
    return [(index, view) for index, view in views if len(view.legal) > 1]


def judge(coach: Coach, view: View, move: Move) -> Verdict:
    found = hint(coach, view, (move,))
    levels = [level(view, Random(SEED)) for level in coach.yardsticks]
    return Verdict(move, found, tuple(_given_away(coach, view, found, each) for each in levels))


def _given_away(coach: Coach, view: View, found: Hint, move: Move) -> float:
    """A pass that the hint left out is searched apart, so that the review still agrees with the hint."""
    if any(each.move == move for each in found.appraisals):
        return found.given_away(move)
    apart = coach.judge(view, Random(SEED), among=(found.best, move), effort=_EFFORT_APART)
    return next(each.loss for each in apart if each.move == move)


def review_json(coach: Coach, match: Match, seat: int, language: str = "en") -> str:
    words = catalogue(language)
    names = match.seating.names(words, seat)

    def entry(verdict: Verdict) -> dict[str, object]:
        compared = verdict.compared
        found = verdict.hint.comparisons[compared].differences if compared else ()
        return {
            "move": str(verdict.move),
            "best": str(verdict.best),
            "loss": round(verdict.loss, 2),
            "reason": words.say(with_names(verdict.reason, names)),
            "other": compared and str(compared),
            "differences": [
                {"outcome": each.outcome, **{key: round(getattr(each, key), 3) for key in _FIGURES}}
                for each in found
            ],
        }

    decisions = [
        {"round": number, "index": index, **entry(judge(coach, view, log.moves[index][1]))}
        for number, log in enumerate(match.rounds)
        for index, view in choices(log, seat)
    ]
    return json.dumps({"decisions": decisions})  # with escapes, since a pipe may be read as cp949
