"""A round of Hula from the deal to the payments, as an immutable position."""

from __future__ import annotations

from collections.abc import Mapping
from dataclasses import dataclass, replace
from random import Random
from typing import TypeVar

from game.core.cards import Card, Hand, as_hand, cards, write_cards
from game.core.options import as_json
from game.core.protocols import Claims, Scores
from game.core.reading import check_whole_deck, read_hands
from game.hula.events import Attached, Discarded, Drew, Event, LaidOut, Melded, RoundEnded, Stopped, Thanked
from game.hula.layouts import Layout, going_out
from game.hula.melds import Laid, Meld, cards_of, new_meld, thanks_allowed
from game.hula.moves import Attach, Decline, Discard, Draw, Hula, LayMeld, Move, Stop, Thank
from game.hula.payments import Settlement, settle
from game.hula.rules import HAND_SIZE, Ending, Refusal, Room, is_sevens, low_or_high, seats_from, without
from game.hula.view import View
from game.text.errors import UserError

T = TypeVar("T")


@dataclass(frozen=True)
class Deal:
    first: int
    hands: tuple[Hand, ...]
    stock: Hand  # the top card first; an upcard has yet to be turned

    def write(self) -> dict[str, object]:
        hands = [write_cards(hand) for hand in self.hands]
        return {"first": self.first, "hands": hands, "stock": write_cards(self.stock)}


@dataclass(frozen=True)
class Turn:
    seat: int
    fresh: bool  # the seat had not melded before this turn, so going out is a Hula
    drawn: Card | None = None
    thanked: int | None = None  # the seat whose discard began this turn
    took_upcard: bool = False  # a thank that no seat pays for

    @property
    def begun(self) -> bool:
        return self.drawn is not None or self.thanked is not None or self.took_upcard


@dataclass(frozen=True)
class Position:
    room: Room
    index: int
    totals: Scores
    double_stage: bool
    first: int
    hands: tuple[Hand, ...]
    stock: Hand
    melded: tuple[bool, ...]
    current: Turn
    melds: tuple[Meld, ...] = ()
    discards: Hand = ()
    to_ask: tuple[int, ...] = ()  # battle Hula: the seats that can thank and have yet to answer
    history: tuple[Event, ...] = ()
    settlement: Settlement | None = None

    @property
    def turn(self) -> int | None:
        """This and `waiting` give away who can thank. What a player sees is `View.turn`."""
        if self.settlement:
            return None
        return self.to_ask[0] if self.to_ask else self.current.seat

    @property
    def waiting(self) -> tuple[int, ...]:
        return () if self.settlement else self.to_ask or (self.current.seat,)

    @property
    def claims(self) -> Claims | None:
        follows_discard = bool(self.history) and isinstance(self.history[-1], Discarded)
        return Claims(self.to_ask, Decline()) if self.room.anyone_may_thank and follows_discard else None

    @property
    def scores(self) -> Scores:
        return self.settlement.scores if self.settlement else (0,) * self.room.players

    @property
    def totals_after(self) -> Scores:
        return tuple(map(sum, zip(self.totals, self.scores, strict=True)))

    @property
    def ends_game(self) -> bool:
        return self.turn is None and self.index + 1 >= self.room.rounds

    def view(self, seat: int) -> View:
        asked = seat in self.to_ask  # this follows from the seat's own hand, whoever else can thank
        return View(
            room=self.room,
            round_index=self.index,
            totals=self.totals,
            double_stage=self.double_stage,
            first=self.first,
            seat=seat,
            hand=self.hands[seat],
            drawn=self.current.drawn if seat == self.current.seat else None,
            counts=tuple(map(len, self.hands)),
            melded=self.melded,
            melds=self.melds,
            discards=self.discards,
            stock_size=len(self.stock),
            history=self.history,
            turn=None if self.settlement else self.current.seat,
            begun=self.current.begun,
            to_act=asked or (seat == self.current.seat and not self.settlement),
            asked=asked,
            settlement=self.settlement,
        )

    def check(self, seat: int, move: Move) -> None:
        view = self.view(seat)
        if refusal := view.why_not(move):
            raise view.explain(refusal)

    def apply(self, seat: int, move: Move) -> tuple[Position, tuple[Event, ...]]:
        view = self.view(seat)
        if refusal := view.why_not(move) if seat == self.turn else Refusal.NOT_YOUR_TURN:
            raise view.explain(refusal)
        after = self._after(view, move)
        if not after.hands[seat]:
            after = after.ended(Ending.HULA if after.current.fresh else Ending.OUT, seat)
        return after, after.history[len(self.history) :]

    def ended(self, ending: Ending, ender: int) -> Position:
        settlement = settle(
            self.room,
            ending,
            self.hands,
            self.melded,
            first=self.first,
            double_stage=self.double_stage,
            ender=ender,
            thanked=self.current.thanked,
        )
        return replace(self, settlement=settlement, history=(*self.history, RoundEnded(settlement)))

    def _after(self, view: View, move: Move) -> Position:
        seat = view.seat
        match move:
            case Draw():
                return self._draw(seat)
            case Stop():
                return replace(self, history=(*self.history, Stopped(seat))).ended(Ending.STOP, seat)
            case Decline():
                return replace(self, to_ask=self.to_ask[1:])
            case Thank():
                meld = new_meld(seat, move.cards)
                event = Thanked(seat, view.discarder, self.discards[-1], meld, len(self.melds))
                return self._taking_discard(view)._laying(seat, move.cards, (*self.melds, meld), event)
            case LayMeld():
                meld = new_meld(seat, move.cards)
                return self._laying(
                    seat, move.cards, (*self.melds, meld), Melded(seat, meld, len(self.melds))
                )
            case Attach(laid, index):
                melds = _changed(self.melds, index, self.melds[index].taking(laid))
                return self._laying(seat, (laid,), melds, Attached(seat, laid, index))
            case Discard(thrown):
                return self._discard(seat, thrown)
            case Hula():
                layout = going_out(view.layouts)
                assert layout is not None
                return self._lay_out(view, layout)

    def _draw(self, seat: int) -> Position:
        hand = as_hand((*self.hands[seat], self.stock[0]))
        after = replace(
            self,
            hands=_changed(self.hands, seat, hand),
            stock=self.stock[1:],
            current=Turn(seat, self.current.fresh, drawn=self.stock[0]),
            history=(*self.history, Drew(seat)),
        )
        return after.ended(Ending.SEVENS, seat) if is_sevens(hand) and not self.room.hula_only else after

    def _taking_discard(self, view: View) -> Position:
        turn = Turn(view.seat, not view.has_melded, thanked=view.discarder, took_upcard=view.offers_upcard)
        return replace(self, discards=self.discards[:-1], to_ask=(), current=turn)

    def _laying(self, seat: int, laid: tuple[Laid, ...], melds: tuple[Meld, ...], event: Event) -> Position:
        return replace(
            self,
            hands=_changed(self.hands, seat, without(self.hands[seat], cards_of(laid))),
            melded=_changed(self.melded, seat, True),
            melds=melds,
            history=(*self.history, event),
        )

    def _lay_out(self, view: View, layout: Layout) -> Position:
        seat, thanked = view.seat, view.offer
        before = self._taking_discard(view) if thanked else self
        event = LaidOut(seat, layout.melds, thanked, layout.left[0] if layout.left else None)
        after = before._laying(seat, (), layout.melds, event)
        return replace(after, hands=_changed(self.hands, seat, ()), discards=after.discards + layout.left)

    def _discard(self, seat: int, thrown: Card) -> Position:
        room, hand = self.room, without(self.hands[seat], (thrown,))
        after = replace(
            self,
            hands=_changed(self.hands, seat, hand),
            discards=(*self.discards, thrown),
            history=(*self.history, Discarded(seat, thrown)),
        )
        if not hand:
            return after
        if not room.hula_only and (special := low_or_high(hand, room)):
            return after.ended(special, seat)
        if not self.stock:
            return after.ended(Ending.STOCK_EMPTY, seat)
        others = seats_from(seat, room.players)[1:]
        askable = others if room.anyone_may_thank else ()
        to_ask = tuple(other for other in askable if thanks_allowed(self.hands[other], thrown, room))
        return replace(after, current=Turn(others[0], not self.melded[others[0]]), to_ask=to_ask)


