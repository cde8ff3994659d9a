"""What Hard works out from the cards played, the voids shown and its own pass."""

from __future__ import annotations

from bisect import bisect
from collections.abc import Iterable
from math import prod

from game.core.cards import SUITS, Card, Suit
from game.hearts.levels.tactics import catches_queen, of_suit
from game.hearts.rules import CLEAN_BONUS, HAND_SIZE, QUEEN_OF_SPADES, SEATS, points_of
from game.hearts.view import View

# What keeping a card is expected to cost, in points. Tuned by play.
TOP_CARD = 1.3
HEART_FACTOR = 1.5
SPADE_FACTOR = 0.3  # while the Q♠ is out, spades are shelter from it
QUEEN_GUARD = -0.2  # and for the seat that holds it they are worth keeping
COVER_DISCOUNT = 0.75  # for each low card that can be played first
SINGLETON = 0.8  # shedding it makes a void
QUEEN_CATCHER = 5.0
FORCED_TO_WIN = 0.5  # a rough chance that the top card of a suit has to take a trick


class Count:
    """Each unseen card is taken to lie, independently, with any seat that can still hold it."""

    def __init__(self, view: View) -> None:
        self.view = view
        self.out = {suit: of_suit(view.unseen, suit) for suit in SUITS}
        self.held = {suit: of_suit(view.hand, suit) for suit in SUITS}
        others = [(view.seat + step) % SEATS for step in range(1, SEATS)]
        self.still_to_play = others[: SEATS - 1 - len(view.trick.cards)]
        self._lacks: dict[int, dict[Card, float]] = {seat: {} for seat in others}
        for suit, out in self.out.items():
            holders = [seat for seat in others if suit not in view.voids[seat]]
            for seat in others:
                self._lacks[seat].update(dict.fromkeys(out, 1 - 1 / len(holders) if seat in holders else 1.0))
        for given in set(view.passed) - view.played:
            for seat in others:
                self._lacks[seat][given] = float(seat != (view.seat + view.pass_offset) % SEATS)

    def holds(self, seat: int, wanted: Card) -> float:
        return 1 - self._lacks[seat].get(wanted, 1.0)

    def holds_none(self, seat: int, unseen: Iterable[Card]) -> float:
        return prod(map(self._lacks[seat].__getitem__, unseen))

    def chance_to_win(self, played: Card) -> float:
        """For a card that is best so far, when every later seat ducks if it can."""
        out = self.out[played.suit]
        lower, higher = out[: bisect(out, played)], out[bisect(out, played) :]
        if higher and not lower and not self.view.trick.cards:
            return 0.0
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
            queen = self.holds(seat, QUEEN_OF_SPADES)
            if played.suit is Suit.SPADES:
                queen *= played > QUEEN_OF_SPADES
            else:
                queen *= void
            heart = 1 - void if played.is_heart else void * (1 - self.holds_none(seat, self.out[Suit.HEARTS]))
            expected += queen * points_of(QUEEN_OF_SPADES) + heart
        return expected

    def risk(self, played: Card, cost_of_lead: float) -> float:
        """The points that leading this card, or topping the trick with it, can be expected to cost."""
        at_stake = self.view.trick.points + points_of(played) + self.points_to_come(played)
        return self.chance_to_win(played) * (at_stake + cost_of_lead)

    def danger(self, held: Card) -> float:
        """What the card can be expected to cost later, if it is kept."""
        out, own = self.out[held.suit], self.held[held.suit]
        if not out:
            return 0.0
        if catches_queen(held, self.view):
            return QUEEN_CATCHER * COVER_DISCOUNT ** sum(each < QUEEN_OF_SPADES for each in own)
        if held.suit is Suit.SPADES and QUEEN_OF_SPADES in own:
            return QUEEN_GUARD
        worst, cover = 0.0, 0.0
        for each in own[: own.index(held) + 1]:
            height = bisect(out, each) / len(out)
            worst = max(worst, height * COVER_DISCOUNT**cover)
            cover += 1 - height
        return self._factor(held.suit) * (TOP_CARD * worst + SINGLETON / len(own))

    def clean_sheet(self) -> float:
        """The points that the chance of the clean bonus is worth, if this trick is ducked."""
        view = self.view
        if not view.may_stay_clean:
            return 0.0
        heights = (bisect(out, held) / len(out) for held in view.hand if (out := self.out[held.suit]))
        return -CLEAN_BONUS * prod(1 - FORCED_TO_WIN * height**2 for height in heights)

    def _factor(self, suit: Suit) -> float:
        if suit is Suit.SPADES and QUEEN_OF_SPADES not in self.view.played:
            return SPADE_FACTOR
        return HEART_FACTOR if suit is Suit.HEARTS else 1.0
