"""What the window does about stored games: long ones, two at once, odd figures, help and leaving."""

import json
import shutil
from datetime import date
from functools import cache, partial

import pygame
import pytest
from pygame.event import Event, post

from game.cli.command_line import run_command_line
from game.coach.rating import Marks
from game.coach.report import Report
from game.hula.rules import Room
from game.records.record import record_text
from game.registry import GAMES
from game.storage import history
from render.coach.review import ReviewScene
from render.scenes.loading import LoadingScene
from render.scenes.menu import MenuScene
from render.table.results import ResultsScene
from render.table.scene import TableScene
from render.ui.question import Question
from tests.game.hula.matches import hula
from tests.game.played import finished, mid_round
from tests.game.storage.inspecting import OPENING, SAMPLES, whole_history
from tests.render.inspecting import moves_of, shown_text
from tests.render.players import ByKeys, make, wait_for_player
from tools.driver import match_at, played, players_turn

ROUNDS = 80
HANDS = ["3H 4C 5H AS KD QC 2S", "2C 4D 6S 8C 9D TS JC"]


@cache
def long_game():
    return played(
        "hula", lambda match: len(match.rounds) == ROUNDS and players_turn(match), Room(rounds=1000), "easy"
    )


def store_file(tmp_path, name, text):
    path = tmp_path / "data" / name
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_text(text, encoding="utf-8")
    return path


def shares_shown(driver):
    shares = []
    while isinstance(driver.scene, LoadingScene):
        shares.append(driver.scene.loading.progress)
        driver.step()
    assert len(shares) > 5 and shares == sorted(set(shares)) and shares[0] < 0.5
    return driver.scene


def test_a_long_save_resumes_behind_a_progress_bar(open_window, tmp_path):
    store_file(tmp_path, "hula.json", record_text(long_game()))
    assert match_at(shares_shown(open_window(game="hula")).table).rounds == long_game().rounds


def test_the_review_command_opens_a_long_record_behind_a_progress_bar(open_window, tmp_path):
    path = store_file(tmp_path, "long.json", record_text(long_game()))
    shown = []

    def window(launch):
        shown.append(shares_shown(open_window(replaying=launch.replaying, seat=launch.seat)))
        return 0

    assert run_command_line(["review", str(path), "--seat", "1"], window) == 0
    assert (type(shown[0]), shown[0].seat, shown[0].match.rounds) == (ReviewScene, 1, long_game().rounds)


def test_a_late_fault_in_a_long_record_is_shown_and_is_the_exit_status(
    open_window, tmp_path, capsys, monkeypatch
):
    record = json.loads(record_text(long_game()))
    record["rounds"][70]["moves"][0] = "0 dance"
    path = store_file(tmp_path, "long.json", json.dumps(record))

    def window(launch):
        driver = open_window(replaying=launch.replaying)
        assert isinstance(shares_shown(driver), Question) and "Round 71" in "".join(
            shown_text(driver, monkeypatch)
        )
        return 0

    assert run_command_line(["review", str(path)], window) == 2
    assert "Round 71" in capsys.readouterr().err


def test_the_review_of_a_daily_deal_is_named_so_and_not_by_a_target(open_window):
    driver = open_window(
        review=played("hearts", lambda match: match.turn is None).with_info(daily="2026-01-02")
    )
    assert driver.scene.board.heading == driver.ui.words("menu.daily")


def test_the_menu_answers_while_a_long_save_is_replayed(open_window, tmp_path, monkeypatch):
    store_file(tmp_path, "hula.json", record_text(long_game()))
    driver = open_window()
    driver.click("statistics")
    driver.press("esc")
    assert not driver.app.store.loading("hula").is_done
    driver.until(lambda: "Opening the saved game" in shown_text(driver, monkeypatch))
    driver.until(lambda: "Opening the saved game" not in shown_text(driver, monkeypatch))
    driver.click("play:hula")
    assert isinstance(driver.scene, TableScene)


@pytest.mark.parametrize("is_sound", [True, False])
def test_a_long_record_opens_behind_a_progress_bar_or_says_what_is_wrong_at_its_end(
    open_window, tmp_path, is_sound
):
    match = long_game()
    raw = json.loads(record_text(match))
    raw["rounds"][-1]["moves"] += [] if is_sound else ["0 dance"]
    driver = open_window()
    post(Event(pygame.DROPFILE, file=str(store_file(tmp_path, "shared.json", json.dumps(raw)))))
    driver.step()
    scene = shares_shown(driver)
    assert scene.match == match if is_sound else scene.text.startswith(f"shared.json: Round {ROUNDS}")


@pytest.mark.parametrize("number", [1, 2])
def test_continue_asks_which_of_two_games_goes_on(open_window, tmp_path, number):
    games = [mid_round("hearts", seed, id=f"game-{seed}") for seed in (1, 2)]
    for name, match in zip(("hearts.json", "hearts.format-1.json"), games, strict=True):
        store_file(tmp_path, name, record_text(match))
    driver = open_window()
    driver.ui.notices.clear()
    driver.click("play:hearts")
    driver.click(f"save:{number}")
    assert match_at(driver.scene.table).id == games[number - 1].id