def _changed(items: tuple[T, ...], index: int, item: T) -> tuple[T, ...]:
    return (*items[:index], item, *items[index + 1 :])


def shuffle(room: Room, rng: Random, previous: Position | None) -> Deal:
    deck = rng.sample(room.deck, len(room.deck))
    dealt = room.players * HAND_SIZE
    hands = tuple(as_hand(deck[seat : dealt : room.players]) for seat in range(room.players))
    first = previous.settlement.winner if previous and previous.settlement else rng.randrange(room.players)
    return Deal(first, hands, tuple(deck[dealt:]))


def read_deal(room: Room, raw: Mapping[str, object]) -> Deal:
    hands = read_hands(raw.get("hands"), room.players, HAND_SIZE)
    for key in ("first", "stock"):
        if key not in raw:
            raise UserError("record.missing_key", key=key)
    first, stock = raw["first"], raw["stock"]
    if type(first) is not int or not 0 <= first < room.players:
        raise UserError("hula.record.bad_first", value=as_json(first), last=room.players - 1)
    if not isinstance(stock, str):
        raise UserError("hula.record.bad_stock")
    deal = Deal(first, hands, cards(stock))
    check_whole_deck((*hands, deal.stock), room.deck)
    return deal


def start_at(room: Room, deal: Deal, index: int, totals: Scores, double_stage: bool) -> Position:
    melded, turn = (False,) * room.players, Turn(deal.first, fresh=True)
    opening = Position(room, index, totals, double_stage, deal.first, deal.hands, deal.stock, melded, turn)
    if room.upcard:
        opening = replace(opening, stock=deal.stock[1:], discards=deal.stock[:1])
    seats = () if room.hula_only else seats_from(deal.first, room.players)
    for seat in seats:
        if is_sevens(deal.hands[seat]):
            return opening.ended(Ending.SEVENS, seat)
    for seat in seats:
        if special := low_or_high(deal.hands[seat], room):
            return opening.ended(special, seat)
    return opening


def start(room: Room, deal: Deal, previous: Position | None) -> Position:
    if previous is None or previous.settlement is None:
        return start_at(room, deal, 0, (0,) * room.players, double_stage=False)
    last = previous.settlement
    if deal.first != last.winner:
        raise UserError("hula.record.winner_goes_first", first=deal.first, winner=last.winner)
    return start_at(room, deal, previous.index + 1, previous.totals_after, last.ending is Ending.HULA)
