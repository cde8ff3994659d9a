import json
from datetime import datetime
from itertools import count, takewhile

import pytest

from game.hula.purse import fine
from game.hula.rules import Room
from tests.game.played import between_rounds, course, finished, mid_round, short_course
from tests.game.storage.inspecting import OPENING


def holding(folder, amount):
    (folder / "purse.json").write_text(json.dumps({"format": 1, "amount": amount, "pocket": "left"}))


@pytest.mark.parametrize(
    ("room", "times", "amount"),
    [
        (Room(), 1, 150_000_000),
        (Room(players=2), 2, 300_000_000),
        (Room(), 6, 750_000_000),
        (Room(payout="score", stake=2), 3, 600),
    ],
)
def test_the_fine_follows_the_room_and_the_count_up_to_five(room, times, amount):
    assert fine(room, times) == amount


def test_the_purse_follows_finished_rounds_and_pays_each_once(start):
    store = start()
    assert store.purse() == OPENING
    for match in (
        between_rounds("hula", 4, id="a"),
        mid_round("hula", 4, id="a"),
        finished("hula", 4, id="a"),
    ):
        expected = OPENING + match.scores[0]
        assert store.purse(match) == expected != OPENING
        store.save_game(match)
        assert store.purse(match) == store.purse() == expected
        store = start()
        assert store.purse(match) == store.purse() == store.purse(mid_round("hearts")) == expected


def test_money_stays_lost_after_leaving(start):
    start().leave_game(between_rounds("hula", 4))
    assert start().purse() == start().history()[0].purse == OPENING - 100_000_000


@pytest.mark.parametrize(("amount", "left"), [(1, OPENING), (100_000_000, OPENING), (100_000_001, 1)])
def test_an_emptied_purse_is_refilled_and_owes_nothing(start, tmp_path, amount, left):
    holding(tmp_path, amount)
    store, match = start(), course("hula", 4, rounds=1)[-1]
    assert (store.purse(match), store.purse_refilled(match)) == (left, left == OPENING)
    store.save_game(match)
    assert (store.purse(match), store.purse_refilled(match)) == (left, left == OPENING)
    assert start().purse() == left
    assert json.loads((tmp_path / "purse.json").read_text())["pocket"] == "left"


def test_rounds_after_a_refill_count_from_the_full_purse(start, tmp_path):
    holding(tmp_path, 1)
    store, match = start(), finished("hula", 4)
    assert store.purse(match) == OPENING + sum(log.position.scores[0] for log in match.rounds[1:])
    assert not store.purse_refilled(match)


@pytest.mark.parametrize(("first", "change"), [(0, 0), (1, -100_000_000)])
def test_a_game_assisted_in_the_first_release_keeps_the_money_that_it_was_given(start, first, change):
    store, match = start(), finished("hula", 4, assisted_from=first)
    assert store.fine(match.rewound(2, 1)) == 0
    store.save_game(match.rewound(2, 1).resign(0))
    assert start().purse() == OPENING + change


def test_the_fine_shown_is_taken_once_and_grows_until_midnight(start):
    expected = OPENING
    for number, (day, hour, times) in enumerate([(1, 0, 1), (1, 12, 2), (1, 23, 3), (2, 0, 1)]):
        now = datetime(2026, 3, day, hour, 59)
        store, match = start(clock=lambda now=now: now), mid_round("hula", 4, id=str(number))
        assert store.fine(match) == 150_000_000 * times
        store.save_game(match.resign(0))
        store.save_game(match.resign(0))
        expected += match.scores[0] - 150_000_000 * times
        assert store.purse() == expected


def test_only_the_players_giving_up_a_round_of_hula_is_fined(start):
    store = start()
    assert store.fine(mid_round("hearts")) == store.fine(between_rounds("hula")) == 0
    store.save_game(mid_round("hearts").resign(0))
    store.save_game(mid_round("hula", 4).resign(2))
    assert (store.purse(), store.fine(mid_round("hula"))) == (OPENING - 100_000_000, 150_000_000)


def test_a_fine_can_empty_the_purse_too(start, tmp_path):
    holding(tmp_path, 200_000_000)
    store, match = start(), mid_round("hula", 4).resign(0)
    store.save_game(match)
    assert (store.purse(), store.purse_refilled(match)) == (OPENING, True)


def first_round_that(wins):
    return next(
        match
        for seed in count(1)
        if ((match := finished("hula", seed)).rounds[0].position.scores[0] > 0) == wins
    )


@pytest.mark.parametrize("wins", [False, True])
def test_in_the_round_of_the_first_help_a_loss_is_paid_and_a_win_is_not_and_later_rounds_are_neither(
    start, wins
):
    match = first_round_that(wins).with_info(assisted_from=0, assisted_loss_paid=True)
    assert any(log.position.scores[0] for log in match.rounds[1:])
    start().save_game(match)
    assert start().purse() == OPENING + (0 if wins else match.rounds[0].position.scores[0])


@pytest.mark.parametrize(("first", "amount"), [(1, 150_000_000), (0, 0)])
def test_help_is_no_way_out_of_the_fine_in_its_own_round(start, first, amount):
    store, match = start(), mid_round("hula", 4, assisted_from=first, assisted_loss_paid=True)
    assert store.fine(match) == amount
    store.save_game(match.resign(0))
    assert start().purse() == OPENING + match.scores[0] - amount


@pytest.mark.parametrize("game", ["hearts", "hula"])
@pytest.mark.parametrize("took_back", [False, True])
def test_a_game_left_before_the_players_first_move_is_neither_counted_nor_fined(start, game, took_back):
    store = start()
    *_, before = takewhile(lambda match: not match.rounds[0].moves_by(3), short_course(game))
    store.save_game(before.with_info(id="a", me=3, took_back=took_back))
    amount = 150_000_000 * (took_back and game == "hula")
    assert store.save_summary(game).fine == amount
    store.abandon(game)
    store = start()
    assert (store.saved_game(game), len(store.history()), store.purse()) == (
        None,
        took_back,
        OPENING - amount,
    )
