"""A lesson is one round on a rigged deal, with every move written out."""

from __future__ import annotations

from collections.abc import Mapping
from dataclasses import dataclass

from game.core.match import Match
from game.core.protocols import Move
from game.core.spec import Game
from game.text.language import Phrase


@dataclass(frozen=True)
class Step:
    """A step without a text plays itself."""

    seat: int
    move: Move
    text: Phrase | None


@dataclass(frozen=True)
class Lesson:
    match: Match  # one round dealt, and no move made
    steps: tuple[Step, ...]
    closing: Phrase

    def steps_of(self, seat: int) -> tuple[Step, ...]:
        return tuple(step for step in self.steps if step.seat == seat)

    def next_move(self, match: Match, seat: int) -> Move:
        return self.steps_of(seat)[match.rounds[-1].moves_by(seat)].move


def read_lesson(spec: Game, name: str, deal: Mapping[str, object], script: str, **rules: object) -> Lesson:
    """The script's moves are as in a record, between commas or lines. `: name` gives one its text."""
    options = spec.options.read(rules)
    match = Match(spec, options).with_deal(spec.read_deal(options, deal))
    texts = f"lesson.{spec.name}.{name}"
    steps = tuple(_step(spec, texts, written) for written in script.strip().replace("\n", ",").split(","))
    return Lesson(match, steps, Phrase(f"{texts}.closing"))


def _step(spec: Game, texts: str, written: str) -> Step:
    played, _, name = written.partition(":")
    seat, move = played.split(maxsplit=1)
    text = Phrase(f"{texts}.{name.strip()}") if name else None
    return Step(int(seat), spec.read_move(move), text)
