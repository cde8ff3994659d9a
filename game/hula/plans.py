"""From the cards that a player picks to the moves that lay them. Each is a pure function of a view.

A list of plans is empty when there is no way, and longer than one only when the player must be asked.
"""

from __future__ import annotations

from collections.abc import Iterable

from game.core.cards import Card, Hand, as_hand
from game.hula.layouts import Growth, Layout, bits_of, extensions, going_out, least_layout, new_melds
from game.hula.melds import Meld, cards_of, new_meld
from game.hula.moves import Attach, Decline, Discard, Draw, Hula, LayMeld, Plan, Stop, Thank
from game.hula.view import View


def _using_exactly(chosen: Hand, growths: list[Growth], index: int) -> tuple[Plan, ...]:
    distinct: dict[object, Plan] = {}
    for growth in growths:
        if growth.used == bits_of(chosen):
            distinct.setdefault(growth.shape, growth.plan(index))
    return tuple(distinct.values())


def _held(view: View, selected: Iterable[Card]) -> Hand:
    chosen = set(selected)
    return as_hand(chosen) if view.may_lay and chosen <= set(view.hand) else ()


def ways_to_meld(view: View, selected: Iterable[Card]) -> tuple[Plan, ...]:
    """Exactly these cards as one new meld, of any length."""
    chosen = _held(view, selected)
    return _using_exactly(chosen, new_melds(view.seat, chosen, view.room.wrap), len(view.melds))


def ways_to_attach(view: View, selected: Iterable[Card], index: int) -> tuple[Plan, ...]:
    """Exactly these cards onto that meld."""
    chosen = _held(view, selected) if view.has_melded else ()
    return _using_exactly(chosen, extensions(view.melds[index], chosen, view.room.wrap), index)


def melds_that_take(view: View, selected: Iterable[Card]) -> tuple[int, ...]:
    chosen = tuple(selected)
    return tuple(index for index in range(len(view.melds)) if ways_to_attach(view, chosen, index))


def meldable(view: View) -> frozenset[Card]:
    """The cards that belong to some meld within the hand, whoever's turn it is."""
    growths = new_melds(view.seat, view.hand, view.room.wrap)
    return frozenset(laid.card for growth in growths for laid in growth.meld.cards)


def attachable(view: View) -> frozenset[Card]:
    """The cards that a meld on the table takes as it stands, whoever's turn it is. None before a meld."""
    table = view.melds if view.has_melded else ()
    return frozenset(laid.card for meld in table for laid in meld.takes(view.hand, view.room.wrap))


def ways_to_thank(view: View, selected: Iterable[Card] = ()) -> tuple[Plan, ...]:
    """The distinct thanks; with a selection, those that use every selected card."""
    chosen = set(selected)
    distinct: dict[object, Plan] = {}
    for move in view.legal:
        if isinstance(move, Thank) and chosen <= set(cards_of(move.cards)):
            distinct.setdefault(Growth(new_meld(view.seat, move.cards), 0, (), ()).shape, (move,))
    return tuple(distinct.values())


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


def resulting_meld(view: View, plan: Plan) -> Meld:
    """What a plan to meld, attach or thank leaves on the table: the picture for a choice between plans."""
    opening = plan[0]
    if isinstance(opening, Attach):
        meld = view.melds[opening.meld]
    else:
        assert isinstance(opening, LayMeld | Thank)
        meld = new_meld(view.seat, opening.cards)
    for move in plan:
        if isinstance(move, Attach):
            meld = meld.taking(move.laid)
    return meld


def counted_layout(view: View, seat: int) -> Layout:
    """How the two-player room lays out a hand when the stock runs out. What is `left` counts."""
    hand = view.hand if view.settlement is None else view.settlement.hands[seat]
    assert view.settlement or seat == view.seat, "other hands are hidden until the round ends"
    return least_layout(seat, hand, view.room.wrap)
