from random import Random

import numpy as np
import pytest

from game.core.cards import cards, write_cards
from game.hearts.master.masks import cards_in, mask_of
from game.hearts.master.stakes import final_scores
from game.hearts.master.tables import CARDS
from game.hearts.master.worlds import replay
from game.hearts.moves import Play
from game.hearts.position import start_at
from game.hearts.rules import SEATS, moon_shooter
from tests.game.hearts.master.positions import HOUSES, opening, tables_of
from tests.game.hearts.positions import NO_PASS, ONE_SUIT_EACH, deal_with, to_play

ONLY_POINTS = deal_with("QS 3H 4H 5H 6H 7H 8H 9H TH JH QH KH AH")


def test_the_tables_follow_the_rules_move_for_move_under_every_house_rule():
    rng = Random(0)
    rounds = [opening(seed) for seed in range(256)]
    rounds += [start_at(house, deal, NO_PASS) for house in HOUSES for deal in (ONE_SUIT_EACH, ONLY_POINTS)]
    tables = tables_of(rounds)
    for seat in range(SEATS):
        tables.turn = np.full(len(rounds), seat)
        assert tables.legal().tolist() == [mask_of(each.hands[seat]) * each.passing for each in rounds]
        for row, position in enumerate(rounds):
            if position.passing:
                rounds[row], _ = position.apply(seat, rng.choice(position.view(seat).legal))
        tables.set_aside(np.array([mask_of(each.passes[seat]) for each in rounds]))
    tables.exchange()
    for _ in range(CARDS):
        playable = [each.view(each.turn).playable for each in rounds]
        assert tables.turn.tolist() == [each.turn for each in rounds]
        assert tables.legal().tolist() == list(map(mask_of, playable))
        chosen = list(map(rng.choice, playable))
        tables.play(np.array([mask_of([each]) for each in chosen]))
        rounds = [each.apply(each.turn, Play(card))[0] for each, card in zip(rounds, chosen, strict=True)]
    for row, each in enumerate(rounds):
        assert tuple(final_scores(each.view(0), tables.select([row]))[:, 0]) == each.scores
    assert {each.house for each in rounds if moon_shooter(each.tricks) is not None} == set(HOUSES)


@pytest.mark.parametrize(
    ("suit", "table", "house", "distinct"),
    [
        ("4D 5D 6D 8D", "2D", {}, "4D 8D"),
        ("4D 6D 8D TD", "7D 5D", {}, "4D 8D TD"),  # the 5♦ has lost already; the 7♦ is the card to beat
        ("9S JS QS KS", "2S", {}, "9S JS QS KS"),
        ("9D TD JD QD", "2D", {}, "9D"),
        ("9D TD JD QD", "2D", {"jack_diamonds": True}, "9D JD QD"),
    ],
)
def test_of_cards_that_do_the_same_only_the_lowest_is_weighed(suit, table, house, distinct):
    first_trick = {1: "2C 3C 4C AC", 2: "2C 3C AC 4C"}[len(cards(table))]
    view = to_play(f"{suit} 2H 3H 4H 5H 6H 7H 8H 9H", table, first_trick, **house)
    assert write_cards(cards_in(int(replay(view)[0].distinct()[0]))) == distinct


def test_playing_at_selected_tables_leaves_the_others_alone():
    tables = tables_of([opening(NO_PASS)])
    tables.exchange()
    hands = tables.hands.copy()
    copies = tables.select(np.array([0, 0]))
    copies.play(copies.legal())
    assert (tables.hands == hands).all()
    assert (copies.hands != hands).sum() == 2
