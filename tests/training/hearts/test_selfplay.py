import numpy as np
import pytest

from game.hearts.master.masks import WHOLE_DECK, count
from game.hearts.master.policy import shipped_weights
from game.hearts.master.tables import CARDS, Style, against_the_rest
from training.hearts import league, selfplay
from training.hearts.critic import SEAT_FEATURES


def played(seed, size=32):
    def critic(hands):
        assert hands.shape[1:] == (4, SEAT_FEATURES)
        return hands[:, :, 0]

    rng = np.random.default_rng(seed)
    tables = league.deal(rng, size)
    tables.styles[tables.styles > Style.PLAIN] = Style.SOUND  # the released policy is not among the weights
    return tables, selfplay.play(shipped_weights(), critic, tables, rng)


def test_a_deal_gives_each_seat_thirteen_cards_under_a_mix_of_rules():
    tables = league.deal(np.random.default_rng(0), 200)
    assert (count(tables.hands) == 13).all()
    assert (tables.hands.sum(axis=0) == WHOLE_DECK).all()
    assert set(tables.offset) == {0, 1, 2, 3}
    assert (set(tables.styles[0]), set(tables.styles[1])) == ({Style.SOUND}, set(league.PLAYERS))
    assert all(
        0 < np.count_nonzero(rule) < 100
        for rule in (tables.jack, tables.queen_breaks, tables.first_trick_points, tables.broken, tables.sun)
    )


def test_self_play_finishes_the_round_with_one_card_chosen_in_each_decision():
    tables, steps = played(0)
    assert tables.played == CARDS
    assert (tables.taken.sum(axis=0) == WHOLE_DECK).all()
    for step in steps:
        assert step.choices.decision[step.chosen].tolist() == list(range(len(step.rows)))


def test_a_seed_gives_the_same_rounds():
    assert (played(1)[0].taken == played(1)[0].taken).all()


def test_a_full_trace_returns_the_final_margins_and_none_the_critics_next_opinion():
    tables, steps = played(2, size=1)
    margins = against_the_rest(tables.scores())
    for step, after in zip(steps, selfplay.returns(steps, margins, 1), strict=True):
        assert after == pytest.approx(margins.take(step.around))
    for step, following, after in zip(steps, steps[1:], selfplay.returns(steps, margins, 0), strict=False):
        by_seat = following.expected[following.around[:, 0].argsort()]
        assert after == pytest.approx(by_seat.take(step.around))


def test_the_trained_policy_shoots_moons_but_lets_few_through():
    tables, _ = played(3, size=400)
    assert 0.01 < np.count_nonzero(tables.moons()) / 400 < 0.2
