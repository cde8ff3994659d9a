"""Each of the player's choices, judged by what the player could know then."""

from __future__ import annotations

import json
from dataclasses import dataclass

from game.coach.hints import Hint, hint
from game.core.info import PLAYER
from game.core.match import Match, RoundLog
from game.core.spec import GameSpec, Move, View
from game.text.language import Phrase, catalogue


@dataclass(frozen=True)
class Verdict:
    move: Move
    hint: Hint
    reason: Phrase | None  # why the best move is best; after a mistake, why it beats that move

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


def choices(log: RoundLog) -> list[tuple[int, View]]:
    """The index in `log.moves`, and the player's view, of each move that was not forced."""
    before = enumerate(zip(log.moves, log.positions(), strict=False))
    views = ((index, position.view(PLAYER)) for index, ((seat, _), position) in before if seat == PLAYER)
    return [(index, view) for index, view in views if len(view.legal) > 1]


def judge(spec: GameSpec, view: View, move: Move) -> Verdict:
    found = hint(spec, view, (move,))
    if found.is_near_best(move) or found.for_the_game:
        return Verdict(move, found, found.reason)
    return Verdict(move, found, spec.subject().explain(view, found.best, (move,)) or found.reason)


def review_json(match: Match, language: str = "en") -> str:
    decisions = [
        {
            "round": number,
            "index": index,
            **_entry(match.spec, judge(match.spec, view, log.moves[index][1]), language),
        }
        for number, log in enumerate(match.rounds)
        for index, view in choices(log)
    ]
    return json.dumps({"decisions": decisions}, ensure_ascii=False)


def _entry(spec: GameSpec, verdict: Verdict, language: str) -> dict[str, object]:
    figure = spec.subject().figure(verdict.loss, language)
    return {
        "move": str(verdict.move),
        "best": str(verdict.best),
        "loss": round(verdict.loss, 2),
        "reason": catalogue(language).say(verdict.reason) if verdict.reason else figure,
    }
