from dataclasses import replace
from random import Random

import numpy as np
import pytest

from game.core.cards import cards
from game.hula.layouts import bits_of
from game.hula.levels import hard, master
from game.hula.master import bits, features, network
from game.hula.master.sight import sight_of, spread_of
from game.hula.master.spreads import spreads, thanked_spreads
from game.hula.moves import Attach, LayMeld, Thank
from game.hula.plans import way_out
from game.hula.rules import total_of, value_of
from tests.game.hula.positions import (
    EVERY_ROOM,
    JUNK,
    acting,
    after,
    dealt,
    midway,
    played_out,
    with_hidden_cards_swapped,
)


@pytest.fixture(scope="module")
def positions():
    rounds = (played_out(room, number, hard.choose) for number, room in enumerate(EVERY_ROOM[::5]))
    return [position for each in rounds for position in each if position.turn is not None]


def appraised(position):
    return {str(each.move): each for each in master.appraise(acting(position), Random(0))}


def move_of(position):
    return str(master.choose(acting(position), Random(0)))


def own_spread(view):
    return spread_of(view.hand, view.melds, view.has_melded, view.room.wrap)


def test_every_legal_move_is_appraised_best_first_and_the_best_is_masters_own(positions):
    for position in positions[::6]:
        view = acting(position)
        best, *_ = appraisals = master.appraise(view, Random(0))
        assert sorted(str(each.move) for each in appraisals) == sorted(map(str, view.legal))
        assert (best.move, best.loss, best.error) == (master.choose(view, Random(1)), 0, 0)
        assert [each.loss for each in appraisals] == sorted(
            best.expected - each.expected for each in appraisals
        )


def test_hidden_cards_change_no_appraisal(positions):
    for position in positions[::20]:
        assert appraised(with_hidden_cards_swapped(position, position.turn, Random(1))) == appraised(position)


def test_a_turn_keeps_the_worth_that_its_first_move_promised(positions):
    followed = 0
    for position in positions:
        if not any(isinstance(move, Thank | LayMeld | Attach) for move in acting(position).legal):
            continue
        best, *_ = appraised(position).values()
        if isinstance(best.move, Thank | LayMeld | Attach) and not way_out(acting(position)):
            following, *_ = appraised(after(position, best.move)).values()
            assert following.expected == pytest.approx(best.expected)
            followed += 1
    assert followed > 50


def test_moves_that_only_reorder_the_turn_show_no_loss():
    position = after(midway("QH 8H 7C KS AD", "2C 4D", "3S 5C", table=["9H TH JH"], stock="2S"), "draw")
    appraisals = appraised(position)
    assert [appraisals[move].loss for move in ("attach QH 0", "attach 8H 0", "meld 7C")] == [0, 0, 0]


def test_throwing_a_hula_away_is_a_large_loss():
    appraisals = appraised(after(dealt("2H 3H 4H 5H KH KS KD", *JUNK, stock="9C"), "draw"))
    assert appraisals["meld 2H 3H 4H"].loss == 0
    assert appraisals["discard KH"].loss > 3 * appraisals["discard KH"].error > 0
    assert appraisals["discard KH"].loss > 20 * 100


def test_master_takes_high_over_a_hula():
    assert move_of(after(dealt("KH KS KD QH QS QC 2H", JUNK[0], stock="KC"), "draw")).startswith("discard")


def test_master_holds_back_a_hand_that_is_one_card_from_a_hula():
    position = after(dealt("2H 3H 4H TH JH QH 9C", *JUNK, stock="KS"), "draw")
    assert move_of(position) in ("discard 9C", "discard KS")


def test_master_lays_down_its_sevens_when_the_others_are_about_to_win():
    position = after(
        midway("7H 7S 2H 9C JD KS 4C", "2C", "AD", "3S 5C", table=["TH JH QH"], stock="QC"), "draw"
    )
    assert move_of(position).startswith("meld 7")


def test_master_stops_when_it_must_win_and_not_when_it_would_lose():
    assert move_of(midway("AH", "2C 4D 6S", "2D 3S 5C", "AD 3C", table=["9C 9D 9H 9S"])) == "stop"
    assert move_of(midway("KH 2H", "2C", "2D", "AD", discards="4C 3S 5D")) == "draw"


def test_figures_are_money_and_a_double_stage_doubles_them():
    position = dealt(*JUNK)
    plain = appraised(position)["draw"].expected
    assert plain != 0
    assert appraised(replace(position, double_stage=True))["draw"].expected == pytest.approx(2 * plain)
    assert appraised(dealt(*JUNK, stake=1000))["draw"].expected == pytest.approx(10 * plain)


def test_a_seat_with_nothing_to_do_has_nothing_appraised():
    assert master.appraise(dealt(*JUNK).view(1), Random(0)) == ()


def test_bits_count_a_hand_as_the_rules_do(positions):
    for hand in (acting(position).hand for position in positions):
        assert bits.total(bits_of(hand)) == total_of(hand)
        assert bits.total(bits.dearest(bits_of(hand))) == max(map(value_of, hand))
        assert bits.total(bits.cheapest(bits_of(hand))) == min(map(value_of, hand))


def test_without_jokers_the_quick_spreads_leave_the_same_hands_as_the_exact_layouts(positions):
    views = [view for view in map(acting, positions) if view.layouts and not view.room.jokers]
    assert len(views) > 100
    for view in views:
        start, wrap = own_spread(view), view.room.wrap
        ways = spreads(start, wrap, False) if view.begun else thanked_spreads(start, 1 << view.offer, wrap)
        quick = {way.left for way in ways if way.melded or way.left == start.left}
        assert quick == {bits_of(layout.left) for layout in view.layouts}


def test_the_draws_counted_as_going_out_are_those_that_do(positions):
    waiting = [each for each in positions if not (each.current.begun or each.to_ask or each.room.jokers)]
    for position in waiting[::2]:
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
