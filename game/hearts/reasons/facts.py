"""What a careful player has noticed so far."""

from __future__ import annotations

from game.core.cards import Card, Hand, Suit
from game.hearts.rules import ALL_POINTS, HAND_SIZE, JACK_OF_DIAMONDS, QUEEN_OF_SPADES, SEATS, points_of
from game.hearts.view import View
from game.text.language import Phrase

MOON_ALARM = 4  # the points that one seat must have taken, alone, before a moon is worth a word
# The share of a hand that must be winners for a moon, before and after most of the points are in.
MOSTLY_WINNERS, SOME_WINNERS, HALF_WAY = 0.6, 0.45, 15
WELL_STOCKED = 6  # with this many of a suit out, the other seats will most likely follow it


def because(kind: str, /, **values: object) -> Phrase:
    return Phrase(f"reason.hearts.{kind}", values)


def of_suit(cards: Hand, suit: Suit) -> Hand:
    return tuple(each for each in cards if each.suit is suit)


def is_high_spade(held: Card) -> bool:
    return held.suit is Suit.SPADES and held > QUEEN_OF_SPADES


def is_low_spade(held: Card) -> bool:
    return held.suit is Suit.SPADES and held < QUEEN_OF_SPADES


class Facts:
    def __init__(self, view: View) -> None:
        self.view, self.hand, self.trick = view, view.hand, view.trick
        self.queen_is_out = QUEEN_OF_SPADES in view.unseen
        self.holds_queen = QUEEN_OF_SPADES in view.hand
        self.behind = [(view.seat + step) % SEATS for step in range(1, SEATS - len(view.trick.cards))]
        self.points_barred = len(view.hand) == HAND_SIZE and not view.house.first_trick_points
        self.own_points = view.points[view.seat]

    def held(self, suit: Suit) -> Hand:
        return of_suit(self.hand, suit)

    def out(self, suit: Suit) -> Hand:
        return of_suit(self.view.unseen, suit)

    def above(self, held: Card) -> int:
        return sum(each > held for each in self.out(held.suit))

    def below(self, held: Card) -> int:
        return sum(each < held for each in self.out(held.suit))

    def height(self, held: Card) -> float:
        """The share of its suit's cards still out that it beats. 0 when none is."""
        return self.below(held) / max(1, len(self.out(held.suit)))

    def is_sure_loser(self, led: Card) -> bool:
        return self.above(led) > 0 and not self.below(led)

    def tops_trick(self, played: Card) -> bool:
        return not self.trick.cards or (played.suit is self.trick.suit and played > self.trick.best)

    def is_sure_winner(self, played: Card) -> bool:
        return self.tops_trick(played) and not (self.behind and self.above(played))

    def is_jack(self, held: Card) -> bool:
        return self.view.house.jack_diamonds and held == JACK_OF_DIAMONDS

    def are_equal(self, one: Card, other: Card) -> bool:
        low, high = sorted((one, other))
        in_play = (*self.view.unseen, *self.trick.cards)
        scores_alike = (points_of(one), self.is_jack(one)) == (points_of(other), self.is_jack(other))
        return one.suit is other.suit and scores_alike and not any(low < each < high for each in in_play)

    def void_behind(self, suit: Suit) -> list[int]:
        return [seat for seat in self.behind if suit in self.view.voids[seat]]

    def may_hold_queen(self, seat: int) -> bool:
        view = self.view
        if QUEEN_OF_SPADES in view.passed:
            return self.queen_is_out and seat == (view.seat + view.pass_offset) % SEATS
        return self.queen_is_out and Suit.SPADES not in view.voids[seat]

    def may_hold_heart(self, seat: int) -> bool:
        return bool(self.out(Suit.HEARTS)) and Suit.HEARTS not in self.view.voids[seat]

    def is_well_stocked(self, suit: Suit) -> bool:
        return len(self.out(suit)) >= WELL_STOCKED and not self.void_behind(suit)

    @property
    def needs_spade_cover(self) -> bool:
        return self.holds_queen or (self.queen_is_out and any(map(is_high_spade, self.hand)))

    @property
    def shooter(self) -> int | None:
        """Another seat that has taken all the points so far, and enough of them to be feared."""
        points = self.view.points
        seat = points.index(max(points))
        return seat if seat != self.view.seat and points[seat] == sum(points) >= MOON_ALARM else None

    @property
    def moon_in_reach(self) -> bool:
        if self.own_points != sum(self.view.points) or self.own_points == ALL_POINTS:
            return False
        if not self.own_points and not all(map(self.runs, self.held(Suit.HEARTS))):
            return False
        share = SOME_WINNERS if self.own_points >= HALF_WAY else MOSTLY_WINNERS
        return sum(map(self.runs, self.hand)) >= share * len(self.hand)

    def runs(self, held: Card) -> bool:
        """It is the top of its suit, or will probably win once the top cards have drawn the rest."""
        tops = sum(not self.above(own) for own in self.held(held.suit))
        return not self.above(held) or 2 * tops >= len(self.out(held.suit))
