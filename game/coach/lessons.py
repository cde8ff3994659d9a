"""A lesson is one round on a rigged deal, with every move written out."""

from __future__ import annotations

from collections.abc import Mapping
from dataclasses import dataclass

from game.core.match import Match
from game.core.spec import GameSpec, Move
from game.text.language import Phrase


@dataclass(frozen=True)
class Step:
    """What one press does. A step without a text plays itself."""

    seat: int
    moves: tuple[Move, ...]
    text: Phrase | None


@dataclass(frozen=True)
class Lesson:
    match: Match  # one round dealt, and no move made
    steps: tuple[Step, ...]
    closing: Phrase


def lesson_of(spec: GameSpec) -> Lesson:
    return spec.subject().lesson()


def read_lesson(spec: GameSpec, deal: Mapping[str, object], script: str) -> Lesson:
    """The script's moves are as in a record, between commas or lines. `: name` gives one its text."""
    options = spec.options()
    match = Match(spec, options).with_deal(spec.read_deal(options, deal))
    steps = tuple(_step(spec, written) for written in script.strip().replace("\n", ",").split(","))
    return Lesson(match, steps, Phrase(f"lesson.{spec.name}.closing"))


def _step(spec: GameSpec, written: str) -> Step:
    played, _, name = written.partition(":")
    seat, move = played.split(maxsplit=1)
    text = Phrase(f"lesson.{spec.name}.{name.strip()}") if name else None
    return Step(int(seat), (spec.read_move(move),), text)
