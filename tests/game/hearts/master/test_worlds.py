from collections import Counter
from itertools import combinations

import numpy as np
import pytest

from game.core.cards import DECK, card
from game.hearts.master.belief import clues, leanings
from game.hearts.master.features import describe
from game.hearts.master.masks import HEARTS, cards_in, count, lanes, mask_of
from game.hearts.master.policy import shipped_weights
from game.hearts.master.worlds import fit_to_lengths, hidden_hands, others_of, played_by, replay, worlds
from game.hearts.moves import Pass, Play
from game.hearts.position import Deal, start_at
from game.hearts.rules import SEATS
from tests.game.hearts.master.positions import positions, views
from tests.game.hearts.positions import NO_PASS, deal_with, opening, play


def sampled(view, size):
    return worlds(shipped_weights(), view, size, np.random.default_rng(0))


def test_a_sampled_deal_replayed_by_the_rules_gives_the_seat_the_same_view():
    for view in views(range(32), every=9):
        if view.passing:
            continue
        tables = sampled(view, 3)
        dealt = (tables.hands | np.array(played_by(view))[:, None]) & ~tables.received | tables.passed
        for hands, passes in zip(dealt.T.tolist(), tables.passed.T.tolist(), strict=True):
            position = start_at(view.house, Deal(tuple(map(cards_in, hands))), view.round_index)
            for seat in range(SEATS * position.passing):
                position, _ = position.apply(seat, Pass(cards_in(passes[seat])))
            for trick in (*view.tricks, view.trick):
                for seat, played in trick.plays:
                    position, _ = position.apply(seat, Play(played))
            assert position.view(view.seat) == view


def test_before_the_pass_each_other_seat_is_dealt_thirteen_unseen_cards_and_passes_three():
    view = next(positions(0)).view(2)
    tables = sampled(view, 20)
    others = others_of(view)
    assert (count(tables.passed[others]) == 3).all()
    assert (count(tables.hands[others]) == 10).all()
    assert ((tables.hands | tables.passed)[others].sum(axis=0) == mask_of(view.unseen)).all()


def test_a_seat_that_led_an_unbroken_heart_holds_only_hearts():
    deal = deal_with("AC 2H 3H 4H 5H 6H 7H 8H 9H TH JH QH KH", "2C AH", "3C", "4C")
    view = play(opening(deal, NO_PASS), "2C 3C 4C AC 2H AH").view(2)
    assert (sampled(view, 20).hands[0] & ~HEARTS == 0).all()


def test_deals_are_drawn_in_proportion_to_the_odds():
    late = (view for view in views(range(40)) if len(view.unseen) == 6 and not view.trick.cards)
    view = next(each for each in late if not each.passed and len(set(_draw(each, np.ones((3, 52)), 200))) > 5)
    odds = np.random.default_rng(1).uniform(0.2, 2, (3, len(DECK)))
    wanted = {}
    for first in combinations(view.unseen, 2):
        for second in combinations([each for each in view.unseen if each not in first], 2):
            hands = (first, second, [each for each in view.unseen if each not in first + second])
            holdings = [(row, each) for row, hand in enumerate(hands) for each in hand]
            if all(each.suit not in view.voids[others_of(view)[row]] for row, each in holdings):
                wanted[tuple(map(mask_of, hands))] = np.prod([odds[holding] for holding in holdings])
    drawn = Counter(_draw(view, odds, 40_000))
    assert set(drawn) <= set(wanted)
    for hands, weight in wanted.items():
        assert drawn[hands] / 40_000 == pytest.approx(weight / sum(wanted.values()), abs=0.01)


def _draw(view, odds, size):
    return list(map(tuple, hidden_hands(view, odds, size, np.random.default_rng(0)).T.tolist()))


def test_in_a_play_out_the_policy_is_told_nothing_of_the_hidden_cards():
    for view in views(range(8), every=5):
        tables = sampled(view, 6)
        choices = describe(tables, np.arange(6), tables.legal())
        for features in (choices.suits, choices.table, choices.cards):
            by_world = features.reshape(6, -1)
            assert (by_world == by_world[0]).all()


def test_the_belief_is_told_nothing_of_the_hidden_cards():
    for view in views(range(8), every=7):
        if not view.passing:
            table, history = replay(view)
            assert (clues(sampled(view, 1), history, table.turn) == clues(table, history, table.turn)).all()


def test_a_seat_that_leads_spades_is_thought_less_likely_to_hold_the_queen():
    deal = deal_with("5C 4S", "2C 2S", "AC JS", "4C 3S")
    table, history = replay(play(opening(deal, NO_PASS), "2C AC 4C 5C JS 3S").view(0))
    left, leader, _ = leanings(shipped_weights(), clues(table, history, table.turn)).cards[:, card("QS")]
    assert leader < left


def test_deals_are_weighed_so_that_a_likely_void_is_as_common_as_believed():
    pool = hidden_hands(next(positions(0)).view(0), np.ones((3, 52)), 4000, np.random.default_rng(0))
    lengths = count(lanes(pool)).swapaxes(1, 2)
    chances = (lengths[..., None] == np.arange(14)).mean(axis=2) + 1e-9
    is_void = lengths[0, 0] == 0
    chances[0, 0, 0] *= 4
    weighed = np.average(is_void, weights=fit_to_lengths(pool, np.log(chances)))
    assert 2.5 * is_void.mean() < weighed < 4 * is_void.mean()
