"""The best move, what the others cost, and why."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import dataclass, replace
from random import Random

from game.bots.appraisal import Appraisal
from game.coach.spec import Coach, Scale
from game.core.protocols import Move, View
from game.text.language import Phrase

SEED = "hint"  # always the same, so that a hint depends on the view alone
NOISE, CLEAR_OF_NOISE = 2.0, 3.0  # in standard errors
SHORTLIST = 5
EFFORT_LEFT = 0.25  # when `for_the_game` has searched too, so that the two take as long as one hint


@dataclass(frozen=True)
class Hint:
    appraisals: tuple[Appraisal[Move], ...]  # best first
    reason: Phrase | None
    scale: Scale
    for_the_game: Move | None = None  # Master's own move, when it gives up points in order to win the game

    @property
    def best(self) -> Move:
        return self.appraisals[0].move

    def loss_of(self, move: Move) -> float:
        return self._appraisal(move).loss

    def is_near_best(self, move: Move) -> bool:
        found = self._appraisal(move)
        return move == self.for_the_game or found.loss <= max(self.scale.trifle, NOISE * found.error)

    def is_costly(self, move: Move) -> bool:
        found = self._appraisal(move)
        return move != self.for_the_game and found.loss >= max(
            self.scale.costly, CLEAR_OF_NOISE * found.error
        )

    def _appraisal(self, move: Move) -> Appraisal[Move]:
        for each in self.appraisals:
            if each.move == move:
                return each
        raise LookupError(f"“{move}” was not appraised: ask for it with `also`")


def hint(coach: Coach, view: View, also: Sequence[Move] = ()) -> Hint:
    """For a seat that has a move to make. Of passes, only the best few and those in `also` are appraised."""
    for_the_game = coach.for_the_game(view, Random(SEED)) if coach.for_the_game else None
    own, word = for_the_game or (None, None)
    asked = (*also, own) if own else also
    appraisals = coach.judge(view, Random(SEED), also=asked, effort=EFFORT_LEFT if own else 1.0)
    if len(appraisals) < len(view.legal):
        shown = [*(each.move for each in appraisals[:SHORTLIST]), *asked]
        appraisals = tuple(each for each in appraisals if each.move in shown)
    found = Hint(appraisals, None, coach.scale(view))
    if own and not found.is_near_best(own):
        return replace(found, for_the_game=own, reason=word)
    reason = None
    if own and own != found.best:  # as good for the round, and better for the game
        reason = coach.explain(view, own, [found.best])
        found = replace(found, appraisals=_led_by(own, appraisals))
    near = [each.move for each in found.appraisals if found.is_near_best(each.move)]
    rivals = [move for move in view.legal if move not in near] or near[1:]
    return replace(found, reason=reason or coach.explain(view, found.best, rivals))


def _led_by(move: Move, appraisals: Sequence[Appraisal[Move]]) -> tuple[Appraisal[Move], ...]:
    ordered = sorted(appraisals, key=lambda each: each.move != move)
    return tuple(replace(each, loss=max(0.0, each.loss - ordered[0].loss)) for each in ordered)
