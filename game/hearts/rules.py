"""The rules of Hearts, each a small function that a player could check."""

from __future__ import annotations

from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from functools import cached_property

from game.core import protocols
from game.core.cards import Card, Hand, Suit, card
from game.core.options import Options, option
from game.core.protocols import Scores

SEATS = 4
HAND_SIZE = 13
PASS_SIZE = 3
ALL_POINTS = 26
JACK_BONUS = -10
CLEAN_BONUS = -5
TWO_OF_CLUBS, QUEEN_OF_SPADES, JACK_OF_DIAMONDS = card("2C"), card("QS"), card("JD")


@dataclass(frozen=True)
class HouseRules(Options):
    target: int = option(100, range(1, 1001))
    queen_breaks: bool = option(False)
    first_trick_points: bool = option(False)
    jack_diamonds: bool = option(False)
    moon: str = option("add", ("add", "subtract", "best"))
    passing: str = option("cycle", ("cycle", "no_hold", "left", "none"))
    must_break: bool = option(True)
    spare_queen: bool = option(False)
    sun: bool = option(False)
    clean_bonus: bool = option(False)
    exact_reset: bool = option(False)

    @property
    def seats(self) -> int:
        return SEATS


class Refusal(protocols.Refusal):
    NOT_YOUR_TURN = "hearts.refusal.not_your_turn"
    NOT_IN_HAND = "hearts.refusal.not_in_hand"
    PASS_FIRST = "hearts.refusal.pass_first"
    NO_PASS_NOW = "hearts.refusal.no_pass_now"
    ALREADY_PASSED = "hearts.refusal.already_passed"
    PASS_THREE = "hearts.refusal.pass_three"
    LEAD_TWO_OF_CLUBS = "hearts.refusal.lead_two_of_clubs"
    FOLLOW_SUIT = "hearts.refusal.follow_suit"
    NO_POINTS_ON_FIRST_TRICK = "hearts.refusal.no_points_on_first_trick"
    HEARTS_NOT_BROKEN = "hearts.refusal.hearts_not_broken"


@dataclass(frozen=True)
class Trick:
    leader: int
    cards: Hand = ()

    @property
    def suit(self) -> Suit:
        return self.cards[0].suit

    @property
    def best(self) -> Card:
        """The card that is winning so far."""
        led = self.suit
        return max(played for played in self.cards if played.suit is led)

    @cached_property
    def winner(self) -> int:
        return (self.leader + self.cards.index(self.best)) % SEATS

    @cached_property
    def points(self) -> int:
        return sum(map(points_of, self.cards))

    @property
    def plays(self) -> tuple[tuple[int, Card], ...]:
        return tuple(((self.leader + order) % SEATS, played) for order, played in enumerate(self.cards))


def points_of(played: Card) -> int:
    return 13 if played == QUEEN_OF_SPADES else int(played.is_heart)


def pass_offset(round_index: int) -> int:
    """How many seats to the left the pass goes: left, right, across, then none."""
    return (1, 3, 2, 0)[round_index % 4]


def breaks_hearts(played: Card, house: HouseRules) -> bool:
    return played.is_heart or (house.queen_breaks and played == QUEEN_OF_SPADES)


def why_not_lead(led: Card, hand: Hand, hearts_broken: bool) -> Refusal | None:
    if len(hand) == HAND_SIZE:
        return None if led == TWO_OF_CLUBS else Refusal.LEAD_TWO_OF_CLUBS
    if led.is_heart and not hearts_broken and not all(held.is_heart for held in hand):
        return Refusal.HEARTS_NOT_BROKEN
    return None


def why_not_follow(played: Card, hand: Hand, led: Suit, house: HouseRules) -> Refusal | None:
    if played.suit is not led and any(held.suit is led for held in hand):
        return Refusal.FOLLOW_SUIT
    points_barred = len(hand) == HAND_SIZE and not house.first_trick_points
    if points_barred and points_of(played) and not all(map(points_of, hand)):
        return Refusal.NO_POINTS_ON_FIRST_TRICK
    return None


def why_not_play(played: Card, hand: Hand, trick: Trick, broken: bool, house: HouseRules) -> Refusal | None:
    if played not in hand:
        return Refusal.NOT_IN_HAND
    if trick.cards:
        return why_not_follow(played, hand, trick.suit, house)
    return why_not_lead(played, hand, broken)


def points_taken(tricks: Iterable[Trick]) -> Scores:
    """Hearts and the Q♠ alone, before the moon and the J♦."""
    taken = [0] * SEATS
    for trick in tricks:
        taken[trick.winner] += trick.points
    return tuple(taken)


def taker_of(wanted: Card, tricks: Iterable[Trick]) -> int | None:
    return next((trick.winner for trick in tricks if wanted in trick.cards), None)


def moon_shooter(tricks: Iterable[Trick]) -> int | None:
    taken = points_taken(tricks)
    return taken.index(ALL_POINTS) if ALL_POINTS in taken else None


def round_scores(tricks: Sequence[Trick], house: HouseRules) -> Scores:
    scores = list(points_taken(tricks))
    if ALL_POINTS in scores:
        scores = [ALL_POINTS - taken if house.moon == "add" else -taken for taken in scores]
    if house.jack_diamonds and (taker := taker_of(JACK_OF_DIAMONDS, tricks)) is not None:
        scores[taker] += JACK_BONUS
    return tuple(scores)
