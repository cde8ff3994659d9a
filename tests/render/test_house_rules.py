"""The tables, results and pages under house rules."""

import pytest

from game.core.match import Match
from game.hearts.rules import HouseRules
from game.hula import plans
from game.hula.rules import SEVEN, Room
from game.hula.spec import SPEC as HULA
from game.text.language import catalogue
from render.hearts.score_table import lines_of
from render.table.moments import Moment, Moments
from tests.render.inspecting import moves_of, shown_text
from tests.render.players import ByMouse, play_to_the_end
from tools.tours.house import SUNNY
from tools.tours.staging import HOME, show_results, swept_by, turn_in, unplayed

SMALL = (480, 780)


def staged_moments(monkeypatch):
    staged, plain = [], Moments.stage
    monkeypatch.setattr(Moments, "stage", lambda self, *args: staged.append(args[0]) or plain(self, *args))
    return staged


def dealt_a_lone_seven():
    for seed in range(10_000):
        match = Match(HULA, HOME).with_info(id="upcard", level="hard", seed=seed).deal(seed)
        view = match.position.view(0)
        if match.turn == 0 and view.upcard.rank == SEVEN and len(plans.ways_to_thank(view)) == 1:
            return match
    raise AssertionError("no such deal")


def test_five_play_a_round_from_the_new_game_sheet(open_window):
    driver = open_window(SMALL)
    driver.ui.change_settings(options={"hula": HOME.changed(rounds=1).write()})
    for name in ("play:hula", "level:normal", "opponent:4", "start"):
        driver.click(name)
    assert driver.scene.board.roster.names[4] == "Kai"
    match = play_to_the_end(ByMouse(driver))
    assert match.seating.opponents == ("normal", "normal", "normal", "hard")
    assert len(driver.scene.bills) == 4


def test_an_upcard_that_is_a_seven_is_thanked_in_one_press(open_window, monkeypatch):
    driver = open_window(SMALL)
    table = driver.sit(dealt_a_lone_seven())
    seven = table.board.view.upcard
    assert "Upcard" in shown_text(driver, monkeypatch) and table.board.spread.last is None
    driver.click("thank")
    assert moves_of(table) == [f"thank {seven}"]


def test_the_upcard_is_turned_from_the_stock_after_the_hands_are_dealt(open_window):
    board = open_window(SMALL).sit(dealt_a_lone_seven()).board
    view = board.view
    steps = [
        (board.is_dealing, view.upcard in board.places(), board.view.stock_size) for _ in board.deal(view)
    ]
    assert {(shown, stock) for dealing, shown, stock in steps if dealing} == {(False, view.stock_size + 1)}
    assert steps[-1] == (False, True, view.stock_size)


def test_an_upcard_that_nobody_took_stays_under_the_pile_and_joins_no_row(open_window):
    match = turn_in(
        "hula", lambda view: view.upcard is not None and len(view.discards) > 3, Room(upcard=True)
    )
    board = open_window(SMALL).sit(match).board
    assert board.view.upcard not in board.spread.places
    assert board.layout.pile.collidepoint(board.places()[board.view.upcard][:2])


@pytest.mark.parametrize("must_break", [True, False])
def test_hearts_break_on_the_table_only_where_they_must(open_window, monkeypatch, must_break):
    driver, staged = open_window(SMALL), staged_moments(monkeypatch)
    swept = swept_by(unplayed(HouseRules(passing="none", must_break=must_break), "break"), 0)
    table = driver.sit(swept.rewound(0, 0))
    table.propose([swept.rounds[0].moves[0][1]])
    driver.until(lambda: table.can_move and table.board.tricks)
    assert (Moment.HEARTS_BROKEN in staged) is must_break
    assert ("Hearts broken" in shown_text(driver, monkeypatch)) is must_break


def test_a_sun_takes_the_place_of_a_moon_on_the_same_trick(open_window, monkeypatch):
    driver, staged = open_window(SMALL), staged_moments(monkeypatch)
    swept = swept_by(unplayed(SUNNY, "sun"), 0)
    driver.sit(swept.rewound(0, 48)).propose([swept.rounds[0].moves[48][1]])
    driver.until(lambda: driver.scene.is_overlay)
    driver.settle()
    assert Moment.SUN in staged and Moment.MOON not in staged
    text = shown_text(driver, monkeypatch)
    assert all(each in text for each in ("You shot the sun!", "52, less 5", "Exactly 47: halved", " 23 "))


def test_the_results_say_that_the_best_moon_subtracted(open_window, monkeypatch):
    driver, match = open_window(SMALL), unplayed(HouseRules(60, moon="best", passing="none"), "best")
    for shooter in (0, 0, 1):
        match = swept_by(match, shooter)
    show_results(driver, match)
    driver.settle()
    assert "Adding would lose the game, so the shooter drops 26." in shown_text(driver, monkeypatch)


def test_each_column_of_the_score_sheet_adds_up_to_a_total_that_was_halved():
    match = swept_by(swept_by(unplayed(SUNNY, "sheet"), 1), 2)
    lines = list(lines_of(catalogue("en"), match.rounds))
    assert [line.label for line in lines[:3]] == ["1", "Halved", "2"]
    assert tuple(sum(line.scores.get(seat, 0) for line in lines) for seat in range(4)) == match.scores


def test_the_pages_opened_from_a_table_follow_its_rules(open_window, monkeypatch):
    driver = open_window()
    driver.sit(turn_in("hula", lambda view: True, Room(stop_at=20)))
    driver.press("esc")
    driver.click("rules")
    assert "20 or less" in shown_text(driver, monkeypatch)
    driver.click("page:stop")
    assert "This game differs. You may stop on 20 or less." in shown_text(driver, monkeypatch)
