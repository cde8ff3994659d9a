from dataclasses import replace
from datetime import date, timedelta

import pytest

from game.coach.daily import streaks
from game.coach.hints import hint
from game.coach.rating import ROUNDS_RATED, Marks, Rating, marks_of, rating_of
from game.coach.report import Habit, habits_of, report_of
from game.coach.review import judge
from game.core.match import Match
from game.core.seats import LEVELS
from game.registry import GAMES, coach_of
from tests.game.coach.positions import FOUR_CLUBS, judged_by


def verdicts(losses, yardsticks):
    """Of each of four moves, where the two levels choose those at these indexes."""
    levels = [lambda view, rng, index=index: view.legal[index] for index in yardsticks]
    coach = judged_by(GAMES["hearts"], losses, yardsticks=levels)
    return [judge(coach, FOUR_CLUBS, move) for move in FOUR_CLUBS.legal]


LOSSES = [(0, 0), (0.2, 0.2), (1, 0.4), (9, 0.5)]
VERDICTS = verdicts(LOSSES, (1, 2))


def rating(verdict):
    return rating_of([marks_of(verdict)]).value


def test_the_best_move_rates_100_and_the_two_levels_stand_either_side_of_half():
    best, better, worse, worst = map(rating, VERDICTS)
    assert 100 == best > better > 50 > worse > worst > 0


def test_a_slip_costs_less_where_the_levels_would_have_made_it_too():
    assert rating(verdicts(LOSSES, (2, 2))[2]) > 50 > 1 > rating(verdicts(LOSSES, (0, 0))[2])


def test_the_review_of_a_hinted_pass_agrees_with_the_hint_whatever_the_levels_would_pass():
    spec = GAMES["hearts"]
    view = Match(spec, spec.options()).deal(1).position.view(0)
    found = hint(coach_of("hearts"), view)
    listed, unlisted = found.appraisals[1], view.legal[0]
    assert unlisted not in found.comparisons
    coach = replace(coach_of("hearts"), yardsticks=(lambda *_: listed.move, lambda *_: unlisted))
    verdict = judge(coach, view, found.best)
    assert verdict.hint.appraisals == found.appraisals
    assert verdict.yardsticks[0] == listed.loss < verdict.yardsticks[1]


def test_there_is_no_rating_until_something_has_mattered():
    assert rating_of([]) is rating_of([Marks(0, 0)]) is None


def test_the_margin_narrows_with_more_rounds_and_old_rounds_are_forgotten():
    assert rating_of([Marks(1, 4)] * 16).margin == pytest.approx(rating_of([Marks(1, 4)] * 4).margin / 2)
    assert rating_of([Marks(4, 4)] * 50 + [Marks(4, 2)] * ROUNDS_RATED).value == 25


@pytest.mark.parametrize("game", GAMES)
def test_each_level_is_nearest_to_itself_and_above_the_one_before(game):
    levels = coach_of(game).ratings
    assert sorted(levels, key=levels.get) == list(LEVELS)
    assert [Rating(levels[each] + 1, 9).nearest(levels) for each in LEVELS] == list(LEVELS)


def test_only_mistakes_make_habits_and_only_clear_ones_make_puzzles():
    report = report_of(dict(enumerate(VERDICTS)))
    assert report.loss == 10
    assert report.habits == {"following": Habit(2, pytest.approx(10 / 0.3))}
    assert report.puzzles == {3: "following"}


def test_habits_are_summed_and_the_costliest_comes_first():
    rounds = [{"leads": Habit(3, 4), "pass": Habit(1, 5)}, {"leads": Habit(1, 2), "queen": Habit(1, 30)}]
    assert list(habits_of(rounds).items()) == [("queen", (1, 30)), ("leads", (4, 6)), ("pass", (1, 5))]


@pytest.mark.parametrize(
    ("days_ago", "expected"),
    [
        ((), (0, 0)),
        ((0,), (1, 1)),
        ((1, 2), (2, 2)),
        ((2, 3), (0, 2)),
        ((0, 1, 3, 4, 5), (2, 3)),
        ((-1, 0), (1, 2)),
    ],
)
def test_a_streak_lasts_until_a_whole_day_is_missed(days_ago, expected):
    today = date(2028, 3, 1)
    assert streaks([today - timedelta(each) for each in days_ago], today) == expected
