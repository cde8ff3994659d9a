from datetime import datetime, timedelta
from itertools import count

import pytest

from game.coach.rating import Marks
from game.coach.report import Report
from game.core.seats import Seating
from game.storage.statistics import summarise
from game.storage.store import Store
from tests.game.played import between_rounds, course, finished, mid_round


@pytest.fixture
def store(tmp_path):
    minutes = count()
    store = Store(tmp_path, lambda: datetime(2026, 1, 1) + timedelta(minutes=next(minutes)))
    yield store
    store.close()


def ending_in(place):
    return next(match for seed in count(1) if (match := finished("hearts", seed)).places[0] == place)


def test_no_games_give_zeros(store):
    summary = summarise(store, "hula")
    assert (summary.games, summary.mean_score, summary.places, summary.score_series) == (0, 0, (0,) * 5, ())
    assert summary.tallies["hulas"] == 0


def test_giving_up_breaks_a_streak_and_leaving_does_not(store):
    won, left = ending_in(1), between_rounds("hearts")
    games = [won, won, left, won, mid_round("hearts").resign(0), won, ending_in(2), won]
    for number, match in enumerate(games):
        (store.save_game if match.over else store.leave_game)(match.with_info(id=str(number)))
    summary = summarise(store, "hearts")
    assert (summary.games, summary.wins, summary.losses, summary.places) == (7, 5, 2, (5, 1, 0, 1, 0))
    assert (summary.streak, summary.best_streak) == (1, 3)
    logs = [log for match in games for log in match.finished_rounds]
    assert summary.rounds == len(logs)
    assert summary.mean_score == pytest.approx(sum(log.position.scores[0] for log in logs) / len(logs))
    assert summary.tallies["queens"] == sum(won.spec.tally(log.position, 0)["queens"] for log in logs)
    assert summary.score_series[2] == left.scores[0]


def test_games_levels_and_assisted_games_are_counted_apart(store):
    games = [
        finished("hearts", id="a", level="easy"),
        finished("hearts", id="b", level="hard"),
        finished("hearts", id="c", level="hard", assisted_from=0),
        finished("hula", id="d", level="hard"),
    ]
    for loss, match in enumerate(games):
        store.save_game(match)
        store.note_report(match, 0, Report(loss, Marks(1, 4), {}, {}))
    for choice, losses in [
        ((None, False), (0, 1)),
        (("hard", False), (1,)),
        (("hard", True), (2,)),
        (("easy", True), ()),
    ]:
        summary = summarise(store, "hearts", *choice)
        assert (summary.games, summary.loss_series) == (len(losses), losses)


def test_the_purse_is_charted_over_all_levels_oldest_first(store):
    purses = []
    for seed, level in enumerate(("easy", "hard", "easy"), 1):
        store.save_game(finished("hula", seed, level=level))
        purses.append(store.purse())
    assert [amount for _, amount in summarise(store, "hula", "hard").purse_series] == purses
    assert summarise(store, "hearts").purse_series == ()


def test_a_table_of_several_levels_is_filed_as_mixed(store):
    match = finished("hearts", id="a").with_seating(Seating.alone(["easy", "hard", "hard"]))
    store.save_game(match)
    store.note_report(match, 0, Report(2.0, Marks(1, 4), {}, {}))
    found = {level: summarise(store, "hearts", level) for level in (None, "mixed", "easy", "hard")}
    assert [(each.games, each.loss_series) for each in found.values()] == [(1, (2,))] * 2 + [(0, ())] * 2


def test_the_figures_and_the_purse_are_those_of_the_seat_that_keeps_the_record(store):
    match, opening = finished("hula", id="a", me=2), store.purse()
    store.save_game(match)
    summary = summarise(store, "hula")
    assert match.scores[2] != match.scores[0]
    assert (store.purse() - opening, summary.mean_score) == (match.scores[2], match.scores[2] / 3)
    assert summary.places[match.places[2] - 1] == 1


def test_a_reset_lowers_the_total_but_not_the_mean_score(store):
    games = (course("hearts", seed, target=13, exact_reset=True)[-1] for seed in count())
    match = next(each for each in games if each.scored_by(0) != each.scores[0])
    store.save_game(match.with_info(id="a"))
    summary, scores = summarise(store, "hearts"), [log.position.scores[0] for log in match.rounds]
    assert store.history()[0].score == sum(scores) - 7 * summary.tallies["resets"] < sum(scores)
    assert summary.score_series == (summary.mean_score,) == (sum(scores) / len(scores),)


def test_a_fifth_place_is_counted_and_paid_from_the_purse(store):
    match, opening = course("hula", players=5, rounds=1)[-1], store.purse()
    last = match.places.index(5)
    store.save_game(match.with_info(id="a", me=last))
    assert summarise(store, "hula").places == (0, 0, 0, 0, 1)
    assert store.purse() - opening == match.scores[last] < 0
