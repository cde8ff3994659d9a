"""Swapping hidden cards between the other seats changes neither a view nor a level's move."""

from dataclasses import replace
from random import Random

import pytest

from game.core.cards import as_hand
from game.core.protocols import IllegalMove
from game.core.seats import LEVELS
from game.hearts.position import Deal, shuffle, start_at
from game.hearts.rules import HouseRules
from game.hearts.spec import SPEC


def replayed(house, deal, index, moves):
    position = start_at(house, deal, index)
    for seat, move in moves:
        position, _ = position.apply(seat, move)
    return position


def swapped(deal, moves, position, rng):
    """The same history from a deal in which two cards that the mover has never seen have changed places."""
    view = position.view(position.turn)
    hidden = [each for each in view.unseen if each not in view.passed]
    one, other = rng.sample(hidden, 2)

    def trade(cards):
        return as_hand({one: other, other: one}.get(each, each) for each in cards)

    moves = [(seat, replace(m, cards=trade(m.cards)) if hasattr(m, "cards") else m) for seat, m in moves]
    return Deal(tuple(map(trade, deal.hands))), moves


def twins(number):
    """Two positions that the seat to move cannot tell apart, each reached by legal play."""
    rng, house = Random(number), HouseRules(jack_diamonds=number % 3 == 0)
    deal, moves = shuffle(house, rng, None), []
    position = start_at(house, deal, number)
    for _ in range(2 if number % 10 == 0 else rng.randrange(36)):
        moves.append((position.turn, rng.choice(position.view(position.turn).legal)))
        position, _ = position.apply(*moves[-1])
    twin = position
    for _ in range(12):
        other_deal, other_moves = swapped(deal, moves, position, rng)
        try:
            other = replayed(house, other_deal, number, other_moves)
        except IllegalMove:  # the swap gave a card to a seat that has shown it cannot hold it
            continue
        if other.turn == position.turn and (position.passing or other.trick == position.trick):
            deal, moves, twin = other_deal, other_moves, other
    assert twin.hands != position.hands
    return position.view(position.turn), twin.view(position.turn)


def test_hidden_cards_never_show_in_a_view():
    for number in range(60):
        view, twin = twins(number)
        assert view == twin


@pytest.mark.parametrize("level", LEVELS)
def test_hidden_cards_never_change_a_move(level):
    choose = SPEC.level(level)
    for number in range(6 if level == "master" else 40):
        view, twin = twins(number)
        assert choose(view, Random(number)) == choose(twin, Random(number))
