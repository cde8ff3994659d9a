import numpy as np
import pytest

from game.hearts.master.masks import WHOLE_DECK, count
from game.hearts.master.policy import shipped_weights
from game.hearts.master.tables import Style
from training.hearts import forks, league

DEALS = 24


def dealt():
    tables = league.deal(np.random.default_rng(0), DEALS)
    tables.styles[:] = Style.SOUND
    return tables


@pytest.fixture(scope="module")
def forked():
    return forks.play(shipped_weights(), dealt(), np.random.default_rng(1))


def test_forks_leave_the_dealt_rounds_as_the_policy_plays_them(forked):
    ended, _ = forked
    plain, rng = dealt(), np.random.default_rng(2)
    for move in league.turns(plain):
        cards = plain.distinct()
        league.choose(shipped_weights(), plain, cards, np.zeros(DEALS, np.int64), rng, looseness=0)
        move(cards)
    assert len(ended) > 3 * DEALS
    assert (ended.taken[:, :DEALS] == plain.taken).all()
    assert (ended.taken.sum(axis=0) == WHOLE_DECK).all()


def test_a_fork_keeps_its_deal_and_a_pass_changes_only_with_a_fork_in_the_pass(forked):
    ended, made = forked
    changed = shared = 0
    for each in made:
        differs = ended.passed[:, each.others] != ended.passed[:, each.favourites]
        own = differs[each.seats, np.arange(len(each.seats))]
        assert (differs.sum(axis=0) == own).all()
        assert (own == (each.passing & (each.others != each.favourites))).all()
        changed, shared = changed + own.sum(), shared + (each.others == each.favourites).sum()
    assert changed and shared
    assert (count(ended.passed) == 3 * (ended.offset != 0)).all()


def test_a_fork_sets_two_different_cards_side_by_side(forked):
    for each in forked[1]:
        cards = each.seen[2]
        assert (cards[:, 0] != cards[:, 1]).any(axis=1).all()


def test_only_seats_that_learn_fork():
    tables = dealt()
    tables.styles[1:] = Style.PLAIN
    _, made = forks.play(shipped_weights(), tables, np.random.default_rng(1))
    assert set(np.concatenate([each.seats for each in made])) == {0}
