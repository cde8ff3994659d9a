"""What one seat knows of a round of Hearts."""

from __future__ import annotations

from dataclasses import dataclass
from functools import cached_property
from itertools import combinations

from game.core.cards import DECK, Card, Hand, Suit
from game.core.protocols import Scores
from game.hearts.moves import Move, Play, legal_pass
from game.hearts.rules import (
    ALL_POINTS,
    HAND_SIZE,
    JACK_OF_DIAMONDS,
    PASS_SIZE,
    SEATS,
    HouseRules,
    Trick,
    pass_offset,
    points_taken,
    round_scores,
    taker_of,
    why_not_play,
)


@dataclass(frozen=True)
class View:
    house: HouseRules
    round_index: int
    totals: Scores
    seat: int
    hand: Hand
    passing: bool  # the cards have yet to change hands
    has_passed: tuple[bool, ...]  # by seat
    passed: Hand
    received: Hand
    tricks: tuple[Trick, ...]  # the finished ones
    trick: Trick  # the one on the table, perhaps with no card yet
    hearts_broken: bool

    @property
    def pass_offset(self) -> int:
        return pass_offset(self.round_index, self.house)

    @property
    def receiver(self) -> int:
        """The seat that this one passes to."""
        return (self.seat + self.pass_offset) % SEATS

    @property
    def giver(self) -> int:
        return (self.seat - self.pass_offset) % SEATS

    @property
    def must_pass(self) -> bool:
        return self.passing and not self.passed

    @property
    def to_play(self) -> int | None:
        if self.passing or len(self.tricks) * SEATS == len(DECK):
            return None
        return (self.trick.leader + len(self.trick.cards)) % SEATS

    @cached_property
    def counts(self) -> tuple[int, ...]:
        if self.passing:
            return tuple(HAND_SIZE - PASS_SIZE * chose for chose in self.has_passed)
        played = [seat for seat, _ in self.trick.plays]
        return tuple(HAND_SIZE - len(self.tricks) - (seat in played) for seat in range(SEATS))

    @cached_property
    def playable(self) -> Hand:
        if self.to_play != self.seat:
            return ()
        hand = self.hand
        return tuple(c for c in hand if not why_not_play(c, hand, self.trick, self.hearts_broken, self.house))

    @cached_property
    def legal(self) -> tuple[Move, ...]:
        if self.must_pass:
            return tuple(map(legal_pass, combinations(self.hand, PASS_SIZE)))
        return tuple(map(Play, self.playable))

    @cached_property
    def points(self) -> Scores:
        return points_taken(self.tricks)

    @cached_property
    def scores(self) -> Scores:
        """What the tricks taken so far would score."""
        return round_scores(self.tricks, self.house, self.totals)

    @cached_property
    def takers(self) -> frozenset[int]:
        """The seats that have taken a trick."""
        return frozenset(trick.winner for trick in self.tricks)

    @cached_property
    def played(self) -> frozenset[Card]:
        return frozenset(each for trick in (*self.tricks, self.trick) for each in trick.cards)

    @cached_property
    def unseen(self) -> Hand:
        """The cards still in the other three hands."""
        seen = self.played.union(self.hand)
        return tuple(each for each in DECK if each not in seen)

    @cached_property
    def voids(self) -> tuple[frozenset[Suit], ...]:
        """For each seat, the suits that it has failed to follow."""
        shown: list[set[Suit]] = [set() for _ in range(SEATS)]
        for trick in (*self.tricks, self.trick):
            for seat, played in trick.plays:
                if played.suit is not trick.suit:
                    shown[seat].add(trick.suit)
        return tuple(map(frozenset, shown))

    @property
    def may_stay_clean(self) -> bool:
        """This seat can still earn the clean bonus."""
        return self.house.clean_bonus and self.seat not in self.takers

    @property
    def sun_chaser(self) -> int | None:
        """The seat that has shot the moon, and would double it by taking the remaining tricks too."""
        is_open = self.house.sun and len(self.takers) == 1 and len(self.tricks) < HAND_SIZE
        return self.tricks[0].winner if is_open and ALL_POINTS in self.points else None

    @property
    def tricks_matter(self) -> bool:
        """A sun or a clean bonus still depends on who takes the tricks that are left."""
        may_be_sun = self.house.sun and len(self.takers) <= 1
        may_be_clean = self.house.clean_bonus and len(self.takers) < SEATS
        return (may_be_sun or may_be_clean) and len(self.tricks) < HAND_SIZE

    @property
    def is_settled(self) -> bool:
        """Nothing that scores is left, so the rest of the round changes nothing."""
        jack_is_out = self.house.jack_diamonds and taker_of(JACK_OF_DIAMONDS, self.tricks) is None
        return sum(self.points) == ALL_POINTS and not jack_is_out and not self.tricks_matter
