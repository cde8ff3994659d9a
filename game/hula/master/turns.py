"""Every position in which a turn can end, and which of them each legal move still leads to."""

from __future__ import annotations

from typing import NamedTuple

from game.core.cards import Card, Hand
from game.hula.master.bits import JOKERS, NATURALS, bits_in
from game.hula.master.sight import ends_of, spread_of
from game.hula.master.spreads import Spread, holding
from game.hula.melds import Meld, cards_of, melds_in, new_meld
from game.hula.moves import Attach, Discard, Hula, LayMeld, Thank
from game.hula.rules import without
from game.hula.view import View

_SECOND_JOKERS = (1 << 53, 1 << 55)


class End(NamedTuple):
    kept: Spread
    thrown: int


OUT = End(Spread(0, 0, 0, 0, 1, 0), 0)


def _either_joker(cards: int) -> int:
    """The two jokers are alike, so a single one is always written as the first."""
    return cards & NATURALS | (cards & JOKERS) >> (cards & JOKERS in _SECOND_JOKERS)


class Turns:
    """Walks the moves of one turn. Orders of play that come to the same table are walked once."""

    def __init__(self, view: View) -> None:
        self.view, self.wrap = view, view.room.wrap
        self._known: dict[object, frozenset[End]] = {}

    def ends_after(self, move: Thank | LayMeld | Attach | Discard | Hula) -> frozenset[End]:
        view = self.view
        match move:
            case Hula():
                return frozenset((OUT,))
            case Discard(thrown):
                spread = spread_of(view.hand, view.melds, view.has_melded, view.room)
                return frozenset((self._throwing(spread, thrown),))
        return self._ends_from(*self._laying(view.hand, view.melds, move))

    def _laying(
        self, hand: Hand, melds: tuple[Meld, ...], move: Thank | LayMeld | Attach
    ) -> tuple[Hand, tuple[Meld, ...]]:
        if isinstance(move, Attach):
            longer = melds[move.meld].taking(move.laid)
            return without(hand, (move.laid.card,)), (*melds[: move.meld], longer, *melds[move.meld + 1 :])
        return without(hand, cards_of(move.cards)), (*melds, new_meld(self.view.seat, move.cards))

    def _ends_from(self, hand: Hand, melds: tuple[Meld, ...]) -> frozenset[End]:
        if len(hand) <= 1:
            return frozenset((OUT,))
        spread = spread_of(hand, melds, True, self.view.room)
        table = sorted((ends_of(meld, self.wrap), len(meld.cards)) for meld in melds)
        key = (_either_joker(spread.left), *table)
        if key not in self._known:
            one_joker = hand[:-1] if hand[-2].is_joker else hand
            moves: list[LayMeld | Attach] = list(map(LayMeld, melds_in(one_joker, self.wrap)))
            moves += [
                Attach(laid, at) for at, meld in enumerate(melds) for laid in meld.takes(one_joker, self.wrap)
            ]
            further = (self._ends_from(*self._laying(hand, melds, move)) for move in moves)
            self._known[key] = frozenset(self._throwing(spread, thrown) for thrown in hand).union(*further)
        return self._known[key]

    def _throwing(self, spread: Spread, thrown: Card) -> End:
        bit = bits_in(self.view.room, (thrown,))
        kept = spread.left & ~bit
        return End(holding(spread, _either_joker(kept)), _either_joker(bit)) if kept else OUT
