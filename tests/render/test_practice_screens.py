from datetime import date, timedelta

import pytest

from game.registry import GAMES, coach_of
from game.storage.progress import progress_in
from render.coach.hub import HubScene
from render.coach.review import ReviewScene
from render.coach.why import WhyScene
from render.table.results import ResultsScene
from render.table.scene import TableScene
from tests.render.inspecting import moves_of, shown_text
from tests.render.players import ByFinger, ByKeys, make, wait_for_player
from tests.render.test_coach_screens import (
    blunder_and_duck,
    can_take_the_queen_or_duck,
    follow_lesson,
    wait_for_hint,
)
from tools.driver import played
from tools.tours.practice import note_progress

pytestmark = pytest.mark.usefixtures("remembering_coach")


@pytest.mark.soak
def test_why_not_sets_the_card_asked_about_against_the_best(open_window, monkeypatch):
    match, driver = played("hearts", can_take_the_queen_or_duck), open_window()
    blunder, _ = blunder_and_duck(match.position.view(0))
    wait_for_hint(driver, driver.sit(match))
    driver.step()
    driver.press("w")
    driver.click(blunder.card.label)
    shown = " ".join(shown_text(driver, monkeypatch).split())
    assert f"You take the Q♠ 0% of the time, but 100% if you play the {blunder.card.label}." in shown
    driver.until(lambda: driver.scene.is_ready)
    driver.click("Who holds what?")
    assert all(name in shown_text(driver, monkeypatch) for name in ("Mio", "Leo", "Noa"))


def test_why_not_judges_the_pass_that_the_player_has_picked(open_window):
    driver = open_window()
    table = driver.sit(played("hearts", lambda match: match.turn == 0))
    wait_for_hint(driver, table)
    picked = next(move for move in table.legal if all(each.rank < 8 for each in move.cards))
    assert picked not in table.adviser.hint.comparisons
    for each in picked.cards:
        driver.click(each)
    driver.click("why")
    driver.until(lambda: driver.scene.is_ready)
    assert driver.scene.asked == picked and picked in driver.scene.hint.comparisons


def test_a_review_opens_why_not_at_the_move_that_was_made(open_window):
    driver = open_window(coach=True, review=played("hula", lambda match: match.turn is None, level="easy"))
    driver.until(lambda: driver.scene.analysis.is_done)
    driver.press("n")
    verdict = driver.scene.verdict
    driver.press("w")
    assert isinstance(driver.scene, WhyScene) and driver.scene.asked == verdict.move


def test_after_one_round_there_is_a_rating_and_a_mistake_to_put_right(open_window, monkeypatch):
    driver = open_window(coach=True)
    driver.sit(played("hula", lambda match: match.turn is None, level="easy"))
    driver.until(lambda: isinstance(driver.scene, ResultsScene) and driver.scene.analysis.is_done)
    driver = open_window()
    store, today = driver.app.store, driver.app.store.today()
    driver.click("coach:hula")
    assert f"{progress_in(store, 'hula').rating.value:.0f}" in shown_text(driver, monkeypatch)
    assert "From 1 round without help" in shown_text(driver, monkeypatch)
    due, _ = store.practice.count_mistakes("hula", today)
    driver.click("Puzzles")
    driver.click("Your own mistakes")
    wait_for_player(driver)
    table, before = driver.scene.table, moves_of(driver.scene.table)
    make(ByFinger(driver), table.adviser.puzzle.played)
    driver.until(lambda: "Try another" in shown_text(driver, monkeypatch))
    assert moves_of(table) == before
    assert store.practice.count_mistakes("hula", today) == (due - 1, 1)
    assert store.practice.count_mistakes("hula", today + timedelta(1)) == (due, 0)


@pytest.mark.soak
@pytest.mark.parametrize(("game", "theme"), [("hearts", "queen"), ("hula", "discards"), ("hula", "stopping")])
def test_puzzles_follow_one_another_and_only_a_first_try_counts(open_window, monkeypatch, game, theme):
    driver = open_window((480, 800))
    driver.click(f"coach:{game}")
    driver.click("tab:puzzles")
    driver.click(f"theme:{theme}")
    seen = []
    for misses in (False, True):
        driver.until(lambda: isinstance(driver.scene, TableScene) and driver.scene.table.can_move)
        driver.step()
        puzzler = driver.scene.adviser
        seen.append(puzzler.puzzle.match)
        for move in [puzzler.puzzle.answer.next_best] * misses + [puzzler.puzzle.answer.best]:
            make(ByFinger(driver), move)
            driver.step(30)
        assert "Right!" in shown_text(driver, monkeypatch)
        driver.click("done" if misses else "next")
    assert seen[0] != seen[1]
    assert isinstance(driver.scene, HubScene)
    assert driver.app.store.practice.puzzles_solved(game, theme) == 1


@pytest.mark.soak
@pytest.mark.parametrize(
    ("game", "name"), [(game, name) for game in GAMES for name in list(coach_of(game).lessons)[1:]]
)
def test_a_later_lesson_can_be_followed_to_its_end(open_window, game, name):
    driver = open_window((480, 800))
    player = ByKeys(driver)
    player.push(f"coach:{game}")
    player.push(f"lesson:{name}")
    table = follow_lesson(driver, player)
    assert len(moves_of(table)) == len(coach_of(game).lessons[name]().steps_of(0))
    driver.click("next")
    assert driver.app.store.practice.has_taken(game, name)


def test_the_calendar_shows_the_streak_turns_back_and_reviews_a_day(open_window, monkeypatch):
    driver = open_window()
    note_progress(driver, "hula")
    driver.app.store.keep_daily(played("hula", lambda match: match.turn is None), date.today())
    driver.click("daily:hula")
    assert "6 days" in " ".join(shown_text(driver, monkeypatch).split())
    driver.click("Calendar")
    driver.press("pageup")
    assert driver.scene.month == (date.today().replace(day=1) - timedelta(1)).replace(day=1)
    driver.press("pagedown", "pagedown")
    driver.click(f"day:{date.today().day}")
    driver.until(lambda: isinstance(driver.scene, ReviewScene))
