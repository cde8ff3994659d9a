import json
import shutil
from datetime import date, datetime, timedelta

import pytest

from game.bots.playout import finish_round
from game.coach.rating import Marks
from game.coach.report import Habit, Report
from game.coach.review import choices
from game.core.match import Match
from game.registry import GAMES
from game.storage.progress import progress_in
from game.storage.statistics import summarise
from game.storage.store import Store
from game.text.errors import UserError
from tests.game.storage.inspecting import SAMPLES

TODAY = date(2027, 1, 5)


@pytest.fixture
def reopen(tmp_path):
    opened = []

    def open_store():
        while opened:
            opened.pop().close()
        opened.append(Store(tmp_path, lambda: datetime(2027, 1, 5, 12)))
        return opened[-1]

    yield open_store
    opened.pop().close()


def two_rounds(game, **info):
    match = Match(GAMES[game], GAMES[game].options()).with_info(id="one", level="normal", seed=1, **info)
    return finish_round(finish_round(match.deal(1)).deal(1))


def erring(match, seat=0):
    index, _ = choices(match.rounds[1], seat)[1]
    return Report(3.0, Marks(1, 4), {"leads": Habit(1, 10)}, {index: "leads"})


@pytest.mark.parametrize("seat", [0, 2])
@pytest.mark.parametrize("game", GAMES)
def test_a_mistake_comes_back_in_a_later_run_as_the_position_that_it_was_made_in(reopen, game, seat):
    match = two_rounds(game)
    reopen().note_report(match, 1, erring(match, seat))
    found = reopen().practice.next_mistake(game, TODAY)
    index, view = choices(match.rounds[1], seat)[1]
    assert (found.match.seating.me, found.played) == match.rounds[1].moves[index]
    again = found.match.position.view(seat)
    assert (again.hand, again.legal, again.unseen) == (view.hand, view.legal, view.unseen)


def test_a_mistake_is_spaced_out_until_it_is_solved_twice_in_a_row(reopen):
    match, store, days = two_rounds("hearts"), reopen(), []
    store.note_report(match, 1, erring(match))
    answers = iter([True, False, True, True])
    for day in range(30):
        if found := store.practice.next_mistake("hearts", TODAY + timedelta(day)):
            store.practice.answer(found.key, next(answers), TODAY + timedelta(day))
            days.append(day)
    assert days == [0, 4, 5, 9]
    store.note_report(match, 1, erring(match))
    assert store.practice.count_mistakes("hearts", TODAY) == (0, 0)


def test_a_damaged_puzzle_names_its_cause_and_is_kept(reopen, tmp_path):
    match = two_rounds("hearts")
    reopen().note_report(match, 1, erring(match))
    reopen()
    content = json.loads((tmp_path / "practice.json").read_text())
    [row] = content["mistakes"].values()
    row["record"]["rounds"][0]["moves"][0] = "0 play ZZ"
    (tmp_path / "practice.json").write_text(json.dumps(content))
    practice = reopen().practice
    with pytest.raises(UserError):
        practice.next_mistake("hearts", TODAY)
    assert practice.count_mistakes("hearts", TODAY) == (0, 1)


def test_lessons_and_solved_puzzles_are_kept_and_a_stand_in_adds_to_them(reopen, tmp_path):
    practice = reopen().practice
    practice.note_lesson("hula", "stopping")
    practice.note_puzzle("hula", "discards")
    beside = {"format": 1, "puzzles": {"hula discards": 2}, "lessons": ["hearts pass"]}
    (tmp_path / "practice.format-1.json").write_text(json.dumps(beside))
    practice = reopen().practice
    assert practice.puzzles_solved("hula", "discards") == 3
    assert practice.has_taken("hula", "stopping") and practice.has_taken("hearts", "pass")
    assert not practice.has_taken("hearts", "stopping")


def test_the_rating_is_there_after_one_round_and_leaves_out_rounds_with_help(reopen):
    match, store = two_rounds("hearts", assisted_from=1), reopen()
    store.note_report(match, 0, Report(0, Marks(5, 5), {}, {}))
    store.note_report(match, 1, erring(match))
    found = progress_in(reopen(), "hearts")
    assert (found.rounds, found.rating.value, found.habits) == (1, 50, {"leads": (1, 10)})
    assert progress_in(reopen(), "hula").rating is None


@pytest.mark.parametrize("marks", [None, "1", [1], [-1, 2], [1, "2"], [1, 1e300]])
def test_a_round_without_sound_marks_keeps_its_loss_and_is_not_rated(reopen, tmp_path, marks):
    row = {"game": "hula", "id": "a", "round": 0, "started": 1, "level": "easy", "assisted": False, "loss": 2}
    (tmp_path / "losses.json").write_text(
        json.dumps({"format": 1, "rounds": [{**row, "marks": marks, "habits": marks}]})
    )
    store = reopen()
    assert progress_in(store, "hula").rating is None
    assert summarise(store, "hula").loss_series == (2,)


def test_the_statistics_count_the_rounds_of_a_game_in_progress_once(reopen):
    match, store = two_rounds("hearts"), reopen()
    store.save_game(match)
    found = summarise(store, "hearts", with_saved=True)
    assert (found.rounds, found.games) == (2, 0)
    store.leave_game(match)
    assert summarise(store, "hearts", with_saved=True).rounds == 2


def test_the_days_of_one_games_daily_deal_are_listed(reopen):
    store = reopen()
    store.note_daily("hearts", TODAY, 3)
    store.note_daily("hula", TODAY - timedelta(1), 3)
    assert reopen().daily_days("hearts") == [TODAY]


def test_the_sample_files_open_whole(reopen, tmp_path):
    shutil.copytree(SAMPLES.with_name("format-1-practice"), tmp_path, dirs_exist_ok=True)
    store = reopen()
    found, progress = store.practice.next_mistake("hearts", TODAY), progress_in(store, "hearts")
    assert (str(found.played), found.theme, found.match.position.view(0).round_index) == (
        "play 5C",
        "leads",
        1,
    )
    assert (round(progress.rating.value), progress.habits) == (84, {"leads": (1, 10)})
    assert (
        store.practice.has_taken("hula", "stopping")
        and store.practice.puzzles_solved("hula", "discards") == 1
    )
    assert not store.take_notices()
