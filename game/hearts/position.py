"""A round of Hearts from the deal to the last trick, as an immutable position."""

from __future__ import annotations

from collections.abc import Mapping
from dataclasses import dataclass, replace
from random import Random

from game.core.cards import DECK, Card, Hand, as_hand, write_cards
from game.core.protocols import IllegalMove, Scores
from game.core.reading import check_whole_deck, read_hands
from game.hearts.moves import (
    CardPlayed,
    CardsExchanged,
    Event,
    HeartsBroken,
    MoonShot,
    Move,
    Pass,
    PassChosen,
    SunShot,
    TrickTaken,
)
from game.hearts.rules import (
    HAND_SIZE,
    NO_SCORES,
    PASS_SIZE,
    SEATS,
    TWO_OF_CLUBS,
    HouseRules,
    Refusal,
    Trick,
    breaks_hearts,
    is_game_over,
    moon_shooter,
    pass_offset,
    round_scores,
    sun_shooter,
    totals_after,
    why_not_play,
)
from game.hearts.view import View


@dataclass(frozen=True)
class Deal:
    hands: tuple[Hand, ...]

    def write(self) -> dict[str, object]:
        return {"hands": [write_cards(hand) for hand in self.hands]}


@dataclass(frozen=True)
class Position:
    house: HouseRules
    index: int
    totals: Scores
    hands: tuple[Hand, ...]
    trick: Trick
    passes: tuple[Hand, ...] = ((),) * SEATS
    tricks: tuple[Trick, ...] = ()
    hearts_broken: bool = False

    @property
    def passing(self) -> bool:
        return pass_offset(self.index, self.house) != 0 and not all(self.passes)

    @property
    def waiting(self) -> tuple[int, ...]:
        if self.passing:
            return tuple(seat for seat, passed in enumerate(self.passes) if not passed)
        return () if self.turn is None else (self.turn,)

    @property
    def claims(self) -> None:
        return None

    @property
    def turn(self) -> int | None:
        if self.passing:
            return self.passes.index(())
        if len(self.tricks) == HAND_SIZE:
            return None
        return (self.trick.leader + len(self.trick.cards)) % SEATS

    @property
    def scores(self) -> Scores:
        return round_scores(self.tricks, self.house, self.totals) if self.turn is None else NO_SCORES

    @property
    def totals_after(self) -> Scores:
        return totals_after(self.totals, self.scores, self.house)

    @property
    def ends_game(self) -> bool:
        return self.turn is None and is_game_over(self.totals_after, self.house)

    def view(self, seat: int) -> View:
        passing = self.passing
        return View(
            house=self.house,
            round_index=self.index,
            totals=self.totals,
            seat=seat,
            hand=self.hands[seat],
            passing=passing,
            has_passed=tuple(map(bool, self.passes)),
            passed=self.passes[seat],
            received=() if passing else self._passed_to(seat),
            tricks=self.tricks,
            trick=self.trick,
            hearts_broken=self.hearts_broken,
        )

    def check(self, seat: int, move: Move) -> None:
        self.apply(seat, move)  # no refusal in Hearts depends on another hand

    def apply(self, seat: int, move: Move) -> tuple[Position, tuple[Event, ...]]:
        return self._pass(seat, move.cards) if isinstance(move, Pass) else self._play(seat, move.card)

    def _passed_to(self, seat: int) -> Hand:
        return self.passes[(seat - pass_offset(self.index, self.house)) % SEATS]

    def _pass(self, seat: int, chosen: Hand) -> tuple[Position, tuple[Event, ...]]:
        if not self.passing:
            raise IllegalMove(Refusal.NO_PASS_NOW)
        if self.passes[seat]:
            raise IllegalMove(Refusal.ALREADY_PASSED)
        if not len(chosen) == len(set(chosen)) == PASS_SIZE:
            raise IllegalMove(Refusal.PASS_THREE)
        if not set(chosen) <= set(self.hands[seat]):
            raise IllegalMove(Refusal.NOT_IN_HAND)
        passes = (*self.passes[:seat], chosen, *self.passes[seat + 1 :])
        after = replace(self, passes=passes, hands=self._hands_without(seat, chosen))
        if after.passing:
            return after, (PassChosen(seat),)
        hands = tuple(as_hand(hand + after._passed_to(to)) for to, hand in enumerate(after.hands))
        return replace(after, hands=hands, trick=_opening_trick(hands)), (PassChosen(seat), CardsExchanged())

    def _play(self, seat: int, played: Card) -> tuple[Position, tuple[Event, ...]]:
        if self.passing:
            raise IllegalMove(Refusal.PASS_FIRST)
        if seat != self.turn:
            raise IllegalMove(Refusal.NOT_YOUR_TURN)
        if refusal := why_not_play(played, self.hands[seat], self.trick, self.hearts_broken, self.house):
            raise IllegalMove(refusal, suit=self.trick.suit.symbol if self.trick.cards else "")
        events: list[Event] = [CardPlayed(seat, played)]
        broken = self.hearts_broken or breaks_hearts(played, self.house)
        if broken and not self.hearts_broken and self.house.must_break:
            events.append(HeartsBroken(seat))
        trick, tricks = Trick(self.trick.leader, (*self.trick.cards, played)), self.tricks
        if len(trick.cards) == SEATS:
            events.append(TrickTaken(trick))
            tricks = (*tricks, trick)
            if trick.points and moon_shooter(tricks) is not None:
                events.append(MoonShot(trick.winner))
            if sun_shooter(tricks, self.house) is not None:
                events.append(SunShot(trick.winner))
            trick = Trick(trick.winner)
        hands = self._hands_without(seat, (played,))
        return Position(self.house, self.index, self.totals, hands, trick, self.passes, tricks, broken), (
            *events,
        )

    def _hands_without(self, seat: int, gone: Hand) -> tuple[Hand, ...]:
        kept = tuple(held for held in self.hands[seat] if held not in gone)
        return (*self.hands[:seat], kept, *self.hands[seat + 1 :])


def _opening_trick(hands: tuple[Hand, ...]) -> Trick:
    return Trick(next(seat for seat, hand in enumerate(hands) if TWO_OF_CLUBS in hand))


def shuffle(house: HouseRules, rng: Random, previous: Position | None) -> Deal:
    deck = rng.sample(DECK, len(DECK))
    return Deal(tuple(as_hand(deck[seat::SEATS]) for seat in range(SEATS)))


def read_deal(house: HouseRules, raw: Mapping[str, object]) -> Deal:
    hands = read_hands(raw.get("hands"), SEATS, HAND_SIZE)
    check_whole_deck(hands, DECK)
    return Deal(hands)


def start_at(house: HouseRules, deal: Deal, index: int, totals: Scores = NO_SCORES) -> Position:
    # Before a pass nobody leads yet, and the trick must not give away who was dealt the 2♣.
    trick = Trick(0) if pass_offset(index, house) else _opening_trick(deal.hands)
    return Position(house, index, totals, deal.hands, trick)


def start(house: HouseRules, deal: Deal, previous: Position | None) -> Position:
    if previous is None:
        return start_at(house, deal, 0)
    return start_at(house, deal, previous.index + 1, previous.totals_after)
