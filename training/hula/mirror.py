"""A round of the real game, followed on the simulator's table."""

import numpy as np

from game.hula.events import Discarded, Drew, Thanked
from game.hula.master.bits import bits_in
from game.hula.master.sight import sight_of, spread_of
from game.hula.position import Position
from training.hula.table import Table, deal, draw, empty_arrays, end_turn, let_pass, take


def table_for(opening: Position) -> Table:
    """Seat 0 must be the first."""
    room, sight = opening.room, sight_of(opening.view(0))
    piles = (*opening.hands, opening.discards, opening.stock)
    deck = np.array([bits_in(room, (each,)) for pile in piles for each in pile])
    rules = {name: value for name, value in sight._asdict().items() if name in Table._fields}
    seats, middle = empty_arrays()
    table = Table(
        **rules, hula_only=int(room.hula_only), upcard=int(room.upcard), deck=deck, seats=seats, middle=middle
    )
    deal(table)
    return table


def follow(table: Table, before: Position, position: Position) -> None:
    room = position.room
    for event in position.history[len(before.history) :]:
        match event:
            case Drew(seat):
                let_pass(table, seat, bits_in(room, before.discards[-1:]) if before.history else 0)
                draw(table, seat)
            case Thanked(seat, _, card):
                take(table, seat, bits_in(room, (card,)))
            case Discarded(seat, card):
                kept = spread_of(position.hands[seat], position.melds, position.melded[seat], room)
                end_turn(table, seat, kept, bits_in(room, (card,)))
