import pytest

from game.core.cards import card
from game.hearts.rules import HouseRules, taker_of
from game.hearts.words import points
from render.base import theme
from render.hearts.scoreboard import ScoresSoFar
from render.hearts.tally import Tally
from tests.render.inspecting import shown_text
from tests.render.players import PLAYERS, wait_for_player
from tools.driver import match_at
from tools.tours.staging import turn_in


def sheet_text(driver, monkeypatch):
    """From the sheet's title on."""
    return shown_text(driver, monkeypatch).partition("Scoreboard")[2]


@pytest.mark.parametrize("size", [theme.LEAST_TALL, theme.LEAST_WIDE])
@pytest.mark.parametrize("player_kind", PLAYERS)
@pytest.mark.parametrize("passing", [True, False])
def test_the_scoreboard_opens_during_a_round_and_closes_on_the_same_table(
    open_window, size, player_kind, passing
):
    driver = open_window(size)
    table = driver.sit(turn_in("hearts", lambda view: view.passing == passing))
    scene, match = driver.scene, match_at(table)
    player_kind(driver).push("scores")
    assert isinstance(driver.scene, ScoresSoFar)
    driver.press("s")
    assert driver.scene is scene
    assert match_at(table) is match


def test_it_gives_each_finished_round_and_the_points_so_far_from_the_viewers_seat(open_window, monkeypatch):
    def late(view):
        return view.round_index == 2 and taker_of(card("JD"), view.tricks) is not None and any(view.points)

    driver = open_window()
    match = turn_in("hearts", late, HouseRules(jack_diamonds=True), me=2)
    driver.sit(match)
    driver.press("s")
    text, view, around = sheet_text(driver, monkeypatch), match.position.view(2), (2, 3, 0, 1)
    so_far = list(view.points)
    so_far[taker_of(card("JD"), view.tricks)] -= 10

    def row(scores):
        return " ".join(points(driver.ui.words, scores[seat]) for seat in around)

    first, second = (row(log.position.scores) for log in match.rounds[:2])
    assert text.endswith(f"1 {first} 2 {second} So far {row(so_far)}")
    assert f"Total To 100 {points(driver.ui.words, view.totals[2] + so_far[2])} " in text


def test_it_does_not_give_away_a_round_whose_last_trick_is_still_on_the_table(open_window, monkeypatch):
    driver = open_window(speed="normal")
    table = driver.sit(turn_in("hearts", lambda view: len(view.hand) == 1 and len(view.trick.cards) == 3))
    finished = table.board.view.round_index
    driver.press("enter")
    driver.until(lambda: len(table.client.record.rounds) > finished)
    driver.press("s")
    rounds = sheet_text(driver, monkeypatch).rpartition("So far")[0].split()
    totals = driver.ui.words("results.total")
    # After its label and target, the totals row has a figure and a place for each seat.
    assert len(rounds[rounds.index(totals) + 3 + 8 :]) == 5 * finished


@pytest.mark.parametrize(("kind", "has_target"), [("game", True), ("daily", False), ("lesson", False)])
def test_only_a_whole_game_is_scored_towards_the_target(open_window, monkeypatch, kind, has_target):
    driver, bars = open_window(), []
    monkeypatch.setattr("render.hearts.score_table.progress_bar", lambda *args: bars.append(args))
    if kind == "game":
        driver.app.router.start_game("hearts", HouseRules())
    else:
        getattr(driver.app.router, kind)("hearts")
        driver.step()
        if kind == "daily":
            driver.click("play")
    wait_for_player(driver)
    table = driver.scene.table
    driver.press("s")
    assert ("To 100" in sheet_text(driver, monkeypatch)) == has_target
    driver.press("esc")
    while wait_for_player(driver) or not isinstance(driver.scene, Tally):
        table.propose([table.adviser.ahead[0].move if kind == "lesson" else table.legal[0]])
    assert ("This round Total" in shown_text(driver, monkeypatch)) == has_target
    assert bool(bars) == has_target


@pytest.mark.parametrize(("broken", "status"), [(True, "하트 열림"), (False, "하트 닫힘")])
def test_the_status_strip_says_in_korean_whether_hearts_are_open(open_window, monkeypatch, broken, status):
    driver = open_window(lang="ko")
    driver.sit(turn_in("hearts", lambda view: view.hearts_broken == broken))
    assert status in shown_text(driver, monkeypatch)
