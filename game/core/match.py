"""A whole game as an immutable value: its deals and moves, and the positions that they lead to."""

from __future__ import annotations

import hashlib
from collections.abc import Iterator, Mapping
from dataclasses import dataclass, field, replace
from functools import cached_property
from random import Random
from typing import TypeVar

from game.core.info import MatchInfo
from game.core.options import Options
from game.core.protocols import Deal, Event, Move, Position, Scores
from game.core.seats import FRIENDS, Seating, check_seat
from game.core.spec import Game
from game.text.errors import UserError

T = TypeVar("T")


@dataclass(frozen=True)
class RoundLog:
    deal: Deal
    opening: Position
    moves: tuple[tuple[int, Move], ...]
    position: Position
    extras: Mapping[str, object] = field(default_factory=dict, compare=False)  # the round's optional keys

    def position_as(self, kind: type[T]) -> T:
        """For a game's own code, which knows the class of its positions."""
        position: object = self.position
        assert isinstance(position, kind)
        return position

    def moves_by(self, seat: int) -> int:
        return sum(mover == seat for mover, _ in self.moves)

    def positions(self) -> Iterator[Position]:
        """The position before each move, and then the last one."""
        position = self.opening
        yield position
        for seat, move in self.moves:
            position, _ = position.apply(seat, move)
            yield position


@dataclass(frozen=True)
class Match:
    spec: Game
    options: Options
    rounds: tuple[RoundLog, ...] = ()
    resigned: int | None = None  # the seat that gave up
    info: MatchInfo = field(default_factory=MatchInfo)

    @property
    def id(self) -> str:
        """A game whose record gives none is known by its first deal."""
        if noted := self.info.id:
            return noted
        first_deal = self.rounds[0].deal.write() if self.rounds else None
        # Stored ids were made from this very text, so an option added later must not show in it.
        options = ", ".join(f"{name}={value!r}" for name, value in self.options.write().items())
        text = f"({type(self.options).__name__}({options}), {first_deal!r})"
        return hashlib.sha256(text.encode()).hexdigest()[:16]

    @cached_property
    def seating(self) -> Seating:
        return Seating.read(self.info.raw, self.options.seats)

    @property
    def company(self) -> str:
        """What the statistics file it under: a level, "mixed", or "friends" for a game in a room."""
        return FRIENDS if self.info.is_from_a_room else self.seating.level

    @property
    def position(self) -> Position:
        return self.rounds[-1].position

    @property
    def turn(self) -> int | None:
        return self.position.turn if self.rounds and self.resigned is None else None

    @cached_property
    def scores(self) -> Scores:
        """The totals as they stand."""
        if not self.rounds:
            return (0,) * self.options.seats
        return self.position.totals_after

    def scored_by(self, seat: int) -> int:
        """The sum of its rounds' scores, which is its total unless a house rule has changed that."""
        return sum(log.position.scores[seat] for log in self.rounds)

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

    @property
    def is_begun(self) -> bool:
        """Whether the seat that keeps the record has made a move, even one that it took back."""
        me = self.seating.me
        return self.info.took_back or any(log.moves_by(me) for log in self.rounds)

    def with_info(self, **keys: object) -> Match:
        return replace(self, info=MatchInfo({**self.info.raw, **keys}))

    def without_info(self, *keys: str) -> Match:
        kept = {key: value for key, value in self.info.raw.items() if key not in keys}
        return replace(self, info=MatchInfo(kept))

    def with_seating(self, seating: Seating) -> Match:
        return self.without_info("level").with_info(**seating.write())

    def with_deal(self, deal: Deal) -> Match:
        if self.over:
            raise UserError("record.round_after_end")
        if self.turn is not None:
            raise UserError("record.round_unfinished")
        opening = self.spec.start(self.options, deal, self.position if self.rounds else None)
        return replace(self, rounds=(*self.rounds, RoundLog(deal, opening, (), opening)))

    def with_lone_round(self, deal: Deal, number: int) -> Match:
        """The round of that number, with none before it and from a score of zero."""
        spec, options = self.spec, self.options
        opening = spec.start_at(options, deal, number) if spec.start_at else spec.start(options, deal, None)
        return replace(self, rounds=(RoundLog(deal, opening, (), opening),))

    def deal(self, seed: int) -> Match:
        """Start the next round. Its cards depend only on the seed and the round's number."""
        return self.deal_from(Random(f"deal {seed} {len(self.rounds)}"))

    def deal_from(self, rng: Random) -> Match:
        previous = self.position if self.rounds else None
        return self.with_deal(self.spec.shuffle(self.options, rng, previous))

    def rng(self, seed: int, seat: int) -> Random:
        """For a seat's next choice. It depends on nothing that the seat cannot know."""
        return Random(f"move {seed} {len(self.rounds)} {seat} {self.rounds[-1].moves_by(seat)}")

    def play(self, seat: int, move: Move) -> tuple[Match, tuple[Event, ...]]:
        self._check_open(seat)
        log = self.rounds[-1]
        position, events = log.position.apply(seat, move)
        log = RoundLog(log.deal, log.opening, (*log.moves, (seat, move)), position, log.extras)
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

    def check_seat(self, seat: int) -> None:
        check_seat(seat, self.options.seats)

    def _check_open(self, seat: int) -> None:
        if self.turn is None:
            raise UserError("record.move_after_end")
        self.check_seat(seat)
