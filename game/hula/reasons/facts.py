"""What a careful player can work out from the table."""

from __future__ import annotations

from collections.abc import Iterable
from functools import cached_property
from itertools import combinations

from game.core.cards import Card, Hand
from game.hula.events import Discarded
from game.hula.layouts import layouts
from game.hula.melds import Meld, cards_of, new_meld, thanks_allowed, thirds, threes_in
from game.hula.moves import Attach, Discard, Hula, LayMeld, Move, Thank
from game.hula.rules import LOW_TOTAL, low_or_high, seats_from, total_of, value_of, without
from game.hula.view import View
from game.text.language import Phrase

FEW_CARDS = 3  # a seat with no more can go out with one thank


def because(kind: str, /, **values: object) -> Phrase:
    return Phrase(f"reason.hula.{kind}", values)


def cards_laid(move: Move) -> Hand:
    if isinstance(move, Attach):
        return (move.laid.card,)
    return cards_of(move.cards) if isinstance(move, Thank | LayMeld) else ()


class Facts:
    def __init__(self, view: View) -> None:
        self.view, self.hand, self.room, self.wrap = view, view.hand, view.room, view.room.wrap
        self.others = seats_from(view.seat, view.room.players)[1:]
        self.thankers = self.others if view.room.anyone_may_thank else self.others[:1]
        self.shortest = min(self.others, key=view.counts.__getitem__)
        self.fewest_cards = view.counts[self.shortest]
        self._outs: dict[Hand, int] = {}
        self._left: dict[Move, int] = {}

    def value(self, held: Card) -> int:
        return value_of(held, self.room)

    def total(self, hand: Iterable[Card]) -> int:
        return total_of(hand, self.room)

    def special_near(self, hand: Hand) -> Phrase:
        is_high = 2 * self.total(hand) > LOW_TOTAL + self.room.high
        return Phrase("reason.special.high" if is_high else "reason.special.low")

    def kept(self, thrown: Card) -> Hand:
        return without(self.hand, (thrown,))

    def fewest_left(self, hand: Hand, melds: tuple[Meld, ...], melded: bool) -> int:
        return min(len(each.left) for each in layouts(self.view.seat, hand, melds, melded, self.wrap))

    def table_after(self, move: Move) -> tuple[Meld, ...]:
        melds = list(self.view.melds)
        if isinstance(move, Attach):
            melds[move.meld] = melds[move.meld].taking(move.laid)
        elif isinstance(move, Thank | LayMeld):
            melds.append(new_meld(self.view.seat, move.cards))
        return tuple(melds)

    def left_after(self, move: Move) -> int:
        """The fewest cards that can be left to discard from, after this thank, meld or attach."""
        if move not in self._left:
            self._left[move] = self.fewest_left(
                without(self.hand, cards_laid(move)), self.table_after(move), True
            )
        return self._left[move]

    def goes_out(self, move: Move) -> bool:
        if cards_laid(move):
            return self.left_after(move) <= 1
        return isinstance(move, Hula) or (isinstance(move, Discard) and len(self.hand) == 1)

    def outs(self, hand: Hand) -> int:
        """The unseen cards that, once drawn, let this hand go out on the table as it stands."""
        if hand not in self._outs:
            view = self.view
            drawn = (tuple(sorted((*hand, each))) for each in view.unseen)
            self._outs[hand] = sum(self.fewest_left(one, view.melds, view.has_melded) <= 1 for one in drawn)
        return self._outs[hand]

    def special_outs(self, hand: Hand) -> int:
        """The unseen cards that, drawn in place of one of these, make a Low or a High."""
        if self.room.hula_only:
            return 0
        return sum(
            any(low_or_high((*without(hand, (held,)), each), self.room) for held in hand)
            for each in self.view.unseen
        )

    @cached_property
    def threes(self) -> list[Hand]:
        return [cards_of(three) for three in threes_in(self.hand, self.wrap)]

    def partners(self, held: Card) -> Hand:
        """The cards in hand, jokers aside, that would make a meld with this one and a third."""
        others = (each for each in self.kept(held) if not each.is_joker)
        return () if held.is_joker else tuple(each for each in others if thirds(held, each, self.wrap))

    def completing(self, one: Card, other: Card) -> Hand:
        """The unseen cards that make a meld with this pair."""
        wanted = thirds(one, other, self.wrap)
        return tuple(
            each
            for each in self.view.unseen
            if each.is_joker or (each.rank, None) in wanted or (each.rank, each.suit) in wanted
        )

    def live_cards(self, hand: Hand) -> int:
        naturals = (held for held in hand if not held.is_joker)
        pairs = (pair for pair in combinations(naturals, 2) if thirds(*pair, self.wrap))
        return len({each for pair in pairs for each in self.completing(*pair)})

    def fits_table(self, held: Card) -> bool:
        return any(meld.takes((held,), self.wrap) for meld in self.view.melds)

    def can_be_thanked(self, thrown: Card) -> bool:
        unseen = self.view.unseen
        near = (
            each for each in unseen if each.is_joker or thrown.is_joker or thirds(thrown, each, self.wrap)
        )
        return bool(thanks_allowed(tuple(near), thrown, self.room))

    def discards_of(self, seat: int) -> Hand:
        return tuple(e.card for e in self.view.history if isinstance(e, Discarded) and e.seat == seat)
