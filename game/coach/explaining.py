"""Why the best move beats another: the largest difference in the play-outs, and the tactic behind it."""

from __future__ import annotations

from collections.abc import Collection, Mapping, Sequence
from dataclasses import dataclass
from functools import cached_property

from game.bots.appraisal import Appraisal
from game.coach.differences import Difference, differences
from game.coach.reasons import kind_of
from game.coach.spec import Coach
from game.core.protocols import Move, View
from game.text.language import Figure, Phrase


@dataclass(frozen=True)
class Comparison:
    """Of the best move with another."""

    differences: tuple[Difference, ...]
    stated: Difference | None  # the costliest that is clear of the noise
    sentences: tuple[Phrase, ...]  # the first can stand alone
    theme: str


class Explainer:
    def __init__(
        self, coach: Coach, view: View, appraisals: Sequence[Appraisal[Move]], worse: Collection[Move]
    ) -> None:
        """`worse` are the moves that are clearly so."""
        self._coach, self._view, self._best, self._worse = coach, view, appraisals[0], worse
        self._appraisals, self._reasons = appraisals, coach.reasons
        self._trifle = coach.scale(view).trifle

    def compare(self, other: Appraisal[Move]) -> Comparison:
        best, found = self._best, differences(self._best, other)
        causes = [each for each in found if each.explains]
        stated = next((each for each in causes if each.is_clear), None)
        instead, is_worse = self._reasons.instead(best.move, other.move), other.move in self._worse
        if stated:
            figures = {"best": stated.written(stated.best), "other": stated.written(stated.other)}
            first = Phrase(f"difference.{self._coach.game}.{stated.outcome}", {**figures, "instead": instead})
            first = first if other.loss > self._trifle else Phrase("reason.yet_close", {"difference": first})
        elif is_worse:
            first = Phrase(
                "reason.costs", {"instead": instead, "cost": Figure(other.loss, self._reasons.figure)}
            )
        else:
            how = "same" if other.line == best.line else "close" if other.loss <= self._trifle else "unsure"
            first = Phrase(f"reason.{how}", {"instead": instead})
        cause = stated or (causes[0] if causes and is_worse else None)
        tactic = cause and self.tactic(best.move, other.move, cause.outcome)
        theme = self._coach.themes.of(self._view, best.move, other.move, cause.outcome if cause else None)
        return Comparison(found, stated, (first, tactic) if tactic else (first,), theme)

    def tactic(self, move: Move, other: Move, outcome: str) -> Phrase | None:
        """One that bears on the outcome, and that argues neither for the other move nor for a worse one."""
        reasons, view = self._reasons, self._view
        bearing = (
            each for each in reasons.tactics(view, move, other) if kind_of(each) in reasons.causes[outcome]
        )
        for phrase in bearing:
            both_ways = any(each.key == phrase.key for each in reasons.tactics(view, other, move))
            if not both_ways and phrase.key not in self._arguing_for_worse:
                return phrase
        return None

    @cached_property
    def _arguing_for_worse(self) -> set[str]:
        tactics, best = self._reasons.tactics, self._best.move
        return {phrase.key for worse in self._worse for phrase in tactics(self._view, worse, best)}

    @cached_property
    def plan(self) -> Phrase | None:
        chances = {name: float(each.amounts.mean()) for name, each in self._best.traces.items()}
        return self._reasons.plan(self._view, self._best.move, chances)

    def hint(self, comparisons: Mapping[Move, Comparison]) -> tuple[Phrase, ...]:
        """The plan, if the move has one, and how it compares with the next real alternative."""
        best, view, plan = self._best, self._view, self.plan
        rivals = [each for each in self._appraisals if each.line != best.line]
        if not rivals:
            return (plan or Phrase("reason.all_same"),)
        if len(self._appraisals) == len(view.legal) and rivals[-1].loss <= self._trifle / 3:
            return (plan or Phrase("reason.all_close"),)
        nearest, *later = (comparisons[each.move] for each in rivals)
        said = nearest.sentences
        if not (nearest.stated or rivals[0].move in self._worse):
            # What the two have in common shows against the next move that is worse.
            worse = (each for each, rival in zip(later, rivals[1:], strict=True) if rival.move in self._worse)
            said += next((each.sentences for each in worse), ())
        return (plan, *(each for each in said if kind_of(each) != kind_of(plan))) if plan else said