def test_the_menus_figures_follow_the_history_with_no_input(open_window, tmp_path, monkeypatch):
    won = next(match for seed in range(1, 99) if (match := finished("hearts", seed)).places[0] == 1)
    for number in range(12):
        store_file(tmp_path, f"history/{number}.json", record_text(won.with_info(id=str(number))))
    monkeypatch.setattr(history, "PATIENCE_SECONDS", 0)
    held, run = [], history.BackgroundReplay
    monkeypatch.setattr(history, "BackgroundReplay", lambda *arguments: held.append(arguments))
    driver = open_window()
    driver.settle()
    assert "0 won" in shown_text(driver, monkeypatch)
    before = pygame.image.tobytes(driver.app.window.surface, "RGB")
    run(*held[0])
    driver.until(lambda: not driver.app.store.history_unread)
    driver.step(2)
    assert pygame.image.tobytes(driver.app.window.surface, "RGB") != before
    assert "12 won" in shown_text(driver, monkeypatch)


def with_every_figure(value, figure):
    if isinstance(value, dict):
        kept = ("format", "rounds", "options") if "game" in value and "options" in value else ("format",)
        return {key: each if key in kept else with_every_figure(each, figure) for key, each in value.items()}
    if isinstance(value, list):
        return [with_every_figure(each, figure) for each in value]
    if isinstance(figure, str):
        return figure if isinstance(value, str) and value[:2] == "20" and "T" in value else value
    return figure if type(value) is type(figure) else value


@pytest.mark.parametrize(
    "figure",
    [
        1e308,
        -1e308,
        5e-324,
        10**99,
        -(10**99),
        10**30,
        0,
        "0001-01-01T00:00:00+00:00",
        "9999-12-31T23:59:59+00:00",
    ],
)
def test_no_stored_figure_is_too_large_or_too_small_for_a_screen(open_window, tmp_path, figure):
    shutil.copytree(SAMPLES, tmp_path / "data")
    for path in (tmp_path / "data").rglob("*.json"):
        raw = json.loads(path.read_bytes().replace(b"2026-12-20 h", f"{date.today()} h".encode()))
        path.write_text(json.dumps(with_every_figure(raw, figure)))
    driver = open_window((480, 800))
    router = driver.app.router
    for game in GAMES:
        for route in (
            router.history,
            router.statistics,
            partial(router.daily, game),
            partial(router.resume, game),
        ):
            route()
            driver.loop.compose()
            if control := driver.scene.controls.named(f"game:{game}"):
                control.action()
            assert len(driver.loop.compose().items) > 10
            driver.ui.stack.unwind()
        driver.app.store.note_report(driver.app.store.saved_game(game), 0, Report(1.0, Marks(1, 4), {}, {}))
        driver.app.store.abandon(game)
    driver.settle()
    assert len(whole_history(driver.app.store)) == 6


@pytest.mark.parametrize("key", ["h", "u"])
def test_the_player_is_told_what_help_costs_before_the_first_and_a_badge_stays(
    open_window, remembering_coach, monkeypatch, key
):
    driver = open_window()
    table = driver.sit(hula(HANDS, "KS", ["0 draw"]))
    driver.press(key)
    assert "you still pay" in driver.scene.text
    driver.press("enter")
    assert (match_at(table).info.assisted_from, moves_of(table)) == (None, ["draw"])
    assert "Assisted" not in shown_text(driver, monkeypatch)
    driver.press(key)
    driver.click("help")
    assert table.adviser.is_shown if key == "h" else not moves_of(table)
    driver.press("h")
    assert isinstance(driver.scene, TableScene)
    driver = open_window(game="hula")
    assert "You · Assisted" in shown_text(driver, monkeypatch)
    assert driver.app.store.save_summary("hula").fine == 150_000_000


def test_leaving_before_the_first_move_is_free_and_says_so(open_window):
    driver = open_window()
    driver.sit(hula(HANDS, "KS"))
    driver.press("esc")
    driver.click("give_up")
    assert "neither counted nor fined" in driver.scene.text
    driver.click("leave")
    store = driver.app.store
    assert (type(driver.scene), store.history(), store.purse(), store.saved_game("hula")) == (
        MenuScene,
        (),
        OPENING,
        None,
    )


def test_the_first_attempt_at_the_deal_of_the_day_can_be_reviewed_again(open_window):
    attempts = []
    for level in ("normal", "easy"):
        driver = open_window()
        driver.click("daily:hula")
        assert bool(driver.scene.controls.named("review")) == bool(attempts)
        driver.press("enter")
        table = driver.scene.table
        while wait_for_player(driver) or not isinstance(driver.scene, ResultsScene):
            make(ByKeys(driver), GAMES["hula"].level(level)(table.board.view, match_at(table).rng(0, 0)))
        attempts.append(match_at(table).rounds)
        driver.press("esc")
        driver.step(30)
        driver.click("daily:hula")
        assert isinstance(driver.scene, Question)
        driver.click("review")
        assert isinstance(driver.scene, ReviewScene) and driver.scene.match.rounds == attempts[0]
