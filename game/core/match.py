"""A whole game as an immutable value: its deals and moves, and the positions that they lead to."""

from __future__ import annotations

from collections.abc import Iterator, Mapping
from dataclasses import dataclass, field, replace
from random import Random
from typing import Any

from game.core.options import Options
from game.core.spec import Deal, Event, GameSpec, Move, Position, Scores
from game.text.errors import UserError


@dataclass(frozen=True)
class RoundLog:
    deal: Deal
    opening: Position
    moves: tuple[tuple[int, Move], ...]
    position: Position
    notes: Mapping[str, Any] = field(default_factory=dict, compare=False)  # the round's optional keys

    def positions(self) -> Iterator[Position]:
        """The position before each move, and then the last one."""
        position = self.opening
        yield position
        for seat, move in self.moves:
            position, _ = position.apply(seat, move)
            yield position


@dataclass(frozen=True)
class Match:
    spec: GameSpec
    options: Options
    rounds: tuple[RoundLog, ...] = ()
    resigned: int | None = None  # the seat that gave up
    notes: Mapping[str, Any] = field(default_factory=dict)  # the record's optional keys: level, seed, dates

    @property
    def position(self) -> Position:
        return self.rounds[-1].position

    @property
    def turn(self) -> int | None:
        return self.position.turn if self.rounds and self.resigned is None else None

    @property
    def scores(self) -> Scores:
        if not self.rounds:
            return (0,) * len(self.spec.shuffle(self.options, Random(0), None).hands)
        return tuple(map(sum, zip(self.position.totals, self.position.scores, strict=True)))

    @property
    def over(self) -> bool:
        return self.resigned is not None or (bool(self.rounds) and self.position.ends_game)

    @property
    def finished_rounds(self) -> tuple[RoundLog, ...]:
        return tuple(log for log in self.rounds if log.position.turn is None)

    @property
    def places(self) -> tuple[int, ...]:
        """Each seat's place, from 1. Tied seats share one, and a seat that gave up comes last."""
        sign = 1 if self.spec.lowest_wins else -1
        standing = [(seat == self.resigned, sign * score) for seat, score in enumerate(self.scores)]
        return tuple(1 + sum(other < mine for other in standing) for mine in standing)

    def noting(self, **notes: object) -> Match:
        return replace(self, notes={**self.notes, **notes})

    def with_deal(self, deal: Deal) -> Match:
        if self.over:
            raise UserError("record.round_after_end")
        if self.turn is not None:
            raise UserError("record.round_unfinished")
        opening = self.spec.start(self.options, deal, self.position if self.rounds else None)
        return replace(self, rounds=(*self.rounds, RoundLog(deal, opening, (), opening)))

    def deal(self, seed: int) -> Match:
        """Start the next round. Its cards depend only on the seed and the round's number."""
        rng = Random(f"deal {seed} {len(self.rounds)}")
        previous = self.position if self.rounds else None
        return self.with_deal(self.spec.shuffle(self.options, rng, previous))

    def rng(self, seed: int, seat: int) -> Random:
        """The dice for a seat's next choice, drawn from nothing that the seat cannot know."""
        own_moves = sum(mover == seat for mover, _ in self.rounds[-1].moves)
        return Random(f"move {seed} {len(self.rounds)} {seat} {own_moves}")

    def play(self, seat: int, move: Move) -> tuple[Match, tuple[Event, ...]]:
        self._check_open(seat)
        log = self.rounds[-1]
        position, events = log.position.apply(seat, move)
        log = RoundLog(log.deal, log.opening, (*log.moves, (seat, move)), position, log.notes)
        return replace(self, rounds=(*self.rounds[:-1], log)), events

    def resign(self, seat: int) -> Match:
        self._check_open(seat)
        return replace(self, resigned=seat)

    def rewound(self, round_index: int, move_count: int) -> Match:
        """The game as it stood in that round after that many moves."""
        log = self.rounds[round_index]
        log = replace(log, moves=log.moves[:move_count])
        *_, position = log.positions()
        rounds = (*self.rounds[:round_index], replace(log, position=position))
        return replace(self, rounds=rounds, resigned=None)

    def _check_open(self, seat: int) -> None:
        if self.turn is None:
            raise UserError("record.move_after_end")
        if not 0 <= seat < len(self.position.hands):
            raise UserError("record.no_such_seat", seat=seat, last=len(self.position.hands) - 1)
