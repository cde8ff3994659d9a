"""What one seat knows of a round of Hula, and so what it may do."""

from __future__ import annotations

from dataclasses import dataclass
from functools import cached_property
from itertools import dropwhile

from game.core.cards import Card, Hand
from game.core.protocols import IllegalMove, Scores
from game.hula.events import Discarded, Event, LaidOut, Melded, Thanked
from game.hula.layouts import Layout, going_out, layouts, least_layout, thanked_layouts
from game.hula.melds import (
    MELD_SIZE,
    Laid,
    Meld,
    cards_of,
    melds_in,
    thanks_allowed,
    why_not_attach,
    why_not_meld,
)
from game.hula.moves import Attach, Decline, Discard, Draw, Hula, LayMeld, Move, Stop, Thank
from game.hula.payments import Settlement
from game.hula.rules import Refusal, Room, total_of


@dataclass(frozen=True)
class View:
    room: Room
    round_index: int
    totals: Scores  # money before this round
    double_stage: bool
    first: int
    seat: int
    hand: Hand
    drawn: Card | None  # what this seat drew in the turn that it is taking
    counts: tuple[int, ...]  # cards in each hand
    melded: tuple[bool, ...]
    melds: tuple[Meld, ...]
    discards: Hand  # the pile, the newest last; a thanked card has left it
    stock_size: int
    history: tuple[Event, ...]
    turn: int | None  # as the table sees it: after a discard the next seat, whoever is being asked
    begun: bool  # that seat has drawn or thanked
    to_act: bool  # this seat is asked, or has the turn unless another thanks first
    asked: bool  # battle Hula: this seat must thank or decline
    settlement: Settlement | None

    @property
    def total(self) -> int:
        return total_of(self.hand, self.room)

    @cached_property
    def counted_total(self) -> int:
        """What would rank this seat if the stock ran out now; once the round is over, what did."""
        if self.settlement:
            return self.settlement.totals[self.seat]
        if self.room.hula_only:
            return total_of(least_layout(self.seat, self.hand, self.room).left, self.room)
        return self.total

    @property
    def rounds_to_come(self) -> int:
        return self.room.rounds - self.round_index - 1

    @property
    def end_in_sight(self) -> bool:
        """The standings matter in the last three rounds of a game. A first round has none."""
        return self.round_index > 0 and self.rounds_to_come < 3

    @property
    def has_melded(self) -> bool:
        return self.melded[self.seat]

    @property
    def may_go_hula(self) -> bool:
        """The seat had not melded before this turn, so going out now would be a Hula."""
        own = [event for event in self.history if getattr(event, "seat", None) == self.seat]
        earlier_turns = dropwhile(lambda event: not isinstance(event, Discarded), reversed(own))
        return not any(isinstance(event, Melded | Thanked) for event in earlier_turns)

    @property
    def may_lay(self) -> bool:
        return self.to_act and self.begun and not self.room.hula_only

    @property
    def upcard(self) -> Card | None:
        """The card turned up at the deal, unless it was thanked. It lies at the bottom of the pile."""
        match self.history:
            case (Thanked() | LaidOut(), *_):
                return None
        return self.discards[0] if self.room.upcard and self.discards else None

    @property
    def offers_upcard(self) -> bool:
        """It is for the first seat alone, so even in battle Hula nobody is asked and nobody waits."""
        return self.room.upcard and not self.history

    @property
    def discarder(self) -> int | None:
        """Before a turn has begun: the seat that threw the card on offer. None for the upcard."""
        return None if self.turn is None or self.offers_upcard else (self.turn - 1) % self.room.players

    @property
    def offer(self) -> Card | None:
        """The discard that this seat may thank now, if it holds the cards for it."""
        by_asking = self.room.anyone_may_thank and not self.offers_upcard
        may_thank = self.asked if by_asking else self.to_act and not self.begun
        return self.discards[-1] if may_thank and self.discards else None

    @cached_property
    def unseen(self) -> Hand:
        """The cards in the stock and in the other hands."""
        seen = {*self.hand, *self.discards, *(laid.card for meld in self.melds for laid in meld.cards)}
        return tuple(each for each in self.room.deck if each not in seen)

    @cached_property
    def layouts(self) -> tuple[Layout, ...]:
        """What this seat can lay down now: once its turn has begun, or else by thanking."""
        if self.to_act and self.begun:
            return tuple(layouts(self.seat, self.hand, self.melds, self.has_melded, self.room.wrap))
        if self.offer:
            return tuple(thanked_layouts(self.seat, self.hand, self.offer, self.melds, self.room))
        return ()

    @cached_property
    def legal(self) -> tuple[Move, ...]:
        if not self.to_act:
            return ()
        opening: list[Move] = [Decline()] if self.asked else [Draw()]
        discards = map(Discard, self.hand)
        if self.room.hula_only:
            hula = [Hula()] if going_out(self.layouts) else []
            return (*hula, *(discards if self.begun else opening))
        wrap = self.room.wrap
        if not self.begun:
            if not self.asked and self.total <= self.room.stop_limit:
                opening.append(Stop())
            thanks = thanks_allowed(self.hand, self.offer, self.room) if self.offer else []
            return (*opening, *map(Thank, thanks))
        open_to_us = enumerate(self.melds if self.has_melded else ())
        attaches = (Attach(laid, index) for index, meld in open_to_us for laid in meld.takes(self.hand, wrap))
        return (*map(LayMeld, melds_in(self.hand, wrap)), *attaches, *discards)

    def why_not(self, move: Move) -> Refusal | None:
        if not self.to_act:
            return Refusal.NOT_YOUR_TURN
        if self.room.hula_only and isinstance(move, Stop | Thank | LayMeld | Attach):
            return Refusal.HULA_ONLY
        match move:
            case Hula():
                if not self.room.hula_only:
                    return Refusal.NOT_THE_HULA_ROOM
                return None if going_out(self.layouts) else Refusal.NOT_A_HULA
            case Decline():
                return None if self.asked else Refusal.NOT_ASKED
            case Thank():
                return Refusal.TURN_BEGUN if self.begun else self._why_not_thank(move.cards)
            case _ if self.asked:
                return Refusal.THANK_OR_DECLINE
            case Draw() | Stop() if self.begun:
                return Refusal.TURN_BEGUN
            case Draw():
                return None
            case Stop():
                return Refusal.TOTAL_TOO_HIGH if self.total > self.room.stop_limit else None
            case _ if not self.begun:
                return Refusal.DRAW_FIRST
            case LayMeld():
                return self._why_not_held(cards_of(move.cards)) or why_not_meld(move.cards, self.room.wrap)
            case Attach():
                return self._why_not_held((move.laid.card,)) or self._why_not_attach(move)
        return self._why_not_held((move.card,))

    def _why_not_held(self, wanted: Hand) -> Refusal | None:
        return None if all(each in self.hand for each in wanted) else Refusal.NOT_IN_HAND

    def _why_not_thank(self, laid: tuple[Laid, ...]) -> Refusal | None:
        if not self.offer:
            return Refusal.NOTHING_TO_THANK
        own = tuple(each for each in cards_of(laid) if each != self.offer)
        if len(laid) != MELD_SIZE or len(own) != MELD_SIZE - 1:
            if not self.room.thank_seven:
                return Refusal.THANK_NEEDS_DISCARD
            is_allowed = laid in thanks_allowed((), self.offer, self.room)
            return None if is_allowed else Refusal.THANK_NEEDS_DISCARD_OR_SEVEN
        return self._why_not_held(own) or why_not_meld(laid, self.room.wrap)

    def _why_not_attach(self, move: Attach) -> Refusal | None:
        if not self.has_melded:
            return Refusal.MELD_FIRST
        if not 0 <= move.meld < len(self.melds):
            return Refusal.NO_SUCH_MELD
        return why_not_attach(move.laid, self.melds[move.meld], self.room.wrap)

    def explain(self, refusal: Refusal) -> IllegalMove:
        """The refusal as a sentence that can be said in either language."""
        return IllegalMove(refusal, total=self.total, limit=self.room.stop_limit)
