from dataclasses import replace

import numpy as np

from game.core.cards import cards
from game.hula.layouts import bits_of
from game.hula.master import bits, features, network
from game.hula.master.bits import JOKERS, NATURALS, bits_in
from game.hula.master.sight import sight_of, spread_of
from game.hula.master.spreads import spreads, thanked_spreads
from game.hula.master.worlds import worlds
from game.hula.plans import way_out
from game.hula.rules import total_of, value_of
from tests.game.hula.master.positions import positions
from tests.game.hula.positions import (
    JUNK,
    acting,
    after,
    dealt,
    midway,
)


def own_spread(view):
    return spread_of(view.hand, view.melds, view.has_melded, view.room)


def test_bits_count_a_hand_as_the_rules_do():
    for view in map(acting, positions()):
        hand, room = view.hand, view.room
        assert bits.total(bits_in(room, hand)) == total_of(hand, room)
        assert bits.total(bits.dearest(bits_in(room, hand))) == max(value_of(each, room) for each in hand)
        assert bits.total(bits.cheapest(bits_in(room, hand))) == min(value_of(each, room) for each in hand)


def alike(cards):
    return cards & NATURALS, (cards & JOKERS).bit_count()


def test_the_quick_spreads_leave_the_same_hands_as_the_exact_layouts():
    views = [view for view in map(acting, positions()) if view.layouts]
    assert sum(any(each.is_joker for each in view.hand) for view in views) > 30
    for view in views:
        start, room = own_spread(view), view.room
        if view.begun:
            ways = spreads(start, room.wrap, False)
        else:
            ways = thanked_spreads(start, bits_in(room, [view.offer]), room.wrap, room.thank_seven)
        quick = {alike(way.left) for way in ways if way.melded or way.left == start.left}
        assert quick == {alike(bits_in(room, layout.left)) for layout in view.layouts}


def test_a_seven_may_join_a_lone_seven_and_so_shut_out_its_six_and_eight():
    view = acting(after(midway("7S 2C 4D", "2D", table=["7H"], stock="KC"), "draw"))
    tables = {
        way.up | way.down for way in spreads(own_spread(view), True, False) if not way.left & bits.SEVENS
    }
    assert tables == {0, bits_of(cards("6H 8H 6S 8S"))}


def test_sampled_deals_fit_the_view():
    for view in map(acting, positions()[::30]):
        sight, room = sight_of(view), view.room
        tables, stocks = worlds(room, 0, sight, own_spread(view), 20, np.random.default_rng(0))
        assert (np.roll(view.counts, -view.seat) == np.bitwise_count(tables.hands).T).all()
        assert len(stocks) == view.stock_size
        assert (tables.hands[1:].sum(axis=0) + stocks.sum(axis=0) == sight.unseen).all()


def test_the_draws_counted_as_going_out_are_those_that_do():
    waiting = [each for each in positions() if not (each.current.begun or each.to_ask or each.room.jokers)]
    for position in [each for each in waiting if not each.room.upcard][::2]:
        view = acting(position)
        by_draw, _ = features.reach_of(spreads(own_spread(view), view.room.wrap, True), view.room.wrap)
        tried = (after(replace(position, stock=(top,)), "draw") for top in position.stock)
        outs = [each.current.drawn for each in tried if way_out(each.view(view.seat)) or each.settlement]
        sevens = 0 if view.room.hula_only else features.sevens_draw(bits_of(view.hand))
        assert (by_draw.one | sevens) & bits_of(position.stock) == bits_of(outs)


def test_a_rival_is_remembered_by_what_it_threw_and_let_pass():
    position = after(dealt(*JUNK[:2], stock="KH 9H AH"), "draw", "discard KH", "draw", "discard 9H", "draw")
    rival = sight_of(acting(position)).rivals[0]
    assert (rival.thrown, rival.passed, rival.last) == (bits_of(cards("9H")), bits_of(cards("KH")), 9)


def test_the_weights_are_small_and_fit_the_features():
    paths = [network.weights_path(hula_only) for hula_only in (False, True)]
    assert sum(path.stat().st_size for path in paths) <= 800_000
    for path in paths:
        with np.load(path, allow_pickle=False) as stored:
            assert stored["first"].shape[1] == network.FEATURES
    assert len(features.of_table(sight_of(dealt(*JUNK).view(0)))) == network.TABLE_FEATURES
