"""The rules of Hearts, each a small function that a player could check."""

from __future__ import annotations

from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from functools import cached_property

from game.core import protocols
from game.core.cards import Card, Hand, Suit, card
from game.core.options import Options, later_option, option
from game.core.protocols import Scores

SEATS = 4
HAND_SIZE = 13
PASS_SIZE = 3
ALL_POINTS = 26
JACK_BONUS = -10
CLEAN_BONUS = -5
SUN_POINTS = 2 * ALL_POINTS
NO_SCORES = (0,) * SEATS
# How many seats to the left each round's pass goes: 1 is left, 3 right, 2 across, and 0 no pass.
PASS_OFFSETS = {"cycle": (1, 3, 2, 0), "no_hold": (1, 3, 2), "left": (1,), "none": (0,)}
TWO_OF_CLUBS, QUEEN_OF_SPADES, JACK_OF_DIAMONDS = card("2C"), card("QS"), card("JD")


@dataclass(frozen=True)
class HouseRules(Options):
    target: int = option(100, range(1, 1001))
    queen_breaks: bool = option(False)
    first_trick_points: bool = option(False)
    jack_diamonds: bool = option(False)
    moon: str = option("add", ("add", "subtract", "best"))
    passing: str = later_option("cycle", tuple(PASS_OFFSETS))
    must_break: bool = later_option(True)
    spare_queen: bool = later_option(False)
    sun: bool = later_option(False)
    clean_bonus: bool = later_option(False)
    exact_reset: bool = later_option(False)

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


def pass_offset(round_index: int, house: HouseRules) -> int:
    offsets = PASS_OFFSETS[house.passing]
    return offsets[round_index % len(offsets)]


def breaks_hearts(played: Card, house: HouseRules) -> bool:
    return played.is_heart or (house.queen_breaks and played == QUEEN_OF_SPADES)


def why_not_lead(led: Card, hand: Hand, hearts_broken: bool, house: HouseRules) -> Refusal | None:
    if len(hand) == HAND_SIZE:
        return None if led == TWO_OF_CLUBS else Refusal.LEAD_TWO_OF_CLUBS
    if hearts_broken or not (led.is_heart and house.must_break):
        return None
    has_no_choice = all(held.is_heart or (house.spare_queen and held == QUEEN_OF_SPADES) for held in hand)
    return None if has_no_choice else Refusal.HEARTS_NOT_BROKEN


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
    return why_not_lead(played, hand, broken, house)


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


def sun_shooter(tricks: Sequence[Trick], house: HouseRules) -> int | None:
    takers = {trick.winner for trick in tricks}
    return takers.pop() if house.sun and len(tricks) == HAND_SIZE and len(takers) == 1 else None


def clean_seats(tricks: Sequence[Trick], house: HouseRules) -> tuple[int, ...]:
    """Those that earn the clean bonus. None does before the last trick is taken."""
    if not house.clean_bonus or len(tricks) < HAND_SIZE:
        return ()
    takers = {trick.winner for trick in tricks}
    return tuple(seat for seat in range(SEATS) if seat not in takers)


def moon_subtracts(tricks: Sequence[Trick], house: HouseRules, totals: Scores) -> bool:
    """Whether the shooter's own total falls, in place of the other three rising."""
    if house.moon != "best" or (shooter := moon_shooter(tricks)) is None:
        return house.moon == "subtract"
    if_added = totals_after(totals, _scores(tricks, house, subtracts=False), house)
    return is_game_over(if_added, house) and if_added[shooter] > min(if_added)


def round_scores(tricks: Sequence[Trick], house: HouseRules, totals: Scores) -> Scores:
    """`totals` are those before the round."""
    return _scores(tricks, house, moon_subtracts(tricks, house, totals))


def _scores(tricks: Sequence[Trick], house: HouseRules, subtracts: bool) -> Scores:
    scores = list(points_taken(tricks))
    if ALL_POINTS in scores:
        moon = ALL_POINTS if sun_shooter(tricks, house) is None else SUN_POINTS
        shooters, others = (-moon, 0) if subtracts else (0, moon)
        scores = [shooters if taken else others for taken in scores]
    if house.jack_diamonds and (taker := taker_of(JACK_OF_DIAMONDS, tricks)) is not None:
        scores[taker] += JACK_BONUS
    for seat in clean_seats(tricks, house):
        scores[seat] += CLEAN_BONUS
    return tuple(scores)


def reset_seats(totals: Scores, scores: Scores, house: HouseRules) -> tuple[int, ...]:
    """Those whose total lands exactly on the target, and so falls to half of it."""
    landed = (seat for seat in range(SEATS) if totals[seat] + scores[seat] == house.target)
    return tuple(landed) if house.exact_reset else ()


def totals_after(totals: Scores, scores: Scores, house: HouseRules) -> Scores:
    reset = reset_seats(totals, scores, house)
    return tuple(house.target // 2 if seat in reset else totals[seat] + scores[seat] for seat in range(SEATS))


def may_end_game(totals: Scores, house: HouseRules) -> bool:
    """Whether the worst round that there can be would."""
    worst = SUN_POINTS + CLEAN_BONUS * house.clean_bonus if house.sun else ALL_POINTS
    if house.moon == "subtract":
        worst = ALL_POINTS - 1
    return is_game_over(totals_after(totals, (worst,) * SEATS, house), house)


def is_game_over(totals: Scores, house: HouseRules) -> bool:
    return max(totals) >= house.target
