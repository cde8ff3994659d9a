"""What Hard works out from the cards played, the voids shown and its own pass."""

from __future__ import annotations

from collections.abc import Iterable
from math import prod

from game.cards import SUITS, Card, Suit
from game.hearts.levels.tactics import catches_queen, of_suit
from game.hearts.rules import HAND_SIZE, QUEEN_OF_SPADES, SEATS, points_of
from game.hearts.view import View

W = {
    "guard": 0.6,
    "heart": 1.3,
    "spade": 0.3,
    "ownspade": -0.2,
    "short": 0.15,
    "catch": 4.0,
    "catchg": 0.7,
    "pow": 1.0,
    "shed": 1.0,
    "lead": 0.3,
    "shedf": 1.0,
    "leadf": 0.2,
    "alarm": 17,
    "alarmh": 6,
    "moon": 1.0,
    "moonp": 0.0,
    "moonc": 1.0,
    "void": 0.5,
    "pheart": 1.2,
    "pspade": 0.2,
    "pguard": 0.8,
    "pcatch": 2.0,
    "pclub": 0.9,
    "qlead": 1.0,
    "exit": 0.3,
    "moonh": 2.0,
    "long": 1.0,
}


class Count:
    """Each unseen card is taken to lie, independently, with any seat that can still hold it."""

    def __init__(self, view: View) -> None:
        self.view = view
        self.out = {suit: of_suit(view.out, suit) for suit in SUITS}
        self.held = {suit: of_suit(view.hand, suit) for suit in SUITS}
        others = [(view.seat + step) % SEATS for step in range(1, SEATS)]
        self.still_to_play = others[: SEATS - 1 - len(view.trick.cards)]
        self._holders = {suit: [seat for seat in others if suit not in view.voids[seat]] for suit in SUITS}
        self._passed_to = (view.seat + view.pass_offset) % SEATS

    def holds(self, seat: int, unseen: Card) -> float:
        if unseen in self.view.passed:
            return float(seat == self._passed_to)
        holders = self._holders[unseen.suit]
        return 1 / len(holders) if seat in holders else 0.0

    def holds_none(self, seat: int, unseen: Iterable[Card]) -> float:
        return prod(1 - self.holds(seat, each) for each in unseen)

    def chance_to_win(self, played: Card) -> float:
        """For a card that is best so far, when every later seat ducks if it can."""
        out = self.out[played.suit]
        lower = [each for each in out if each < played]
        if out and not lower and len(self.still_to_play) == SEATS - 1:
            return 0.0
        higher = out[len(lower) :]
        return prod(
            1 - self.holds_none(seat, lower) * (1 - self.holds_none(seat, higher))
            for seat in self.still_to_play
        )

    def points_to_come(self, played: Card) -> float:
        """What the later seats can be expected to drop under this card."""
        view, expected = self.view, 0.0
        if len(view.hand) == HAND_SIZE and not view.house.first_trick_points:
            return expected
        for seat in self.still_to_play:
            void = self.holds_none(seat, self.out[played.suit])
            queen = self.holds(seat, QUEEN_OF_SPADES) if QUEEN_OF_SPADES in self.out[Suit.SPADES] else 0.0
            if played.suit is Suit.SPADES:
                queen *= played > QUEEN_OF_SPADES
            else:
                queen *= void
            heart = 1 - void if played.is_heart else void * (1 - self.holds_none(seat, self.out[Suit.HEARTS]))
            expected += queen * points_of(QUEEN_OF_SPADES) + heart
        return expected

    def risk(self, played: Card) -> float:
        """The points that leading this card, or topping the trick with it, can be expected to cost."""
        at_stake = self.view.trick.points + points_of(played) + self.points_to_come(played)
        return self.chance_to_win(played) * at_stake

    def danger(self, held: Card) -> float:
        """How likely the card is to take points later, if it is kept: 0 for a sure loser."""
        out, own = self.out[held.suit], self.held[held.suit]
        if not out:
            return 0.0
        if catches_queen(held, self.view):
            return W["catch"] * W["catchg"] ** sum(each < QUEEN_OF_SPADES for each in own)
        height = (sum(each < held for each in out) / len(out)) ** W["pow"]
        cover = sum(1 - sum(other < each for other in out) / len(out) for each in own if each < held)
        weight = W["heart"] if held.is_heart else 1.0
        if held.suit is Suit.SPADES and QUEEN_OF_SPADES not in self.view.played:
            weight = W["ownspade"] if QUEEN_OF_SPADES in own else W["spade"]
        return float(weight * (height * W["guard"] ** cover + W["short"] / len(own)))
