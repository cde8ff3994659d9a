"""The best move, what the others cost, and why."""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field, replace
from random import Random

from game.bots.appraisal import Appraisal, Holdings
from game.coach.explaining import Comparison, Explainer
from game.coach.spec import Coach, Scale
from game.core.protocols import Move, View
from game.text.language import Phrase, one_after_another

SEED = "hint"  # always the same, so that a hint depends on the view alone
NOISE, CLEAR_OF_NOISE = 2.0, 3.0  # in standard errors
SHORTLIST = 5
EFFORT_LEFT = 0.25  # when `for_the_game` has searched too, so that the two take as long as one hint


@dataclass(frozen=True)
class Hint:
    appraisals: tuple[Appraisal[Move], ...]  # best first
    scale: Scale
    sentences: tuple[Phrase, ...] = ()  # the last may be left out where there is no room
    plan: Phrase | None = None
    comparisons: Mapping[Move, Comparison] = field(default_factory=dict)  # for each move but the best
    for_the_game: Move | None = None  # Master's own move, when it gives up points in order to win the game

    @property
    def best(self) -> Move:
        return self.appraisals[0].move

    @property
    def reason(self) -> Phrase:
        return one_after_another(self.sentences)

    @property
    def alternatives(self) -> list[Move]:
        """The moves that do not come to the same as the best."""
        return [each.move for each in self.appraisals if each.line != self.appraisals[0].line]

    @property
    def next_best(self) -> Move | None:
        return next(iter(self.alternatives), None)

    def loss_of(self, move: Move) -> float:
        return self._appraisal(move).loss

    def given_away(self, move: Move) -> float:
        """Its loss, unless that is paid on purpose to win the game."""
        return 0.0 if move == self.for_the_game else self.loss_of(move)

    def is_near_best(self, move: Move) -> bool:
        found = self._appraisal(move)
        return move == self.for_the_game or found.loss <= max(self.scale.trifle, NOISE * found.error)

    def is_costly(self, move: Move) -> bool:
        return self._clearly_loses(move, self.scale.costly)

    def is_clearly_worse(self, move: Move) -> bool:
        """So clearly that a longer search would hardly say otherwise."""
        return self._clearly_loses(move, 2 * self.scale.trifle)

    def _clearly_loses(self, move: Move, least: float) -> bool:
        found = self._appraisal(move)
        return move != self.for_the_game and found.loss >= max(least, CLEAR_OF_NOISE * found.error)

    def _appraisal(self, move: Move) -> Appraisal[Move]:
        for each in self.appraisals:
            if each.move == move:
                return each
        raise LookupError(f"“{move}” was not appraised: ask for it with `also`")


def hint(coach: Coach, view: View, also: Sequence[Move] = ()) -> Hint:
    """For a seat that has a move to make. Of passes, only the best few and those in `also` are appraised."""
    own, word = coach.for_the_game(view, Random(SEED)) or (None, None)
    asked = (*also, own) if own else also
    appraisals = coach.judge(view, Random(SEED), also=asked, effort=EFFORT_LEFT if own else 1.0)
    if len(appraisals) < len(view.legal):
        shown = [*(each.move for each in appraisals[:SHORTLIST]), *asked]
        appraisals = tuple(each for each in appraisals if each.move in shown)
    found = Hint(appraisals, coach.scale(view))
    if own and word and not found.is_near_best(own):
        tactic = Explainer(coach, view, appraisals, ()).tactic(own, found.best, "game")
        found = explained(coach, view, replace(found, for_the_game=own))
        return replace(found, sentences=(word, tactic) if tactic else (word,))
    if own:  # as good for the round, and perhaps better for the game
        found = replace(found, appraisals=_led_by(own, appraisals))
    return explained(coach, view, found)


def explained(coach: Coach, view: View, found: Hint) -> Hint:
    """With its words, and without the play-outs that they come from."""
    appraisals = found.appraisals
    worse = [each.move for each in appraisals if not found.is_near_best(each.move)]
    explainer = Explainer(coach, view, appraisals, worse)
    comparisons = {each.move: explainer.compare(each) for each in appraisals[1:]}
    return replace(
        found,
        appraisals=tuple(replace(each, traces={}) for each in appraisals),
        sentences=explainer.hint(comparisons),
        plan=explainer.plan,
        comparisons=comparisons,
    )


def holdings(coach: Coach, view: View) -> Holdings:
    return coach.holdings(view, Random(SEED))


def _led_by(move: Move, appraisals: Sequence[Appraisal[Move]]) -> tuple[Appraisal[Move], ...]:
    ordered = sorted(appraisals, key=lambda each: each.move != move)
    return tuple(replace(each, loss=max(0.0, each.loss - ordered[0].loss)) for each in ordered)
