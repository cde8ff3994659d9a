"""From the cards that a player picks to the moves that lay them. Each is a pure function of a view.

A list of plans is empty when there is no way, and longer than one only when the player must be asked.
"""

from __future__ import annotations

from collections.abc import Iterable, Sequence
from dataclasses import replace

from game.core.cards import Card, Hand, as_hand
from game.hula.layouts import Layout, going_out, layouts, least_layout, new_melds
from game.hula.melds import Meld, cards_of, new_meld
from game.hula.moves import Attach, Decline, Discard, Draw, Hula, LayMeld, Plan, Stop, Thank
from game.hula.rules import without
from game.hula.view import View
from game.hula.ways import Way, every_way, places, really_different, with_most


def _held(view: View, selected: Iterable[Card]) -> Hand:
    chosen = set(selected)
    return as_hand(chosen) if view.may_lay and chosen <= set(view.hand) else ()


def _ways(view: View, selected: Iterable[Card]) -> Sequence[Way]:
    return every_way(view.seat, _held(view, selected), view.melds, view.has_melded, view.room.wrap)


def _places(view: View, selected: Iterable[Card]) -> frozenset[int | None]:
    return places(view.seat, _held(view, selected), view.melds, view.has_melded, view.room.wrap)


def _to_ask_about(view: View, ways: Sequence[Way], selected: Sequence[Card]) -> tuple[Plan, ...]:
    goes_out = len(without(view.hand, selected)) <= 1  # so nobody will play on that table
    return tuple(way.plan for way in (ways[:1] if goes_out else really_different(ways, view.room.wrap)))


def ways_to_meld(view: View, selected: Sequence[Card]) -> tuple[Plan, ...]:
    """Exactly these cards, as many as can be in new melds, and the others attached."""
    return _to_ask_about(view, with_most(_ways(view, selected), lambda way: -way.attached), selected)


def ways_to_attach(view: View, selected: Sequence[Card], index: int | None = None) -> tuple[Plan, ...]:
    """Exactly these cards, as many as can be on that meld, then on any other, and the rest melded."""
    ways = _ways(view, selected)
    if index is not None:
        ways = with_most(ways, lambda way: way.added[index])
    return _to_ask_about(view, with_most(ways, lambda way: way.attached), selected)


def melds_that_take(view: View, selected: Iterable[Card]) -> tuple[int, ...]:
    """Those that grow in some way of laying exactly these cards."""
    return tuple(sorted(index for index in _places(view, selected) if index is not None))


def makes_a_meld(view: View, selected: Iterable[Card]) -> bool:
    return None in _places(view, selected)


def fewest_to_lay_with(view: View, card: Card) -> Hand:
    """The fewest cards in hand, this one among them, that can be laid together with no other joker."""
    hand = tuple(held for held in view.hand if held == card or not held.is_joker)
    found = layouts(view.seat, hand, view.melds, view.has_melded, view.room.wrap)
    return min((without(hand, each.left) for each in found if card not in each.left), key=len, default=())


def meldable(view: View) -> frozenset[Card]:
    """The cards that belong to some meld within the hand, whoever's turn it is."""
    growths = new_melds(view.seat, view.hand, view.room.wrap)
    return frozenset(laid.card for growth in growths for laid in growth.meld.cards)


def attachable(view: View) -> frozenset[Card]:
    """The cards that a meld on the table takes as it stands, whoever's turn it is. None before a meld."""
    table = view.melds if view.has_melded else ()
    return frozenset(laid.card for meld in table for laid in meld.takes(view.hand, view.room.wrap))


def ways_to_thank(view: View, selected: Sequence[Card] = ()) -> tuple[Plan, ...]:
    """The distinct thanks. With a selection, those that use it all, or else lay the rest of it too."""
    thanks = [move for move in view.legal if isinstance(move, Thank)]
    whole = [move for move in thanks if not without(tuple(selected), cards_of(move.cards))]
    if whole:
        distinct: dict[object, Plan] = {}
        for move in whole:
            distinct.setdefault(new_meld(view.seat, move.cards).shape, (move,))
        return tuple(distinct.values())
    ways = []
    for move in thanks:
        if set(cards_of(move.cards)) <= {*selected, view.offer}:
            rest = without(as_hand(selected), cards_of(move.cards))
            table = (*view.melds, new_meld(view.seat, move.cards))
            following = every_way(view.seat, rest, table, True, view.room.wrap)
            ways += [replace(way, plan=(move, *way.plan)) for way in following]
    return _to_ask_about(view, with_most(ways, lambda way: -sum(way.added[:-1])), selected)


def way_out(view: View) -> Plan | None:
    """A plan that empties the hand in this turn, from a thank if the turn has not begun."""
    layout = going_out(view.layouts)
    if layout is None:
        return None
    return (Hula(),) if view.room.hula_only else (*layout.plan, *map(Discard, layout.left))


def way_to_begin(view: View, move: Draw | Stop) -> Plan | None:
    """A draw or a stop in one press: a seat that is asked, and is next anyway, declines first.

    Another seat may thank after that decline, and the second move is then dropped.
    """
    if not (view.asked and view.turn == view.seat):
        return None if view.why_not(move) else (move,)
    return None if isinstance(move, Stop) and view.total > view.room.stop_limit else (Decline(), move)


def resulting_melds(view: View, plan: Plan) -> tuple[Meld, ...]:
    """The melds that a plan makes or lengthens: the picture for a choice between plans."""
    melds = list(view.melds)
    for move in plan:
        if isinstance(move, Attach):
            melds[move.meld] = melds[move.meld].taking(move.laid)
        elif isinstance(move, LayMeld | Thank):
            melds.append(new_meld(view.seat, move.cards))
    return tuple(meld for meld in melds if meld not in view.melds)


def counted_layout(view: View, seat: int) -> Layout:
    """How the two-player room lays out a hand when the stock runs out. What is `left` counts."""
    hand = view.hand if view.settlement is None else view.settlement.hands[seat]
    assert view.settlement or seat == view.seat, "other hands are hidden until the round ends"
    return least_layout(seat, hand, view.room)
