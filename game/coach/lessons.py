"""A lesson is one round on a rigged deal, with every move written out."""

from __future__ import annotations

from collections.abc import Mapping
from dataclasses import dataclass

from game.language import Phrase
from game.match import Match
from game.rules import Move, Rules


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


def lesson_of(rules: Rules) -> Lesson:
    return rules.subject().lesson()


def read_lesson(rules: Rules, deal: Mapping[str, object], script: str) -> Lesson:
    """The script's moves are as in a record, between commas or lines. `: name` gives one its text."""
    options = rules.options()
    match = Match(rules, options).with_deal(rules.read_deal(options, deal))
    steps = tuple(_step(rules, written) for written in script.strip().replace("\n", ",").split(","))
    return Lesson(match, steps, Phrase(f"lesson.{rules.name}.closing"))


def _step(rules: Rules, written: str) -> Step:
    played, _, name = written.partition(":")
    seat, move = played.split(maxsplit=1)
    text = Phrase(f"lesson.{rules.name}.{name.strip()}") if name else None
    return Step(int(seat), (rules.read_move(move),), text)
